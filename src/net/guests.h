/* What is inside a server. server.c owns the connections, server.c hears what each guest says,
 * places.c gives them players, and broadcast.c sends them the frames. */
#ifndef GUESTS_H
#define GUESTS_H

#include "command_queue.h"
#include "link.h"
#include "listener.h"
#include "password.h"
#include "server.h"

enum guest_stage {
    GUEST_ABSENT,
    GUEST_ARRIVED,
    GUEST_CHALLENGED,
    GUEST_LOADING,
    GUEST_PRESENT
};

struct guest {
    enum guest_stage stage;
    ENetPeer *peer; /* whose `data` points back here */
    struct hello hello;
    struct challenge challenge;
    uint32_t ticket;               /* of its player; zero for a spectator */
    uint32_t arrived_at, heard_at; /* milliseconds */
    struct rate_limit packets, chat;
    size_t bundle_sent;
    struct command_queue commands;

    uint32_t frames_until;        /* it has said that it has these */
    uint32_t reliably_sent_until; /* these need never be sent again */
    bool has_gap;
};

struct server {
    struct server_def def;
    struct listener listener;
    bool has_password;
    struct password_lock lock;
    struct guest guests[MAX_PEERS];
    struct writer message;
    struct writer history[HISTORY_TICKS]; /* the latest frames, by tick, each as a block */
};

/* DISCONNECT_NONE, unless the packet costs the guest its connection. */
enum disconnect_reason guest_hear(struct server *server, struct guest *guest, struct reader packet);

/* Takes its player out of the game. The connection is the caller's to close. */
void guest_leave(struct server *server, struct guest *guest, enum disconnect_reason why);

#endif
