/* The service thread, which carries messages between the sockets and the peers' queues, at either
 * end. Starting and stopping it come last. */
#include "desktop_websocket.h"

#include <stdlib.h>

enum {
    PIECE_BYTES = 32 << 10, /* that are read or written at a time */
    PING_MILLISECONDS = 500,
    GOODBYE_SECONDS = 3 /* for a peer to take its last messages */
};

/* ---- Peers ---- */

static void unlock_with_news(struct websocket *websocket) {
    websocket->has_news = true;
    SDL_CondSignal(websocket->news);
    SDL_UnlockMutex(websocket->lock);
}

static void free_peer(struct peer *peer) {
    queue_free(&peer->incoming);
    queue_free(&peer->outgoing);
    free(peer->arriving.bytes.items);
}

void peer_begin_goodbye(struct peer *peer, enum disconnect_reason why) {
    if (!peer->is_leaving) {
        peer->is_leaving = true;
        peer->reason = why;
        if (why != DISCONNECT_CLOSING) {
            queue_drop(&peer->outgoing);
        }
    }
}

/* ---- The service thread ---- */

struct websocket *websocket_of(struct lws *wsi) {
    return lws_context_user(lws_get_context(wsi));
}

struct peer *websocket_add_peer(struct websocket *websocket, uint64_t caller, uint32_t version) {
    struct peer *added = NULL;
    SDL_LockMutex(websocket->lock);
    for (struct peer *peer = websocket->peers; !added && peer < websocket->peers + MAX_SOCKETS;
         peer++) {
        if (!peer->is_open && !peer->is_in_play) {
            free_peer(peer);
            *peer = (struct peer){.owner = websocket,
                                  .is_open = true,
                                  .is_in_play = true,
                                  .caller = caller,
                                  .version = version};
            added = peer;
        }
    }
    SDL_UnlockMutex(websocket->lock);
    return added;
}

static void ask_for_ping(struct peer *peer) {
    if (peer->stage != PEER_TALKING) {
        return;
    }
    peer->is_ping_due = peer->pinged_at == 0;
    lws_callback_on_writable(peer->wsi);
    lws_set_timer_usecs(peer->wsi, PING_MILLISECONDS * LWS_US_PER_MS);
}

void peer_connect(struct peer *peer, struct lws *wsi) {
    peer->wsi = wsi;
    lws_set_opaque_user_data(wsi, peer);
    ask_for_ping(peer);
    SDL_LockMutex(peer->owner->lock);
    peer->is_connected = true;
    unlock_with_news(peer->owner);
}

void peer_fail(struct peer *peer, const char *why) {
    SDL_LockMutex(peer->owner->lock);
    if (!*peer->failure.text) {
        peer->failure = line_of("%s", why);
    }
    SDL_UnlockMutex(peer->owner->lock);
}

void peer_close(struct peer *peer) {
    peer->wsi = NULL;
    SDL_LockMutex(peer->owner->lock);
    peer->is_open = false;
    queue_free(&peer->outgoing);
    unlock_with_news(peer->owner);
}

/* A peer that takes nothing would never get as far as the goodbye, so that is timed. */
static void attend_to(struct peer *peer) {
    SDL_LockMutex(peer->owner->lock);
    const bool is_leaving = peer->is_leaving;
    const bool has_messages = queue_size(&peer->outgoing) > 0;
    SDL_UnlockMutex(peer->owner->lock);
    if (peer->stage != PEER_TALKING) {
        return;
    }
    if (is_leaving) {
        peer->stage = PEER_FINISHING;
        lws_set_timeout(peer->wsi, PENDING_TIMEOUT_USER_OK, GOODBYE_SECONDS);
    }
    if (is_leaving || has_messages) {
        lws_callback_on_writable(peer->wsi);
    }
}

/* Only this thread sets a peer's `wsi`, so it needs no lock to look. */
static void attend_to_all(struct websocket *websocket) {
    for (int i = 0; i < MAX_SOCKETS; i++) {
        if (websocket->peers[i].wsi) {
            attend_to(&websocket->peers[i]);
        }
    }
}

