#include "server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "broadcast.h"
#include "game_state.h"
#include "guests.h"
#include "net_clock.h"

enum {
    MOST_EVENTS_AT_ONCE = 2048, /* so that a flood can't keep the game from its tick */
    GREETING_MILLISECONDS = 5000,
    PROVING_MILLISECONDS = 15000, /* the hash is slow, and so are some computers */
    SILENCE_MILLISECONDS = 8000,
    LOADING_SILENCE_MILLISECONDS = 30000, /* a client can't answer while it loads a big arena */
    LONGEST_LOADING_MILLISECONDS = 600000,
    GOODBYE_MILLISECONDS = 1000
};

struct server *server_open(const struct server_def *def, struct problem *problem) {
    ENetAddress address = {ENET_HOST_ANY, (enet_uint16)def->port};
    if (def->address && enet_address_set_host_ip(&address, strcmp(def->address, "localhost") == 0
                                                               ? "127.0.0.1"
                                                               : def->address) != 0) {
        problem_set(problem,
                    "can't listen on \"%s\": it must be an IPv4 address, such as 127.0.0.1",
                    def->address);
        return NULL;
    }
    const bool has_password = def->password && *def->password;
    struct server *server = calloc(1, sizeof *server);
    if (!server || (has_password && !password_lock(&server->lock, def->password))) {
        problem_set(problem, "out of memory");
        free(server);
        return NULL;
    }
    if (!listener_open(&server->listener, address)) {
        problem_set(problem,
                    "can't listen on UDP port %d of %s: it may be in use, or not this machine's",
                    def->port, def->address ? def->address : "this machine");
        free(server);
        return NULL;
    }
    server->def = *def;
    server->has_password = has_password;
    server_share_places(server);
    return server;
}

int server_port(const struct server *server) {
    return server->listener.port;
}

/* A caller who never answers the goodbye mustn't keep the peer for long. */
static void hang_up(ENetPeer *peer, enum farewell why) {
    peer->data = NULL;
    enet_peer_timeout(peer, 0, GREETING_MILLISECONDS / 2, GREETING_MILLISECONDS / 2);
    enet_peer_disconnect(peer, why);
}

static void dismiss(struct server *server, struct guest *guest, enum farewell why) {
    ENetPeer *peer = guest->peer;
    guest_leave(server, guest, why);
    hang_up(peer, why);
}

/* NULL if there is none, or if that address has its share of them. */
static struct guest *find_vacancy(struct server *server, uint32_t caller) {
    struct guest *vacancy = NULL;
    int taken = 0;
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage != GUEST_ABSENT) {
            taken += guest->peer->address.host == caller;
        } else if (!vacancy) {
            vacancy = guest;
        }
    }
    return taken < MAX_PEERS_PER_CALLER ? vacancy : NULL;
}

static void answer(struct server *server, ENetPeer *peer, uint32_t version) {
    struct guest *guest = find_vacancy(server, peer->address.host);
    if (version != PROTOCOL_VERSION || !guest) {
        hang_up(peer, version != PROTOCOL_VERSION ? FAREWELL_VERSION : FAREWELL_FULL);
        return;
    }
    *guest = (struct guest){
        .stage = GUEST_ARRIVED,
        .peer = peer,
        .arrived_at = net_clock_now(),
        .heard_at = net_clock_now(),
        .packets = {.per_second = 4 * TICKS_PER_SECOND, .burst = 10 * TICKS_PER_SECOND},
        .chat = {.per_second = 1, .burst = 10}};
    peer->data = guest;
    link_configure(peer);
}

