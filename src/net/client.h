/* The other end of a server. It never waits: call client_listen often, and look at the stage. */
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

struct client {
    enum client_stage stage;
    struct problem problem;
    struct host_and_port server;
    struct hello hello;
    struct art_check check;

    struct background_job *proving;
    struct endpoint *endpoint;
    struct connection connection;
    bool is_dismissed; /* the server has said goodbye; what came first is still played */
    enum disconnect_reason disconnect_reason;
    uint32_t heard_at; /* milliseconds */
    struct rate_limit packets, chat;
    struct writer message;

    struct writer bundle; /* of the arena that the mirror has */

    /* The next, from when it is offered until it is loaded. */
    struct writer fetched;
    size_t bundle_size, bundle_asked; /* zero if there is none */
    uint32_t arena_tick;              /* the first that is played in it */
    struct report report;             /* the latest, which may have to wait for it */

    struct mirror *mirror;
    uint32_t ticket; /* of our player; zero for a spectator */
    struct inbox inbox;
    struct prediction prediction;
};

/* NULL only if memory runs out; any other trouble shows in the stage. */
struct client *client_open(const char *address, const struct hello *hello, struct art_check check);

/* Tells the server first. NULL is harmless. */
void client_close(struct client *client);

void client_listen(struct client *client);
void client_enter(struct client *client);

/* One tick of the client's own clock: sends the command, and plays the frames that are due, but no
 * more than `most`. Returns how many. */
uint32_t client_tick(struct client *client, struct command command, uint32_t most, frame_fn *played,
                     void *user);

/* False, with nothing sent, if the player is chatting faster than the server would stand for. */
bool client_say(struct client *client, const char *text);

/* Whether the picture is waiting for a new arena. The stage stays as it was. */
bool client_is_fetching_arena(const struct client *client);

/* Of the arena and the art, from 0 to 1. */
float client_progress(const struct client *client);

/* Deals with one packet from the server. client_listen calls it, and so can a test. */
void client_hear(struct client *client, struct reader packet);

#endif
