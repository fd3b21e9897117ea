/* The server's connections, and its part in each tick. guests.h says where the rest of it is. */
#include "server.h"

#include <stdlib.h>

#include "broadcast.h"
#include "game_state.h"
#include "guests.h"
#include "link.h"
#include "places.h"

enum {
    GREETING_MILLISECONDS = 5000,
    PROVING_MILLISECONDS = 15000, /* the hash is slow, and so are some computers */
    SILENCE_MILLISECONDS = 8000,
    LOADING_SILENCE_MILLISECONDS = 30000, /* a client can't answer while it loads a big arena */
    LONGEST_LOADING_MILLISECONDS = 600000,
    GOODBYE_MILLISECONDS = 1000
};

static void free_server(struct server *server) {
    if (!server) {
        return;
    }
    for (int i = 0; i < HISTORY_TICKS; i++) {
        free(server->history[i].bytes.items);
    }
    for (int i = 0; i < KEPT_ARENAS; i++) {
        free(server->arenas[i].bundle.bytes.items);
    }
    free(server->next_bundle.bytes.items);
    free(server->message.bytes.items);
    free(server);
}

static bool start_listening(struct server *server, struct problem *problem) {
    const struct server_def *def = &server->def;
    const struct listening where = {.address = def->address,
                                    .port = def->port,
                                    .assets = def->assets,
                                    .proxy = def->proxy,
                                    .origins = def->origins,
                                    .origin_count = def->origin_count};
    server->endpoint_count = transports_listen(&where, server->endpoints, problem);
    if (server->endpoint_count > 0 && *problem->text) {
        scene_notify(game_scene(server->def.game), false, problem->text);
    }
    return server->endpoint_count > 0;
}

struct server *server_open(const struct server_def *def, struct problem *problem) {
    if (!transport_can_host(problem)) {
        return NULL;
    }
    const bool has_password = def->password && *def->password;
    struct server *server = calloc(1, sizeof *server);
    if (server) {
        put_bytes(&server->arenas[0].bundle, def->bundle.at, reader_left(&def->bundle));
    }
    if (!server || server->arenas[0].bundle.failed || sodium_init() < 0 ||
        (has_password && !password_lock(&server->lock, def->password))) {
        problem_set(problem, "out of memory");
        free_server(server);
        return NULL;
    }
    server->def = *def;
    if (!start_listening(server, problem)) {
        free_server(server);
        return NULL;
    }
    server->has_password = has_password;
    randombytes_buf(server->first_token.server, sizeof server->first_token.server);
    server_share_places(server);
    return server;
}

int server_port(const struct server *server) {
    return server->endpoints[0]->port;
}

/* NULL if there is none, or if that address has its share of them. */
static struct guest *find_vacancy(struct server *server, uint64_t caller) {
    struct guest *vacancy = NULL;
    int taken = 0;
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage != GUEST_ABSENT) {
            taken += guest->stage != GUEST_AWAY && guest->caller == caller;
        } else if (!vacancy) {
            vacancy = guest;
        }
    }
    return taken < MAX_PEERS_PER_CALLER ? vacancy : NULL;
}

static void answer(struct server *server, const struct transport_event *call) {
    struct guest *guest = find_vacancy(server, call->caller);
    if (call->version != PROTOCOL_VERSION || !guest) {
        link_disconnect(call->connection,
                        call->version != PROTOCOL_VERSION ? DISCONNECT_VERSION : DISCONNECT_FULL);
        return;
    }
    guest_arrive(guest, call->connection, call->caller);
}

/* NULL if it has been dismissed. */
static struct guest *find_guest(struct server *server, struct connection connection) {
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->connection.transport == connection.transport &&
            guest->connection.handle == connection.handle) {
            return guest;
        }
    }
    return NULL;
}

static void handle(const struct transport_event *event, void *user) {
    struct server *server = user;
    struct guest *guest = find_guest(server, event->connection);
    if (event->type == TRANSPORT_CONNECTED) {
        answer(server, event);
    } else if (guest && event->type == TRANSPORT_DISCONNECTED) {
        guest->connection = (struct connection){0};
        places_dismiss(server, guest,
                       event->reason == DISCONNECT_LEAVING ? DISCONNECT_LEAVING : DISCONNECT_NONE);
    } else if (guest && event->type == TRANSPORT_MESSAGE) {
        const enum disconnect_reason disconnect_reason = guest_hear(server, guest, event->message);
        if (disconnect_reason != DISCONNECT_NONE) {
            places_dismiss(server, guest, disconnect_reason);
        }
    }
}

