/* Where in an arena a wizard can get to, found by flooding the floor.
 *
 * Tiles may be smaller than a wizard, so the flood moves a block of tiles that is large enough to
 * hold one. A block is known by its top left tile. */
#ifndef REACH_H
#define REACH_H

#include "arena.h"

/* For each placement, whether a wizard can get to it from a spawn point: on foot, through lava, by
 * a dash over a pit, or by teleporters and jump pads. The caller frees it. NULL if memory
 * runs out. */
bool *reach_placements(const struct arena *arena);

/* Adds spawn points, far apart, on the largest stretch of plain floor, if there is any. False if
 * memory runs out. */
bool reach_pick_spawns(struct arena *arena);

#endif
