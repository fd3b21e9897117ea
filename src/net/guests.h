/* What is inside a server. server.c owns the socket, guests.c hears what each guest says, and
 * broadcast.c sends them the frames. */
#ifndef GUESTS_H
#define GUESTS_H

#include "link.h"
#include "server.h"

enum {
    /* ENet ignores a caller when it has no peer to spare, and we would rather say that we are full.
     */
    MAX_PEERS = MAX_NET_WIZARDS + MAX_SPECTATORS + 16,
    COMMAND_SLOTS = 256,
    TICKS_PER_PACKET = 3
};

enum guest_stage {
    GUEST_ABSENT,
    GUEST_ARRIVED,
    GUEST_LOADING,
    GUEST_PRESENT
};

struct dated_command {
    uint32_t tick;
    struct command command;
};

struct guest {
    enum guest_stage stage;
    ENetPeer *peer;
    struct hello hello;
    uint32_t ticket;               /* of its player; zero for a spectator */
    uint32_t arrived_at, heard_at; /* milliseconds */
    struct allowance packets, chat;
    size_t bundle_sent;

    /* Each command is for one tick, so sending more of them can't make a wizard any faster. */
    struct dated_command commands[COMMAND_SLOTS];
    struct command standing; /* the last that was carried out */
    struct command belated;  /* the presses of any that came too late for their ticks */
    uint32_t newest_command;

    uint32_t frames_until;      /* it has said that it has these */
    uint32_t surely_sent_until; /* these need never be sent again */
    bool has_gap;
};

struct server {
    struct server_def def;
    ENetHost *host;
    struct guest guests[MAX_PEERS];
    struct writer message;
    byte_array history[HISTORY_TICKS]; /* the latest frames, by tick */
};

/* FAREWELL_NONE, unless the packet costs the guest its connection. */
enum farewell guest_hear(struct server *server, struct guest *guest, struct reader packet);

/* Takes its player out of the game. The connection is the caller's to close. */
void guest_leave(struct server *server, struct guest *guest, enum farewell why);

struct command guest_take_command(struct guest *guest, uint32_t tick);

/* For a last word: all that it hasn't been sent surely. */
void broadcast_the_rest(struct server *server, struct guest *guest);

/* False if it is too far behind to be sent what it lacks. */
bool broadcast_to(struct server *server, struct guest *guest);

#endif