static bool has_gone_quiet(const struct guest *guest) {
    const uint32_t silence = net_clock_now() - guest->heard_at;
    const uint32_t stay = net_clock_now() - guest->arrived_at;
    return (guest->stage == GUEST_ARRIVED && stay > GREETING_MILLISECONDS) ||
           (guest->stage == GUEST_CHALLENGED && stay > PROVING_MILLISECONDS) ||
           (guest->stage == GUEST_LOADING && stay > LONGEST_LOADING_MILLISECONDS) ||
           (guest->stage >= GUEST_LOADING &&
            silence > (guest->is_loading ? LOADING_SILENCE_MILLISECONDS : SILENCE_MILLISECONDS));
}

void server_listen(struct server *server, uint32_t milliseconds) {
    /* Only the first waits. The rest are heard straight after it, and so before the next tick. */
    for (int i = 0; i < server->endpoint_count; i++) {
        struct endpoint *endpoint = server->endpoints[i];
        endpoint->transport->poll(endpoint, i == 0 ? milliseconds : 0, handle, server);
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (has_gone_quiet(&server->guests[i])) {
            places_dismiss(server, &server->guests[i], DISCONNECT_SILENT);
        }
    }
    places_mind(server);
}

static void take_command(struct server *server, const struct guest *guest,
                         struct guest_seat *seat) {
    struct game *game = server->def.game;
    const uint32_t tick = game_now(game) + 1;
    const int player = match_find_ticket(&game->scene.match, seat->ticket);
    const struct command command = command_queue_take(&seat->commands, tick);
    if (!bots_mind_of(server->def.bots, player)) {
        game_command(game, player, command);
    }
    struct player_record *record = &game->scene.match.players[player];
    if (tick % TICKS_PER_SECOND == 0 || record->ping == 0) {
        record->ping = max_int(1, (int)link_round_trip(guest->connection));
    }
}

void server_before_tick(struct server *server) {
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        for (int seat = 0; guest->stage == GUEST_PRESENT && seat < guest->place.seat_count;
             seat++) {
            take_command(server, guest, &guest->place.seats[seat]);
        }
    }
}

bool server_change_arena(struct server *server, struct reader bundle) {
    writer_clear(&server->next_bundle);
    put_bytes(&server->next_bundle, bundle.at, reader_left(&bundle));
    return !server->next_bundle.failed;
}

/* It takes the place of the oldest, so whoever still needs that one has to go. */
static void begin_next_arena(struct server *server) {
    server->newest_arena++;
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage >= GUEST_LOADING && server->newest_arena - guest->arena >= KEPT_ARENAS) {
            places_dismiss(server, guest, DISCONNECT_BEHIND);
        }
    }
    struct served_arena *arena = &server->arenas[server->newest_arena % KEPT_ARENAS];
    free(arena->bundle.bytes.items);
    *arena = (struct served_arena){server->next_bundle, server->def.encoder->sent.tick};
    server->next_bundle = (struct writer){0};
}

void server_after_tick(struct server *server) {
    const struct encoder *encoder = server->def.encoder;
    struct writer *kept = &server->history[encoder->sent.tick % HISTORY_TICKS];
    writer_clear(kept);
    put_block(kept, encoder->frame.bytes.items, encoder->frame.bytes.count);
    if (server->next_bundle.bytes.count > 0) {
        begin_next_arena(server);
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage != GUEST_PRESENT || !broadcast_is_due(server, guest)) {
            continue;
        }
        /* One arena at a time, and none is skipped, since the guest is to see all that died there.
         */
        if (!guest->is_loading && guest->arena != server->newest_arena) {
            guest_offer_arena(server, guest, guest->arena + 1, MESSAGE_ARENA);
        }
        if (!broadcast_to(server, guest)) {
            places_dismiss(server, guest, DISCONNECT_BEHIND);
        }
    }
    for (int i = 0; i < server->endpoint_count; i++) {
        server->endpoints[i]->transport->flush(server->endpoints[i]);
    }
}

void server_close(struct server *server) {
    if (!server) {
        return;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (server->guests[i].stage == GUEST_PRESENT) {
            broadcast_the_rest(server, &server->guests[i]);
        }
        link_disconnect(server->guests[i].connection, DISCONNECT_CLOSING);
    }
    for (int i = 0; i < server->endpoint_count; i++) {
        server->endpoints[i]->transport->close(server->endpoints[i], GOODBYE_MILLISECONDS);
    }
    free_server(server);
}
