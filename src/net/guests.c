/* A guest says hello, proves that it has the password, fetches the bundle, says that it is ready,
 * and from then on sends commands. Anything else, or anything out of turn, costs it the connection.
 */
#include "guests.h"

#include "game_state.h"
#include "line.h"
#include "net_clock.h"
#include "places.h"

static enum farewell welcome(struct server *server, struct guest *guest) {
    if (!places_have_room(server, guest->hello.spectator)) {
        return FAREWELL_FULL;
    }
    guest->stage = GUEST_LOADING;
    link_begin(&server->message, MESSAGE_WELCOME);
    put_number(&server->message, (uint32_t)reader_left(&server->def.bundle));
    link_send(guest->peer, &server->message, SURELY);
    return FAREWELL_NONE;
}

static enum farewell hear_hello(struct server *server, struct guest *guest, struct reader *packet) {
    guest->hello = hello_read(packet);
    if (!reader_finish(packet)) {
        return FAREWELL_BAD_PACKET;
    }
    if (!server->has_password) {
        return welcome(server, guest);
    }
    guest->stage = GUEST_CHALLENGED;
    guest->challenge = password_challenge(&server->lock);
    link_begin(&server->message, MESSAGE_CHALLENGE);
    put_bytes(&server->message, guest->challenge.salt, sizeof guest->challenge.salt);
    put_bytes(&server->message, guest->challenge.nonce, sizeof guest->challenge.nonce);
    link_send(guest->peer, &server->message, SURELY);
    return FAREWELL_NONE;
}

static enum farewell hear_proof(struct server *server, struct guest *guest, struct reader *packet) {
    struct proof proof;
    get_bytes(packet, proof.code, sizeof proof.code);
    if (!reader_finish(packet)) {
        return FAREWELL_BAD_PACKET;
    }
    const enum farewell refusal =
        password_check(&server->lock, &guest->challenge, &proof, guest->peer->address.host);
    return refusal == FAREWELL_NONE ? welcome(server, guest) : refusal;
}

/* The client asks for each part, so that it can show its progress. No part is sent twice. */
static enum farewell hear_fetch(struct server *server, struct guest *guest) {
    const size_t left = reader_left(&server->def.bundle) - guest->bundle_sent;
    const size_t size = left < BUNDLE_PART_BYTES ? left : BUNDLE_PART_BYTES;
    link_begin(&server->message, MESSAGE_PART);
    put_block(&server->message, server->def.bundle.at + guest->bundle_sent, size);
    link_send(guest->peer, &server->message, SURELY);
    guest->bundle_sent += size;
    allowance_refund(&guest->packets); /* on a fast network they rightly come by the thousand */
    return size > 0 ? FAREWELL_NONE : FAREWELL_BAD_PACKET;
}

static enum farewell hear_ready(struct server *server, struct guest *guest) {
    const struct snapshot *sent = &server->def.encoder->sent;
    if (guest->bundle_sent < reader_left(&server->def.bundle)) {
        return FAREWELL_BAD_PACKET;
    }
    places_make_name_unique(server, guest);
    if (!guest->hello.spectator && !places_give(server, guest)) {
        return FAREWELL_FULL;
    }
    guest->stage = GUEST_PRESENT;
    guest->frames_until = guest->surely_sent_until = sent->tick;
    link_begin(&server->message, MESSAGE_KEYFRAME);
    put_number(&server->message, guest->ticket);
    snapshot_write_keyframe(sent, &server->message);
    link_send(guest->peer, &server->message, SURELY);
    scene_notify(
        game_scene(server->def.game), false,
        line_of("* %s %s", guest->hello.name, guest->ticket ? "has joined" : "is watching").text);
    return FAREWELL_NONE;
}

static enum farewell hear_commands(const struct server *server, struct guest *guest,
                                   struct reader *packet) {
    const uint32_t now = server->def.encoder->sent.tick;
    const struct command_batch batch = batch_read(packet);
    if (!reader_finish(packet) || batch.frames_until > now ||
        batch.newest_tick > now + FURTHEST_LEAD) {
        return FAREWELL_BAD_PACKET;
    }
    if (batch.frames_until >= guest->frames_until) {
        guest->frames_until = batch.frames_until;
        guest->has_gap = batch.has_gap;
    }
    command_queue_put(&guest->commands, &batch, now);
    return FAREWELL_NONE;
}

static enum farewell hear_chat(struct server *server, struct guest *guest, struct reader *packet) {
    char text[MAX_CHAT_BYTES + 1];
    get_text(packet, text, sizeof text);
    if (!reader_finish(packet)) {
        return FAREWELL_BAD_PACKET;
    }
    if (!allowance_spend(&guest->chat)) {
        return FAREWELL_TOO_FAST;
    }
    server_say(server, guest->hello.name, text);
    return FAREWELL_NONE;
}

enum farewell guest_hear(struct server *server, struct guest *guest, struct reader packet) {
    guest->heard_at = net_clock_now();
    if (!allowance_spend(&guest->packets)) {
        return FAREWELL_TOO_FAST;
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
    if (guest->stage == GUEST_LOADING && bare && (type == MESSAGE_FETCH || type == MESSAGE_READY)) {
        return type == MESSAGE_FETCH ? hear_fetch(server, guest) : hear_ready(server, guest);
    }
    if (guest->stage == GUEST_PRESENT && (type == MESSAGE_COMMANDS || type == MESSAGE_CHAT)) {
        return type == MESSAGE_CHAT ? hear_chat(server, guest, &packet)
                                    : hear_commands(server, guest, &packet);
    }
    return FAREWELL_BAD_PACKET;
}

void guest_leave(struct server *server, struct guest *guest, enum farewell why) {
    places_take_back(server, guest);
    if (guest->stage == GUEST_PRESENT) {
        const struct line line =
            why == FAREWELL_LEAVING
                ? line_of("* %s has left", guest->hello.name)
                : line_of("* %s has gone: %s", guest->hello.name, farewell_text(why));
        scene_notify(game_scene(server->def.game), false, line.text);
    }
    *guest = (struct guest){.stage = GUEST_ABSENT};
}