static void handle(struct server *server, const ENetEvent *event) {
    struct guest *guest = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        answer(server, event->peer, event->data);
    } else if (guest && event->type == ENET_EVENT_TYPE_DISCONNECT) {
        event->peer->data = NULL;
        guest_leave(server, guest,
                    event->data == FAREWELL_LEAVING ? FAREWELL_LEAVING : FAREWELL_NONE);
    } else if (guest) {
        const enum farewell farewell =
            guest_hear(server, guest, reader_of(event->packet->data, event->packet->dataLength));
        if (farewell != FAREWELL_NONE) {
            dismiss(server, guest, farewell);
        }
    }
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        enet_packet_destroy(event->packet);
    }
}

static bool has_gone_quiet(const struct guest *guest) {
    const uint32_t silence = net_clock_now() - guest->heard_at;
    const uint32_t stay = net_clock_now() - guest->arrived_at;
    return (guest->stage == GUEST_ARRIVED && stay > GREETING_MILLISECONDS) ||
           (guest->stage == GUEST_CHALLENGED && stay > PROVING_MILLISECONDS) ||
           (guest->stage == GUEST_LOADING &&
            (silence > LOADING_SILENCE_MILLISECONDS || stay > LONGEST_LOADING_MILLISECONDS)) ||
           (guest->stage == GUEST_PRESENT && silence > SILENCE_MILLISECONDS);
}

static void service(struct server *server, ENetHost *host) {
    ENetEvent event;
    for (int count = 0; count < MOST_EVENTS_AT_ONCE; count++) {
        const int result = enet_host_service(host, &event, 0);
        if (result == 0) {
            break;
        }
        if (result > 0) { /* less means only that one datagram was too big */
            handle(server, &event);
        }
    }
}

void server_listen(struct server *server, uint32_t milliseconds) {
    listener_wait(&server->listener, milliseconds);
    for (int i = 0; i < server->listener.host_count; i++) {
        service(server, server->listener.hosts[i]);
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (has_gone_quiet(&server->guests[i])) {
            dismiss(server, &server->guests[i], FAREWELL_SILENT);
        }
    }
}

void server_before_tick(struct server *server) {
    struct game *game = server->def.game;
    const uint32_t tick = game_now(game) + 1;
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        const int player = guest->stage == GUEST_PRESENT
                               ? match_find_ticket(&game->scene.match, guest->ticket)
                               : NO_PLAYER;
        if (player != NO_PLAYER) {
            game_command(game, player, command_queue_take(&guest->commands, tick));
        }
        if (player != NO_PLAYER && tick % TICKS_PER_SECOND == 0) {
            game->scene.match.players[player].ping = max_int(1, (int)guest->peer->roundTripTime);
        }
    }
}

void server_after_tick(struct server *server) {
    const struct encoder *encoder = server->def.encoder;
    struct writer *kept = &server->history[encoder->sent.tick % HISTORY_TICKS];
    writer_clear(kept);
    put_block(kept, encoder->frame.bytes.items, encoder->frame.bytes.count);
    if (encoder->sent.tick % TICKS_PER_PACKET != 0) {
        return;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (server->guests[i].stage == GUEST_PRESENT && !broadcast_to(server, &server->guests[i])) {
            dismiss(server, &server->guests[i], FAREWELL_BEHIND);
        }
    }
    listener_flush(&server->listener);
}

void server_say(struct server *server, const char *name, const char *text) {
    char notice[MAX_CUE_TEXT];
    snprintf(notice, sizeof notice, "<%s> %s", name, text);
    scene_notify(game_scene(server->def.game), false, notice);
}

void server_close(struct server *server) {
    if (!server) {
        return;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (server->guests[i].stage == GUEST_PRESENT) {
            broadcast_the_rest(server, &server->guests[i]);
        }
        if (server->guests[i].stage != GUEST_ABSENT) {
            enet_peer_disconnect_later(server->guests[i].peer, FAREWELL_CLOSING);
        }
    }
    listener_close(&server->listener, GOODBYE_MILLISECONDS);
    for (int i = 0; i < HISTORY_TICKS; i++) {
        free(server->history[i].bytes.items);
    }
    free(server->message.bytes.items);
    free(server);
}