/* A message that is too long is refused by the length that it announces, before it has come. */
static void receive(struct peer *peer, const void *piece, size_t size) {
    struct websocket *websocket = peer->owner;
    const size_t room = websocket->largest_message - peer->arriving.bytes.count;
    const size_t to_come = lws_remaining_packet_payload(peer->wsi);
    const bool is_good = lws_frame_is_binary(peer->wsi) && size <= room && to_come <= room - size;
    if (is_good) {
        put_bytes(&peer->arriving, piece, size);
    }
    const bool is_whole = lws_is_final_fragment(peer->wsi) && to_come == 0;
    SDL_LockMutex(websocket->lock);
    websocket->bytes_received += (uint32_t)size;
    if (!is_good || peer->arriving.failed) {
        peer_begin_goodbye(peer, DISCONNECT_BAD_PACKET);
    } else if (is_whole && !peer->is_leaving &&
               !queue_put(&peer->incoming, writer_bytes(&peer->arriving),
                          websocket->most_incoming_bytes)) {
        peer_begin_goodbye(peer, DISCONNECT_TOO_FAST);
    }
    unlock_with_news(websocket);
    if (is_whole) {
        writer_clear(&peer->arriving);
    }
    attend_to(peer);
}

/* libwebsockets wants room in front for its header. What the socket won't take now it keeps, and
 * it asks for no more until that has gone. */
static int write_frame(struct peer *peer, struct reader bytes, enum lws_write_protocol type) {
    static const uint8_t ROOM[LWS_PRE];
    struct writer *frame = &peer->owner->framing;
    writer_clear(frame);
    put_bytes(frame, ROOM, sizeof ROOM);
    put_bytes(frame, bytes.at, reader_left(&bytes));
    if (frame->failed ||
        lws_write(peer->wsi, frame->bytes.items + LWS_PRE, reader_left(&bytes), type) < 0) {
        return CLOSED;
    }
    lws_callback_on_writable(peer->wsi);
    return 0;
}

static int write_next(struct peer *peer) {
    /* To close again would hang up before the answer, and the goodbye could be lost with that. */
    if (peer->stage == PEER_SAID_GOODBYE) {
        return 0;
    }
    if (peer->is_ping_due) {
        peer->is_ping_due = false;
        peer->pinged_at = lws_now_usecs();
        return write_frame(peer, reader_of(&peer->pinged_at, 1), LWS_WRITE_PING);
    }
    struct reader message;
    SDL_LockMutex(peer->owner->lock);
    const bool has_message = queue_take(&peer->outgoing, &message);
    const bool is_leaving = peer->is_leaving;
    const unsigned code = WEBSOCKET_GOODBYE + (unsigned)peer->reason;
    SDL_UnlockMutex(peer->owner->lock);
    if (has_message) {
        return write_frame(peer, message, LWS_WRITE_BINARY);
    }
    if (is_leaving) {
        peer->stage = PEER_SAID_GOODBYE;
        lws_close_reason(peer->wsi, (enum lws_close_status)code, NULL, 0);
    }
    return is_leaving ? CLOSED : 0;
}

/* A browser answers a ping by itself, however busy its page is. The average is a running one. */
static void hear_pong(struct peer *peer) {
    if (peer->pinged_at == 0) {
        return;
    }
    const uint32_t latest = 1 + (uint32_t)((lws_now_usecs() - peer->pinged_at) / LWS_US_PER_MS);
    peer->pinged_at = 0;
    SDL_LockMutex(peer->owner->lock);
    const uint32_t before = peer->round_trip_milliseconds;
    peer->round_trip_milliseconds = before > 0 ? (3 * before + latest) / 4 : latest;
    SDL_UnlockMutex(peer->owner->lock);
}

static void hear_goodbye(struct peer *peer, const uint8_t *bytes, size_t size) {
    const int code = size >= 2 ? bytes[0] << 8 | bytes[1] : 0;
    SDL_LockMutex(peer->owner->lock);
    if (!peer->is_leaving && code >= WEBSOCKET_GOODBYE) {
        peer->reason = (enum disconnect_reason)(code - WEBSOCKET_GOODBYE);
    }
    SDL_UnlockMutex(peer->owner->lock);
}

