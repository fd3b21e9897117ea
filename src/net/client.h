/* The other end of a server. It never waits: call client_listen often, and look at the stage.
 *
 * client.c is its half of the conversation. client_line.c keeps the connection, and calls again if
 * that drops in play: the stages then start over, with the same mirror, and skip CLIENT_LOADED. */
#ifndef CLIENT_H
#define CLIENT_H

#include "inbox.h"
#include "link.h"
#include "prediction.h"

enum client_stage {
    CLIENT_SEARCHING,
    CLIENT_CALLING,
    CLIENT_GREETING,
    CLIENT_PROVING, /* it is hashing the password */
    CLIENT_PROVED,
    CLIENT_FETCHING,
    CLIENT_LOADED, /* it has a mirror; listen to that, and then call client_enter */
    CLIENT_ENTERING,
    CLIENT_PLAYING,
    CLIENT_FAILED /* for good; the problem says why */
};

/* Told of each frame just after the mirror has played it. */
typedef void frame_fn(const struct snapshot *snapshot, struct reader frame, void *user);

/* One of the people at this screen. A seat stays where it is, so there may be gaps between them. */
struct client_seat {
    uint32_t ticket;        /* of their player; zero if the seat is empty */
    struct command command; /* for the next tick */
    struct report report;   /* the latest, which may have to wait for its arena */
    struct prediction prediction;
};

struct client {
    enum client_stage stage;
    struct problem problem;
    struct host_and_port server;
    struct hello hello; /* with the token, from the welcome until the place is gone for good */
    struct art_check check;

    struct background_job *proving;
    const struct transport *transport;
    struct endpoint *endpoint; /* NULL between calls */
    struct connection connection;
    struct problem failure; /* why this call came to nothing; or empty */
    bool is_dismissed;      /* the server has said goodbye; what came first is still played */
    enum disconnect_reason disconnect_reason;
    uint32_t heard_at; /* milliseconds */
    struct rate_limit packets, chat, wishes, new_seats;
    struct writer message;

    /* While the line is down, and until we are playing again. */
    bool is_returning;
    uint32_t returning_for;            /* milliseconds */
    uint32_t listened_at, called_at;   /* likewise */
    void (*before_return)(void *user); /* optional: the mirror is about to jump to the present */
    void *return_user;

    struct writer bundle; /* of the arena that the mirror has */

    /* The next, from when it is offered until it is loaded. */
    struct writer fetched;
    size_t bundle_size, bundle_asked; /* zero if there is none */
    uint32_t arena_tick;              /* the first that is played in it */

    struct mirror *mirror;
    struct inbox inbox;
    struct client_seat seats[MAX_SEATS]; /* a spectator has none */
    int seats_asked_for;                 /* that the server has yet to answer */
    int seats_refused;                   /* for want of room; whoever asked counts it down */
};

/* NULL only if memory runs out; any other trouble shows in the stage. */
struct client *client_open(const char *address, const struct hello *hello, struct art_check check);

/* Tells the server first, which frees our place. NULL is harmless. */
void client_close(struct client *client);

/* Drops the line as if by accident, so that the place is kept. client_listen then calls again. */
void client_hang_up(struct client *client);

void client_listen(struct client *client);
void client_enter(struct client *client);

/* NULL unless that player is at this screen. */
struct client_seat *client_find_seat(struct client *client, uint32_t ticket);

/* Those that have players. */
int client_count_seats(const struct client *client);

/* For that player's next tick. */
void client_command(struct client *client, uint32_t ticket, struct command command);

/* One tick of the client's own clock: sends the commands, and plays the frames that are due, but no
 * more than `most`. Returns how many. */
uint32_t client_tick(struct client *client, uint32_t most, frame_fn *played, void *user);

/* Each is false, with nothing sent, if we aren't playing, or if it comes faster than the server
 * would stand for. A new seat has its ticket, or is refused, a round trip later. */
bool client_say(struct client *client, const char *text);
bool client_wish(struct client *client, uint32_t ticket, struct wish wish);
bool client_add_seat(struct client *client, const struct person *person);

/* Any but the last. */
void client_drop_seat(struct client *client, uint32_t ticket);

/* Whether the picture is waiting for a new arena. The stage stays as it was. */
bool client_is_fetching_arena(const struct client *client);

/* Of the arena and the art, from 0 to 1. */
float client_progress(const struct client *client);

/* ---- What client_line.c calls, and so can a test ---- */

/* Once it is connected. */
void client_greet(struct client *client);

/* While it is proving. Does nothing until the proof is ready. */
void client_send_proof(struct client *client);

/* Deals with one packet from the server. */
void client_hear(struct client *client, struct reader packet);

/* Only the first reason is kept. */
void client_fail(struct client *client, const char *why);

#endif
