/* Walking. These are for a kind whose definition says that it `walks`.
 *
 * It slides along walls and props as a wizard does, keeps out of lava and pits, makes room for
 * other monsters, and can be knocked back. However big it is, it collides with walls as if it were
 * a wizard's size, so it can follow one anywhere. It keeps obeying an order until you give another,
 * so you needn't give one in every tick. */
#ifndef ROCKETMANCER_MONSTERS_H
#define ROCKETMANCER_MONSTERS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The nearest wizard or monster on another side, in sight or not; or zero. */
rkt_id rkt_prey(rkt_world *world, rkt_id id);

/* Walks it along the shortest path to its prey, and stops 14 pixels from the prey's centre. `pace`
 * multiplies its speed, and a negative pace makes it flee. If there is no path within about 1,000
 * pixels it stops, and this returns false. */
bool rkt_chase(rkt_world *world, rkt_id id, float pace);

/* Like rkt_chase, but to a place. The game finds paths to at most eight places in one tick. For any
 * more this returns false, and the monster keeps its last order. */
bool rkt_walk_to(rkt_world *world, rkt_id id, rkt_vec position, float pace);

/* Sets it walking straight, or with a zero velocity stops it. */
void rkt_walk(rkt_world *world, rkt_id id, rkt_vec velocity);

/* A charge. Like rkt_walk, but it doesn't avoid lava, pits or other monsters. If something blocks
 * it, it stops and its wall callbacks run. */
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