int websocket_callback(struct lws *wsi, enum lws_callback_reasons reason, const void *in,
                       size_t size) {
    if (reason == LWS_CALLBACK_EVENT_WAIT_CANCELLED) { /* the game has woken us */
        attend_to_all(websocket_of(wsi));
        return 0;
    }
    struct peer *peer = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!peer) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE:
        receive(peer, in, size);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_next(peer);
    case LWS_CALLBACK_TIMER:
        ask_for_ping(peer);
        return 0;
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_CLIENT_RECEIVE_PONG:
        hear_pong(peer);
        return 0;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        hear_goodbye(peer, in, size);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        peer_close(peer);
        return 0;
    default:
        return 0;
    }
}

static int service(void *user) {
    struct websocket *websocket = user;
    for (bool is_stopping = false; !is_stopping;) {
        lws_service(websocket->context, 0); /* it sleeps until something happens */
        SDL_LockMutex(websocket->lock);
        is_stopping = websocket->is_stopping;
        SDL_UnlockMutex(websocket->lock);
    }
    return 0;
}

/* ---- Starting and stopping, on the game's thread ---- */

bool websocket_open(struct websocket *websocket, struct lws_context_creation_info info,
                    lws_callback_function *callback) {
    websocket->lock = SDL_CreateMutex();
    websocket->news = SDL_CreateCond();
    websocket->protocols[0] = (struct lws_protocols){
        .name = WEBSOCKET_PROTOCOL, .callback = callback, .rx_buffer_size = PIECE_BYTES};
    websocket->other_protocol = line_of("other");
    websocket->protocols[1] =
        (struct lws_protocols){.name = websocket->other_protocol.text, .callback = callback};
    info.protocols = websocket->protocols;
    info.user = websocket;
    info.options |= LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6;
    info.uid = info.gid = -1; /* stay who we are */
    info.pt_serv_buf_size = PIECE_BYTES;
    info.fd_limit_per_thread = 2 * MAX_SOCKETS; /* ample, so that it is we who turn callers away */
    /* Left unset, these would be taken from the environment. */
    info.http_proxy_address = "";
#ifdef LWS_WITH_SOCKS5
    info.socks_proxy_address = "";
#endif
    lws_set_log_level(0, NULL);
    websocket->context = websocket->lock && websocket->news ? lws_create_context(&info) : NULL;
    websocket->vhost = websocket->context ? lws_create_vhost(websocket->context, &info) : NULL;
    return websocket->vhost != NULL;
}

bool websocket_start(struct websocket *websocket) {
    websocket->thread = SDL_CreateThread(service, "websocket", websocket);
    return websocket->thread != NULL;
}

/* lws_cancel_service is the one call that libwebsockets allows from another thread. */
void websocket_flush(struct endpoint *endpoint) {
    struct websocket *websocket = (struct websocket *)endpoint;
    if (websocket->has_queued) {
        websocket->has_queued = false;
        lws_cancel_service(websocket->context);
    }
}

static bool has_open_peers(const struct websocket *websocket) {
    for (int i = 0; i < MAX_SOCKETS; i++) {
        if (websocket->peers[i].is_open && websocket->peers[i].is_connected) {
            return true;
        }
    }
    return false;
}

static void stop_thread(struct websocket *websocket, uint32_t milliseconds) {
    websocket_flush(&websocket->endpoint);
    const uint32_t began = SDL_GetTicks();
    SDL_LockMutex(websocket->lock);
    for (uint32_t waited = 0; waited < milliseconds && has_open_peers(websocket);
         waited = SDL_GetTicks() - began) {
        SDL_CondWaitTimeout(websocket->news, websocket->lock, milliseconds - waited);
    }
    websocket->is_stopping = true;
    SDL_UnlockMutex(websocket->lock);
    lws_cancel_service(websocket->context);
    SDL_WaitThread(websocket->thread, NULL);
}

void websocket_close(struct endpoint *endpoint, uint32_t milliseconds) {
    struct websocket *websocket = (struct websocket *)endpoint;
    if (websocket->thread) {
        stop_thread(websocket, milliseconds);
    }
    if (websocket->context) {
        lws_context_destroy(websocket->context);
    }
    if (websocket->after_close) {
        websocket->after_close(websocket);
    }
    for (int i = 0; i < MAX_SOCKETS; i++) {
        free_peer(&websocket->peers[i]);
    }
    free(websocket->framing.bytes.items);
    SDL_DestroyCond(websocket->news);
    SDL_DestroyMutex(websocket->lock);
    free(websocket);
}
