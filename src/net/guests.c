/* The server's half of the conversation. A guest says hello, proves that it has the password,
 * fetches the bundle, says that it is ready, and from then on sends commands, chat and wishes. When
 * the arena changes it fetches again, and says again that it is ready. Anything else, or anything
 * out of turn, costs it the connection. */
#include "guests.h"

#include <stdio.h>

#include "game_state.h"
#include "places.h"

/* Each is well above what a client allows itself, since a line that stalls delivers in a heap. */
static const struct rate_limit PACKETS_OF_A_SEAT = {.per_second = 4 * TICKS_PER_SECOND,
                                                    .burst = 10 * TICKS_PER_SECOND};
static const struct rate_limit CHAT = {.per_second = 1, .burst = 10};
static const struct rate_limit WISHES = {.per_second = 30, .burst = 120};
static const struct rate_limit NEW_SEATS = {.per_second = 1, .burst = 12};

void guest_arrive(struct guest *guest, struct connection connection, uint64_t caller) {
    *guest = (struct guest){.stage = GUEST_ARRIVED,
                            .connection = connection,
                            .caller = caller,
                            .arrived_at = net_clock_now(),
                            .heard_at = net_clock_now(),
                            .packets = PACKETS_OF_A_SEAT,
                            .chat = CHAT,
                            .wishes = WISHES,
                            .new_seats = NEW_SEATS};
}

/* Each seat sends its commands in packets of its own. */
static void allow_for_seats(struct guest *guest) {
    const float seats = (float)max_int(1, guest->place.seat_count);
    guest->packets.per_second =
        max_float(guest->packets.per_second, seats * PACKETS_OF_A_SEAT.per_second);
    guest->packets.burst = max_float(guest->packets.burst, seats * PACKETS_OF_A_SEAT.burst);
}

/* ---- Coming in ---- */

void guest_offer_arena(struct server *server, struct guest *guest, uint32_t arena,
                       enum message_type type) {
    guest->arena = arena;
    guest->bundle_sent = 0;
    guest->is_loading = true;
    guest->is_held_back = guest->stage == GUEST_PRESENT;
    link_begin(&server->message, type);
    put_number(&server->message, (uint32_t)guest_bytes_to_fetch(server, guest));
    if (type == MESSAGE_ARENA) {
        put_number(&server->message, server_arena(server, arena)->first_tick);
    } else {
        put_bytes(&server->message, &guest->place.token, sizeof guest->place.token);
    }
    link_send(guest->connection, &server->message, RELIABLY);
}

static enum disconnect_reason welcome(struct server *server, struct guest *guest) {
    const enum disconnect_reason refusal = places_reserve(server, guest);
    if (refusal == DISCONNECT_NONE) {
        guest->stage = GUEST_LOADING;
        guest_offer_arena(server, guest, server->newest_arena, MESSAGE_WELCOME);
    }
    return refusal;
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
    if (!places_let_in(server, guest)) {
        return DISCONNECT_FULL;
    }
    guest->stage = GUEST_PRESENT;
    guest->frames_until = guest->reliably_sent_until = sent->tick;
    link_begin(&server->message, MESSAGE_KEYFRAME);
    put_number(&server->message, (uint32_t)guest->place.seat_count);
    for (int i = 0; i < guest->place.seat_count; i++) {
        put_number(&server->message, guest->place.seats[i].ticket);
    }
    snapshot_write_keyframe(sent, &server->message);
    link_send(guest->connection, &server->message, RELIABLY);
    allow_for_seats(guest);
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
        guest_offer_arena(server, guest, server->newest_arena, MESSAGE_ARENA);
        return DISCONNECT_NONE;
    }
    return admit(server, guest);
}

/* ---- Playing ----
 *
 * A ticket that isn't one of the guest's own does nothing. It is no offence, since a seat's last
 * commands may be overtaken by the word that it has left. */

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
        guest->is_losing = batch.is_losing;
    }
    struct guest_seat *seat = place_find_seat(&guest->place, batch.ticket);
    if (seat) {
        command_queue_put(&seat->commands, &batch, now);
    }
    return DISCONNECT_NONE;
}

void server_say(struct server *server, const char *name, const char *text) {
    char notice[MAX_CUE_TEXT];
    snprintf(notice, sizeof notice, "<%s> %s", name, text);
    scene_notify(game_scene(server->def.game), false, notice);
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
    server_say(server, guest->place.name, text);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_wish(struct server *server, struct guest *guest,
                                        struct reader *packet) {
    const uint32_t ticket = get_number(packet, UINT32_MAX);
    const struct wish wish = wish_read(packet);
    if (!reader_finish(packet)) {
        return DISCONNECT_BAD_PACKET;
    }
    if (!rate_limit_spend(&guest->wishes)) {
        return DISCONNECT_TOO_FAST;
    }
    struct game *game = server->def.game;
    if (place_find_seat(&guest->place, ticket)) {
        game_grant_wish(game, match_find_ticket(&game->scene.match, ticket), wish);
    }
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_add_seat(struct server *server, struct guest *guest,
                                            struct reader *packet) {
    const struct person person = person_read(packet);
    if (!reader_finish(packet) || guest->place.is_spectators) {
        return DISCONNECT_BAD_PACKET;
    }
    if (!rate_limit_spend(&guest->new_seats)) {
        return DISCONNECT_TOO_FAST;
    }
    const uint32_t ticket = places_add_seat(server, guest, &person);
    allow_for_seats(guest);
    link_begin(&server->message, MESSAGE_SEAT);
    put_number(&server->message, ticket);
    link_send(guest->connection, &server->message, RELIABLY);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_drop_seat(struct server *server, struct guest *guest,
                                             struct reader *packet) {
    const uint32_t ticket = get_number(packet, UINT32_MAX);
    if (!reader_finish(packet)) {
        return DISCONNECT_BAD_PACKET;
    }
    places_drop_seat(server, guest, ticket);
    return DISCONNECT_NONE;
}

static enum disconnect_reason hear_in_play(struct server *server, struct guest *guest,
                                           uint32_t type, struct reader *packet) {
    switch (type) {
    case MESSAGE_COMMANDS:
        return hear_commands(server, guest, packet);
    case MESSAGE_CHAT:
        return hear_chat(server, guest, packet);
    case MESSAGE_WISH:
        return hear_wish(server, guest, packet);
    case MESSAGE_ADD_SEAT:
        return hear_add_seat(server, guest, packet);
    case MESSAGE_DROP_SEAT:
        return hear_drop_seat(server, guest, packet);
    default:
        return DISCONNECT_BAD_PACKET;
    }
}

enum disconnect_reason guest_hear(struct server *server, struct guest *guest,
                                  struct reader packet) {
    guest->heard_at = net_clock_now();
    if (!rate_limit_spend(&guest->packets)) {
        return DISCONNECT_TOO_FAST;
    }
    reader_require(&packet, reader_left(&packet) <= MAX_CLIENT_PACKET);
    const uint32_t type = get_number(&packet, MESSAGE_TYPE_COUNT - 1);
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
    return guest->stage == GUEST_PRESENT ? hear_in_play(server, guest, type, &packet)
                                         : DISCONNECT_BAD_PACKET;
}
