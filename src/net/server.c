/* A guest says hello, proves that it has the password, fetches the bundle, says that it is ready,
 * and from then on sends commands. When the arena changes it fetches again, and says again that it
 * is ready. Anything else, or anything out of turn, costs it the connection.
 *
 * The first half of this file hears each of those messages, and the second keeps the connections.
 */
#include "server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "broadcast.h"
#include "game_state.h"
#include "guests.h"
#include "link.h"
#include "places.h"
#include "text.h"

enum {
    GREETING_MILLISECONDS = 5000,
    PROVING_MILLISECONDS = 15000, /* the hash is slow, and so are some computers */
    SILENCE_MILLISECONDS = 8000,
    LOADING_SILENCE_MILLISECONDS = 30000, /* a client can't answer while it loads a big arena */
    LONGEST_LOADING_MILLISECONDS = 600000,
    GOODBYE_MILLISECONDS = 1000
};

/* With a WELCOME if it is the guest's first, and otherwise an ARENA. */
static void offer_arena(struct server *server, struct guest *guest, uint32_t arena,
                        enum message_type type) {
    guest->arena = arena;
    guest->bundle_sent = 0;
    guest->is_loading = true;
    guest->is_held_back = guest->stage == GUEST_PRESENT;
    link_begin(&server->message, type);
    put_number(&server->message, (uint32_t)guest_bytes_to_fetch(server, guest));
    if (type == MESSAGE_ARENA) {
        put_number(&server->message, server_arena(server, arena)->first_tick);
    }
    link_send(guest->connection, &server->message, RELIABLY);
}

