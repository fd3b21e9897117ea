/* What is inside a server. server.c owns the connections, guests.c hears what each guest says,
 * places.c gives them players and keeps those while they are away, and broadcast.c sends them the
 * frames. A guest is one screen, at which up to four people sit. */
#ifndef GUESTS_H
#define GUESTS_H

#include "command_queue.h"
#include "link.h"
#include "password.h"
#include "server.h"

enum {
    KEPT_ARENAS = 16, /* for guests who have yet to reach the latest */
    REMEMBERED_REMOVALS = 256
};

enum guest_stage {
    GUEST_ABSENT,
    GUEST_AWAY, /* it has a place, but no connection */
    GUEST_ARRIVED,
    GUEST_CHALLENGED,
    GUEST_LOADING,
    GUEST_PRESENT
};

struct guest_seat {
    uint32_t ticket; /* of its player */
    struct command_queue commands;
};

/* All that outlasts a connection. */
struct place {
    struct token token;
    char name[MAX_PLAYER_NAME]; /* as others know the guest; empty until it has first come in */
    bool is_spectators;
    struct guest_seat seats[MAX_SEATS];
    int seat_count;
    uint32_t left_at; /* milliseconds; for as long as the guest is away */
};

struct guest {
    enum guest_stage stage;
    struct connection connection;
    uint64_t caller; /* which machine it is */
    struct hello hello;
    struct challenge challenge;
    struct place place;            /* from the welcome on */
    uint32_t arrived_at, heard_at; /* milliseconds */
    struct rate_limit packets, chat, wishes, new_seats;

    uint32_t arena;     /* the latest that it has been told of, as the server counts them */
    size_t bundle_sent; /* of that one */
    bool is_loading;    /* it has yet to say that it is ready in that one */

    uint32_t frames_until;        /* it has said that it has these */
    uint32_t reliably_sent_until; /* these need never be sent again */
    bool has_gap, is_losing;
    bool is_held_back; /* frames are waiting for it to fetch their arena */
};

struct served_arena {
    struct writer bundle;
    uint32_t first_tick;
};

struct server {
    struct server_def def;
    struct endpoint *endpoints[MAX_TRANSPORTS];
    int endpoint_count;
    bool has_password;
    struct password_lock lock;
    struct guest guests[MAX_PEERS];
    struct token first_token;                  /* the others differ in their secrets */
    struct token removed[REMEMBERED_REMOVALS]; /* the latest */
    size_t removal_count;
    struct writer message;
    struct writer history[HISTORY_TICKS]; /* the latest frames, by tick, each as a block */

    struct served_arena arenas[KEPT_ARENAS];
    uint32_t newest_arena;     /* counted from zero */
    struct writer next_bundle; /* empty unless the next frame is in a new arena */
};

static inline const struct served_arena *server_arena(const struct server *server, uint32_t arena) {
    return &server->arenas[arena % KEPT_ARENAS];
}

/* Of the bundle that it has been told of. */
static inline size_t guest_bytes_to_fetch(const struct server *server, const struct guest *guest) {
    return server_arena(server, guest->arena)->bundle.bytes.count - guest->bundle_sent;
}

/* DISCONNECT_NONE, unless the packet costs the guest its connection. */
enum disconnect_reason guest_hear(struct server *server, struct guest *guest, struct reader packet);

/* One who has just called, and has said nothing yet. */
void guest_arrive(struct guest *guest, struct connection connection, uint64_t caller);

/* With a WELCOME if it is the guest's first, and otherwise an ARENA. */
void guest_offer_arena(struct server *server, struct guest *guest, uint32_t arena,
                       enum message_type type);

#endif
