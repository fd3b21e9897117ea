/* Where in an arena a wizard can get to, found by flooding the floor.
 *
 * Tiles may be smaller than a wizard, so the flood moves a block of tiles that is large enough to
 * hold one. A block is known by its top left tile. Where walls are off the grid, the flood has much
 * smaller tiles of its own. */
#ifndef REACH_H
#define REACH_H

#include "arena.h"

/* A place that a wizard ought to be able to get to. */
struct landmark {
    rkt_vec position;
    bool is_shortcut; /* whoever gets there is sent on to the target */
    rkt_vec target;
    bool is_reached;
};

/* Sets `is_reached` for each that a wizard can get to from a spawn point: on foot, through lava, by
 * a dash over a pit, or by shortcuts. False if memory runs out. */
bool reach_check(const struct arena *arena, struct landmark *landmarks, size_t count);

/* Adds spawn points on the largest stretch of plain floor, if there is any: far apart, and clear of
 * the points that are taken. False if memory runs out. */
bool reach_pick_spawns(struct arena *arena, const rkt_vec *taken, size_t count);

#endif
