#include "broadcast.h"

#include "game_state.h"

enum {
    REPEATED_TICKS = 3 * TICKS_PER_PACKET,
    REPEATING_BYTES = 720,   /* old frames are repeated only as far as they fit in this */
    UNRELIABLE_BYTES = 1280, /* any more would be cut in pieces, of which one would often be lost */
    REPORT_BYTES = 80,       /* about what each seat takes of that */
    CROWD = 12, /* players, from which it is worth saving bytes at the cost of a little delay */
    RELIABLE_BYTES = 64 << 10 /* of old frames in one message */
};

static size_t frame_size(const struct server *server, uint32_t tick) {
    return server->history[tick % HISTORY_TICKS].bytes.count;
}

static bool is_crowded(const struct server *server) {
    return server->def.game->scene.match.player_count >= CROWD;
}

/* TCP's headers and acknowledgements cost over twice UDP's, so in a crowd it gets fewer packets. */
static uint32_t ticks_per_packet(const struct server *server, const struct guest *guest) {
    const struct transport *transport = guest->connection.transport;
    const bool is_dear = is_crowded(server) && transport && transport->is_websocket;
    return is_dear ? TICKS_PER_PACKET + 1 : TICKS_PER_PACKET;
}

bool broadcast_is_due(const struct server *server, const struct guest *guest) {
    return server->def.encoder->sent.tick % ticks_per_packet(server, guest) == 0;
}

/* A report is a fifth of a packet, and seldom more than the guest has worked out for itself. So in
 * a crowd every other packet goes without. */
static bool is_report_due(const struct server *server, const struct guest *guest) {
    return !is_crowded(server) ||
           server->def.encoder->sent.tick % (2 * ticks_per_packet(server, guest)) != 0;
}

static void send_frames(struct server *server, struct guest *guest, uint32_t first, uint32_t last,
                        enum delivery delivery) {
    struct writer *message = &server->message;
    link_begin(message, MESSAGE_FRAMES);
    put_number(message, server->def.encoder->sent.tick);
    const int reports = is_report_due(server, guest) ? guest->place.seat_count : 0;
    put_number(message, (uint32_t)reports);
    for (int i = 0; i < reports; i++) {
        const struct guest_seat *seat = &guest->place.seats[i];
        report_write(message,
                     &(struct report){.ticket = seat->ticket,
                                      .newest_command = seat->commands.newest_tick,
                                      .own = own_state_of(server->def.game, seat->ticket)});
    }
    put_number(message, server->def.encoder->sent.tick + 1 - first);
    for (uint32_t tick = first; tick <= last; tick++) {
        put_bytes(message, server->history[tick % HISTORY_TICKS].bytes.items,
                  frame_size(server, tick));
    }
    link_send(guest->connection, message, delivery);
}

static void send_reliably(struct server *server, struct guest *guest, uint32_t first,
                          uint32_t last) {
    while (first <= last) {
        uint32_t until = first;
        for (size_t size = frame_size(server, first);
             until < last && size + frame_size(server, until + 1) <= RELIABLE_BYTES;) {
            size += frame_size(server, ++until);
        }
        send_frames(server, guest, first, until, RELIABLY);
        first = until + 1;
    }
    guest->reliably_sent_until = last;
}

static uint32_t settled_until(const struct guest *guest) {
    return guest->frames_until > guest->reliably_sent_until ? guest->frames_until
                                                            : guest->reliably_sent_until;
}

/* The last tick whose arena the guest has been sent. */
static uint32_t playable_until(const struct server *server, const struct guest *guest) {
    if (guest_bytes_to_fetch(server, guest) > 0) {
        return server_arena(server, guest->arena)->first_tick - 1;
    }
    return guest->arena == server->newest_arena
               ? server->def.encoder->sent.tick
               : server_arena(server, guest->arena + 1)->first_tick - 1;
}

void broadcast_the_rest(struct server *server, struct guest *guest) {
    send_reliably(server, guest, settled_until(guest) + 1, playable_until(server, guest));
    guest->is_held_back = playable_until(server, guest) < server->def.encoder->sent.tick;
    guest->has_gap = false;
}

bool broadcast_to(struct server *server, struct guest *guest) {
    const uint32_t now = server->def.encoder->sent.tick;
    const uint32_t settled = settled_until(guest);
    if (now - guest->frames_until >= HISTORY_TICKS - TICKS_PER_PACKET) {
        return false;
    }
    if (guest->is_held_back || playable_until(server, guest) < now) {
        broadcast_the_rest(server, guest);
        send_frames(server, guest, now + 1, now,
                    UNRELIABLY); /* none, to show that we are still here */
        return true;
    }
    if (guest->connection.transport && guest->connection.transport->is_websocket) {
        broadcast_the_rest(server, guest); /* it loses nothing, so nothing need be repeated */
        return true;
    }

    const uint32_t most_ticks = guest->is_losing ? REPEATED_TICKS : TICKS_PER_PACKET;
    uint32_t first = now + 1;
    size_t size = 0;
    while (first > settled + 1 && now + 1 - first < most_ticks &&
           (now + 1 - first < TICKS_PER_PACKET ||
            size + frame_size(server, first - 1) <= REPEATING_BYTES)) {
        size += frame_size(server, --first);
    }
    if (size + (size_t)guest->place.seat_count * REPORT_BYTES > UNRELIABLE_BYTES ||
        (guest->has_gap && guest->frames_until >= guest->reliably_sent_until)) {
        broadcast_the_rest(server, guest);
    } else {
        send_frames(server, guest, first, now, UNRELIABLY);
    }
    return true;
}
