/* Walking. These are for a kind whose definition says that it `walks`.
 *
 * It slides along walls and props as a wizard does, keeps out of lava and pits, makes room for
 * others of its sort, and can be thrown. To a wall it is a wizard's size, so it can follow one
 * anywhere. Each order holds until the next, so a monster need not think in every tick. */
#ifndef ROCKETMANCER_MONSTERS_H
#define ROCKETMANCER_MONSTERS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The nearest wizard or monster on another side, in sight or not; or zero. */
rkt_id rkt_prey(rkt_world *world, rkt_id id);

/* Sets it on the next step of the shortest path to its prey, at this multiple of its speed; below
 * zero, it flees. If there is no way within about 1,000 pixels it stops, and this is false. */
bool rkt_chase(rkt_world *world, rkt_id id, float pace);

/* The same for a place. The ways to eight places can be found in one tick: for any more this is
 * false, and the last order holds. */
bool rkt_walk_to(rkt_world *world, rkt_id id, rkt_vec position, float pace);

/* Sets it walking straight, or with a zero velocity stops it. */
void rkt_walk(rkt_world *world, rkt_id id, rkt_vec velocity);

/* The same, heedless of brinks and of the crowd. What blocks it stops it, and runs its wall
 * callbacks. */
void rkt_rush(rkt_world *world, rkt_id id, rkt_vec velocity);

/* It turns that way, as fast as its kind can. Chasing turns it too. */
void rkt_turn_to(rkt_world *world, rkt_id id, float angle);

/* Whether it could walk to there in a straight line. */
bool rkt_can_walk_to(rkt_world *world, rkt_id id, rkt_vec position);

/* A random spot of plain floor from which a monster could walk to a wizard. (0, 0) if there is
 * none. */
rkt_vec rkt_random_floor(rkt_world *world);

#ifdef __cplusplus
}
#endif
#endif
