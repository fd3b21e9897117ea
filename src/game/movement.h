/* How a wizard walks, dashes, leaps and is thrown about.
 *
 * It is a function of a command and the obstacles, and touches nothing else in the game. */
#ifndef MOVEMENT_H
#define MOVEMENT_H

#include "arena.h"
#include "command.h"

#define WIZARD_SIZE 12.0F /* pixels */
#define WALK_SPEED 110.0F /* pixels a second */
#define DASH_DISTANCE 48.0F

enum {
    DASH_TICKS = 10,
    DASH_RECHARGE_TICKS = 72 /* from the start of one dash to the start of the next */
};

typedef ARRAY(rkt_box) box_array;

struct obstacles {
    const struct terrain *terrain;
    const box_array *solids;
};

struct motion {
    rkt_vec walk;   /* the velocity that the player controls... */
    rkt_vec thrown; /* ...and the one that blasts give, which fades by itself */
    rkt_vec dash_direction;
    int recharge_ticks; /* left until the next dash */
    int recharge_bonus; /* per cent faster than usual that they run down, from -100 to 9900 */
    int recharge_part;  /* hundredths of one that have gone already */
    rkt_vec leap_target;
    int leap_ticks, leap_ticks_left;
};

/* Advances the motion by one tick, and returns where it takes the wizard. `pace` is its
 * walking speed, as a multiple of the usual. */
rkt_vec movement_step(struct motion *motion, rkt_vec position, const struct command *command,
                      float pace, const struct obstacles *obstacles);

/* The last part of that, which monsters share: its own step and its throw, sliding along whatever
 * is in the way. To walls and props every monster is a wizard's size, so it can follow one
 * anywhere. */
rkt_vec movement_travel(struct motion *motion, rkt_vec position, rkt_vec own,
                        const struct obstacles *obstacles);

/* No less than the next step of a wizard, whatever its command. */
float movement_longest_step(const struct motion *motion);

/* Only what overlaps this can be in the way of a step of that length. */
rkt_box movement_reach(rkt_vec position, float step);

/* A point may be too near a wall for a wizard to fit round it. Then this is one close by. */
rkt_vec movement_clear_of_walls(const struct terrain *terrain, rkt_vec point);

/* Starts a flight that only a wall can turn aside, and in which commands and blasts do nothing. */
void movement_leap(struct motion *motion, rkt_vec from, rkt_vec to);

/* Above the floor, in pixels. It is only for show. */
int movement_height(const struct motion *motion);

rkt_vec movement_at_most(rkt_vec v, float length);
void movement_throw(struct motion *motion, rkt_vec velocity);

static inline bool movement_is_leaping(const struct motion *motion) {
    return motion->leap_ticks_left > 0;
}

static inline bool movement_is_dashing(const struct motion *motion) {
    return motion->recharge_ticks > DASH_RECHARGE_TICKS - DASH_TICKS;
}

#endif