static enum disconnect_reason welcome(struct server *server, struct guest *guest) {
    if (!places_have_room(server, guest->hello.spectator)) {
        return DISCONNECT_FULL;
    }
    guest->stage = GUEST_LOADING;
    offer_arena(server, guest, server->newest_arena, MESSAGE_WELCOME);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_hello(struct server *server, struct guest *guest,
                                         struct reader *packet) {
    guest->hello = hello_read(packet);
    if (!reader_finish(packet)) {
        return DISCONNECT_BAD_PACKET;
    }
    if (!server->has_password) {
        return welcome(server, guest);
    }
    guest->stage = GUEST_CHALLENGED;
    guest->challenge = password_challenge(&server->lock);
    link_begin(&server->message, MESSAGE_CHALLENGE);
    put_bytes(&server->message, guest->challenge.salt, sizeof guest->challenge.salt);
    put_bytes(&server->message, guest->challenge.nonce, sizeof guest->challenge.nonce);
    link_send(guest->connection, &server->message, RELIABLY);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_proof(struct server *server, struct guest *guest,
                                         struct reader *packet) {
    struct proof proof;
    get_bytes(packet, proof.code, sizeof proof.code);
    if (!reader_finish(packet)) {
        return DISCONNECT_BAD_PACKET;
    }
    const enum disconnect_reason refusal =
        password_check(&server->lock, &guest->challenge, &proof, guest->caller);
    return refusal == DISCONNECT_NONE ? welcome(server, guest) : refusal;
}

/* The client asks for each part, so that it can show its progress. No part is sent twice. */
static enum disconnect_reason hear_fetch(struct server *server, struct guest *guest) {
    const uint8_t *bundle = server_arena(server, guest->arena)->bundle.bytes.items;
    const size_t left = guest_bytes_to_fetch(server, guest);
    const size_t size = left < BUNDLE_PART_BYTES ? left : BUNDLE_PART_BYTES;
    link_begin(&server->message, MESSAGE_PART);
    put_block(&server->message, bundle + guest->bundle_sent, size);
    link_send(guest->connection, &server->message, RELIABLY);
    guest->bundle_sent += size;
    rate_limit_refund(&guest->packets); /* on a fast network they rightly come by the thousand */
    return size > 0 ? DISCONNECT_NONE : DISCONNECT_BAD_PACKET;
}

static enum disconnect_reason admit(struct server *server, struct guest *guest) {
    const struct snapshot *sent = &server->def.encoder->sent;
    places_make_name_unique(server, guest);
    if (!guest->hello.spectator && !places_give(server, guest)) {
        return DISCONNECT_FULL;
    }
    guest->stage = GUEST_PRESENT;
    guest->frames_until = guest->reliably_sent_until = sent->tick;
    link_begin(&server->message, MESSAGE_KEYFRAME);
    put_number(&server->message, guest->ticket);
    snapshot_write_keyframe(sent, &server->message);
    link_send(guest->connection, &server->message, RELIABLY);
    scene_notify(
        game_scene(server->def.game), false,
        line_of("* %s %s", guest->hello.name, guest->ticket ? "has joined" : "is watching").text);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_ready(struct server *server, struct guest *guest) {
    if (guest_bytes_to_fetch(server, guest) > 0) {
        return DISCONNECT_BAD_PACKET;
    }
    guest->is_loading = false;
    if (guest->stage == GUEST_PRESENT) {
        return DISCONNECT_NONE;
    }
    if (guest->arena != server->newest_arena) { /* it changed while the guest was joining */
        offer_arena(server, guest, server->newest_arena, MESSAGE_ARENA);
        return DISCONNECT_NONE;
    }
    return admit(server, guest);
}

static enum disconnect_reason hear_commands(const struct server *server, struct guest *guest,
                                            struct reader *packet) {
    const uint32_t now = server->def.encoder->sent.tick;
    const struct command_batch batch = batch_read(packet);
    if (!reader_finish(packet) || batch.frames_until > now ||
        batch.newest_tick > now + FURTHEST_LEAD) {
        return DISCONNECT_BAD_PACKET;
    }
    if (batch.frames_until >= guest->frames_until) {
        guest->frames_until = batch.frames_until;
        guest->has_gap = batch.has_gap;
    }
    command_queue_put(&guest->commands, &batch, now);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_chat(struct server *server, struct guest *guest,
                                        struct reader *packet) {
    char text[MAX_CHAT_BYTES + 1];
    get_text(packet, text, sizeof text);
    if (!reader_finish(packet)) {
        return DISCONNECT_BAD_PACKET;
    }
    if (!rate_limit_spend(&guest->chat)) {
        return DISCONNECT_TOO_FAST;
    }
    server_say(server, guest->hello.name, text);
    return DISCONNECT_NONE;
}

enum disconnect_reason guest_hear(struct server *server, struct guest *guest,
                                  struct reader packet) {
    guest->heard_at = net_clock_now();
    if (!rate_limit_spend(&guest->packets)) {
        return DISCONNECT_TOO_FAST;
    }
    reader_require(&packet, reader_left(&packet) <= MAX_CLIENT_PACKET);
    const uint32_t type = get_number(&packet, MESSAGE_PROOF);
    const bool bare = reader_left(&packet) == 0;
    if (guest->stage == GUEST_ARRIVED && type == MESSAGE_HELLO) {
        return hear_hello(server, guest, &packet);
    }
    if (guest->stage == GUEST_CHALLENGED && type == MESSAGE_PROOF) {
        return hear_proof(server, guest, &packet);
    }
    if (guest->is_loading && bare && (type == MESSAGE_FETCH || type == MESSAGE_READY)) {
        return type == MESSAGE_FETCH ? hear_fetch(server, guest) : hear_ready(server, guest);
    }
    if (guest->stage == GUEST_PRESENT && (type == MESSAGE_COMMANDS || type == MESSAGE_CHAT)) {
        return type == MESSAGE_CHAT ? hear_chat(server, guest, &packet)
                                    : hear_commands(server, guest, &packet);
    }
    return DISCONNECT_BAD_PACKET;
}

void guest_leave(struct server *server, struct guest *guest, enum disconnect_reason why) {
    places_take_back(server, guest);
    if (guest->stage == GUEST_PRESENT) {
        const struct line line =
            why == DISCONNECT_LEAVING
                ? line_of("* %s has left", guest->hello.name)
                : line_of("* %s has gone: %s", guest->hello.name, disconnect_reason_text(why));
        scene_notify(game_scene(server->def.game), false, line.text);
    }
    *guest = (struct guest){.stage = GUEST_ABSENT};
}

/* The connections. */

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

static struct listening listening_of(const struct server_def *def) {
    return (struct listening){.address = def->address,
                              .port = def->port,
                              .assets = def->assets,
                              .origins = def->origins,
                              .origin_count = def->origin_count};
}

bool server_add_transport(struct server *server, const struct transport *transport,
                          struct problem *problem) {
    if (server->endpoint_count == MAX_ENDPOINTS) {
        return problem_set(problem, "a server can listen on only %d transports", MAX_ENDPOINTS);
    }
    struct listening where = listening_of(&server->def);
    where.port = server_port(server);
    struct endpoint *endpoint = transport->listen(&where, problem);
    if (endpoint) {
        server->endpoints[server->endpoint_count++] = endpoint;
    }
    return endpoint != NULL;
}

static bool add_transports(struct server *server, struct problem *problem) {
    const struct listening where = listening_of(&server->def);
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
    if (!server || server->arenas[0].bundle.failed ||
        (has_password && !password_lock(&server->lock, def->password))) {
        problem_set(problem, "out of memory");
        free_server(server);
        return NULL;
    }
    server->def = *def;
    if (!add_transports(server, problem)) {
        free_server(server);
        return NULL;
    }
    server->has_password = has_password;
    server_share_places(server);
    return server;
}

int server_port(const struct server *server) {
    return server->endpoints[0]->port;
}

static void dismiss(struct server *server, struct guest *guest, enum disconnect_reason why) {
    const struct connection connection = guest->connection;
    guest_leave(server, guest, why);
    link_disconnect(connection, why);
}

/* NULL if there is none, or if that address has its share of them. */
static struct guest *find_vacancy(struct server *server, uint64_t caller) {
    struct guest *vacancy = NULL;
    int taken = 0;
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage != GUEST_ABSENT) {
            taken += guest->caller == caller;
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
    *guest = (struct guest){
        .stage = GUEST_ARRIVED,
        .connection = call->connection,
        .caller = call->caller,
        .arrived_at = net_clock_now(),
        .heard_at = net_clock_now(),
        .packets = {.per_second = 4 * TICKS_PER_SECOND, .burst = 10 * TICKS_PER_SECOND},
        .chat = {.per_second = 1, .burst = 10}};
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
        guest_leave(server, guest,
                    event->reason == DISCONNECT_LEAVING ? DISCONNECT_LEAVING : DISCONNECT_NONE);
    } else if (guest && event->type == TRANSPORT_MESSAGE) {
        const enum disconnect_reason disconnect_reason = guest_hear(server, guest, event->message);
        if (disconnect_reason != DISCONNECT_NONE) {
            dismiss(server, guest, disconnect_reason);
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
            dismiss(server, &server->guests[i], DISCONNECT_SILENT);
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
            game->scene.match.players[player].ping =
                max_int(1, (int)link_round_trip(guest->connection));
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
            dismiss(server, guest, DISCONNECT_BEHIND);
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
    if (encoder->sent.tick % TICKS_PER_PACKET != 0) {
        return;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage != GUEST_PRESENT) {
            continue;
        }
        /* One arena at a time, and none is skipped, since the guest is to see all that died there.
         */
        if (!guest->is_loading && guest->arena != server->newest_arena) {
            offer_arena(server, guest, guest->arena + 1, MESSAGE_ARENA);
        }
        if (!broadcast_to(server, guest)) {
            dismiss(server, guest, DISCONNECT_BEHIND);
        }
    }
    for (int i = 0; i < server->endpoint_count; i++) {
        server->endpoints[i]->transport->flush(server->endpoints[i]);
    }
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
        link_disconnect(server->guests[i].connection, DISCONNECT_CLOSING);
    }
    for (int i = 0; i < server->endpoint_count; i++) {
        server->endpoints[i]->transport->close(server->endpoints[i], GOODBYE_MILLISECONDS);
    }
    free_server(server);
}
