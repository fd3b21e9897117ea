/* The game's side of the transport over WebSocket. It deals only with the peers' queues and flags.
 */
#include "desktop_websocket.h"

enum {
    /* TCP loses nothing, so what a slow line can't take piles up. This is minutes of a match. */
    MOST_OUTGOING_BYTES = 4 << 20,
    /* From one peer, so that a flood can't keep the game from its tick. */
    MOST_MESSAGES_AT_ONCE = 64
};

static struct endpoint *endpoint_of(struct websocket *websocket) {
    if (!websocket) {
        return NULL;
    }
    websocket->endpoint.transport = &WEBSOCKET_TRANSPORT;
    return &websocket->endpoint;
}

static struct endpoint *websocket_listen(const struct listening *where, struct problem *problem) {
    return endpoint_of(websocket_open_server(where, problem));
}

static struct endpoint *websocket_connect(const struct host_and_port *server) {
    return endpoint_of(websocket_open_client(server));
}

/* Under the lock. False if there is nothing more to tell. */
static bool next_event(struct peer *peer, struct transport_event *event) {
    *event = (struct transport_event){.connection = {&WEBSOCKET_TRANSPORT, peer}};
    if (peer->is_dismissed) {
        return false;
    }
    if (peer->is_connected && !peer->is_announced) {
        peer->is_announced = true;
        event->type = TRANSPORT_CONNECTED;
        event->caller = peer->caller;
        event->version = peer->version;
    } else if (queue_take(&peer->incoming, &event->message)) {
        event->type = TRANSPORT_MESSAGE;
    } else if (!peer->is_open || peer->is_leaving) {
        event->type = peer->is_connected ? TRANSPORT_DISCONNECTED : TRANSPORT_FAILED;
        event->reason = peer->reason;
        event->failure = *peer->failure.text ? peer->failure.text : "the connection was lost";
    } else {
        return false;
    }
    return true;
}

/* Call it with the lock, which it lets go of while the game listens. The peer stays in play for as
 * long as that takes, or its place and its message could be given to another. */
static void tell_of(struct peer *peer, transport_event_fn *hear, void *user) {
    struct websocket *websocket = peer->owner;
    struct transport_event event;
    for (int count = 0; count < MOST_MESSAGES_AT_ONCE; count++) {
        if (!next_event(peer, &event)) {
            return;
        }
        SDL_UnlockMutex(websocket->lock);
        hear(&event, user);
        SDL_LockMutex(websocket->lock);
        if (event.type == TRANSPORT_DISCONNECTED || event.type == TRANSPORT_FAILED) {
            peer->is_dismissed = true;
        }
    }
    websocket->has_news = true;
}

static void websocket_poll(struct endpoint *endpoint, uint32_t milliseconds,
                           transport_event_fn *hear, void *user) {
    struct websocket *websocket = (struct websocket *)endpoint;
    if (websocket->before_poll) {
        websocket->before_poll(websocket, hear, user);
    }
    websocket_flush(endpoint);
    SDL_LockMutex(websocket->lock);
    if (!websocket->has_news && milliseconds > 0) {
        SDL_CondWaitTimeout(websocket->news, websocket->lock, milliseconds);
    }
    websocket->has_news = false;
    endpoint->bytes_received = websocket->bytes_received;
    for (struct peer *peer = websocket->peers; peer < websocket->peers + MAX_SOCKETS; peer++) {
        if (peer->is_in_play) {
            tell_of(peer, hear, user);
            peer->is_in_play = !peer->is_dismissed;
        }
    }
    SDL_UnlockMutex(websocket->lock);
    websocket_flush(endpoint);
}

static void websocket_send(void *handle, struct reader message, enum delivery delivery) {
    (void)delivery; /* TCP has only the one kind */
    struct peer *peer = handle;
    SDL_LockMutex(peer->owner->lock);
    if (peer->is_open && !peer->is_leaving &&
        !queue_put(&peer->outgoing, message, MOST_OUTGOING_BYTES)) {
        peer_begin_goodbye(peer, DISCONNECT_BEHIND);
    }
    SDL_UnlockMutex(peer->owner->lock);
    peer->owner->has_queued = true;
}

static uint32_t websocket_round_trip(const void *handle) {
    const struct peer *peer = handle;
    SDL_LockMutex(peer->owner->lock);
    const uint32_t milliseconds = peer->round_trip_milliseconds;
    SDL_UnlockMutex(peer->owner->lock);
    return milliseconds;
}

static void websocket_disconnect(void *handle, enum disconnect_reason why) {
    struct peer *peer = handle;
    SDL_LockMutex(peer->owner->lock);
    peer_begin_goodbye(peer, why);
    peer->is_dismissed = true;
    SDL_UnlockMutex(peer->owner->lock);
    peer->owner->has_queued = true;
}

const struct transport WEBSOCKET_TRANSPORT = {.port_kind = "TCP",
                                              .is_websocket = true,
                                              .listen = websocket_listen,
                                              .connect = websocket_connect,
                                              .poll = websocket_poll,
                                              .send = websocket_send,
                                              .flush = websocket_flush,
                                              .round_trip_milliseconds = websocket_round_trip,
                                              .disconnect = websocket_disconnect,
                                              .close = websocket_close};
