/* Moves a client's own wizard at once, without waiting for the server.
 *
 * The client lives a little in the server's future: each command is dated for the tick in which it
 * will get there. Whenever the server says where the wizard was at some tick, we start from that
 * and run the commands since, through the server's own movement code. Unless something has pushed
 * the wizard, that ends exactly where we had it already. */
#ifndef PREDICTION_H
#define PREDICTION_H

#include "foreseen_shots.h"
#include "protocol.h"

enum {
    REMEMBERED_COMMANDS = 256
};

struct prediction {
    struct mirror *mirror;
    uint32_t ticket;
    struct report report; /* the latest */
    uint32_t wizard;      /* the serial number of the latest that the server has spoken of */
    uint32_t tick;        /* of the newest command */
    struct command commands[REMEMBERED_COMMANDS];
    struct command unsent; /* the last that was dropped, if the server has gone quiet */
    box_array solids;

    rkt_vec position, velocity; /* at that tick */
    struct motion motion;
    rkt_vec blur;          /* what is left to be smoothed away of the last correction */
    uint32_t arena_number; /* of the arena that the position is in */

    uint32_t reloaded_at, volleys_left; /* at that tick, too */
    uint32_t quiet_until;               /* no volley is shown before this one */
    struct foreseen_shots shots;

    /* How early our commands are reaching the server. */
    uint32_t first_lead; /* ticks, as guessed from the round trip */
    int least_slack;
    int reports_since_review;
    uint32_t last_nudged;
    int nudge; /* ticks to gain, or if negative to lose */
};

/* It must start out zeroed, and stay where it is. */
void prediction_start(struct prediction *prediction, struct mirror *mirror, uint32_t ticket,
                      uint32_t round_trip_milliseconds);
void prediction_free(struct prediction *prediction);

void prediction_hear(struct prediction *prediction, const struct report *report);

/* A filter for the mirror, whose user is a prediction. False for a cue that it has shown itself. */
bool prediction_is_news(const struct cue *cue, void *user);

/* Carries out the command of one of the client's ticks, with its flash, shot and sound. */
void prediction_advance(struct prediction *prediction, struct command command);

/* Puts the mirror's wizard where we believe it to be. Call it after each frame, too. */
void prediction_show(struct prediction *prediction);

/* With the newest commands. `count` is at most COMMANDS_IN_A_PACKET. */
void prediction_fill_batch(const struct prediction *prediction, uint32_t count,
                           struct command_batch *batch);

#endif
