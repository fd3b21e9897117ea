/* Lets people elsewhere play in a game that is running here. They send commands, and are sent the
 * frames of its encoder. The server alone decides what happens. */
#ifndef SERVER_H
#define SERVER_H

#include "bots.h"
#include "encoder.h"
#include "transport.h"

struct server;

struct server_def {
    struct game *game;
    struct bots *bots;
    const struct encoder *encoder;
    struct reader bundle;       /* it is copied, but all the rest must outlive the server */
    const char *address;        /* to listen on; NULL for all of this machine's */
    int port;                   /* zero for any that is free */
    const char *assets;         /* by which the browser build is found; NULL to serve no pages */
    const char *const *origins; /* of other sites, whose pages may join */
    int origin_count;
    const char *proxy;    /* the address of one that says who its callers are; or NULL */
    const char *password; /* NULL or empty for none */

    /* Bots of these skills, in turn, keep the number of wizards up to `places`. */
    int places;
    const struct skill *const *skills;
    int skill_count;
    bool people_together; /* in teams, guests go to the first, and are not dealt to both */
};

/* It listens on every transport that can. If any but the first fails, it says so in a notice and
 * goes on without. */
struct server *server_open(const struct server_def *def, struct problem *problem);

/* Tells everybody first. NULL is harmless. */
void server_close(struct server *server);

int server_port(const struct server *server);

/* Deals with whatever has arrived, waiting up to that long if nothing has. */
void server_listen(struct server *server, uint32_t milliseconds);

/* Gives the game each client's command. */
void server_before_tick(struct server *server);

/* Call once the encoder has written the tick's frame. */
void server_after_tick(struct server *server);

/* The next frame that server_after_tick sees, and those after it, are played in this bundle's
 * arena. It is copied. False if memory runs out, after which no more frames may be sent. */
bool server_change_arena(struct server *server, struct reader bundle);

/* Chat from somebody at this machine. */
void server_say(struct server *server, const char *name, const char *text);

/* Whether that player is at another screen, or was until their line dropped. */
bool server_has_guest(const struct server *server, int player);

/* Sends away everybody at that player's screen, and refuses their token from then on. */
void server_remove_guest(struct server *server, int player);

/* Whether no tick should be run. When all the people on one side against the monsters have lost
 * their lines, and nobody is watching, the match waits for them as a pause would. */
bool server_is_waiting(const struct server *server);

/* Replaces the bots with others, to the same meaning as in the definition. */
void server_change_places(struct server *server, int places, const struct skill *const *skills,
                          int skill_count, bool people_together);

/* Call after adding a player by other means, so that a bot gives up its place. */
void server_share_places(struct server *server);

#endif
