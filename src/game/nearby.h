/* Who is near a point, nearest first.
 *
 * Every homing shot asks, and a thousand monsters are too many to measure for each. So monsters are
 * filed in a coarse grid over the arena, which is the spatial partition pattern, and a search looks
 * only in the cells that it covers. The grid is made when it is wanted, and serves until a monster
 * moves. The broad phase's grids won't do: a callback may have moved or spawned anything since. */
#ifndef NEARBY_H
#define NEARBY_H

#include "actors.h"

enum {
    NEARBY_SIDE = 16, /* cells */
    NEARBY_CELLS = NEARBY_SIDE * NEARBY_SIDE
};

struct neighbour {
    float distance;
    uint32_t index; /* in the list that was searched, where the oldest come first */
};

struct filed_body {
    rkt_vec position;
    uint32_t index; /* among the pool's bodies */
};

struct nearby {
    /* The monsters, cell by cell. One more cell at the end has the bodies that aren't monsters. */
    struct filed_body *filed;
    uint32_t cell_start[NEARBY_CELLS + 2];
    rkt_vec cells_per_pixel;
    bool is_filed;

    /* The search in hand. */
    struct actor *const *searched;
    struct neighbour *heap; /* a binary heap, with the nearest on top */
    size_t heap_count;
};

bool nearby_create(struct nearby *nearby, size_t capacity);
void nearby_free(struct nearby *nearby);

/* Starts a search for the actors on those layers, dead or alive, whose middles are in the circle.
 */
void nearby_search(struct game *game, rkt_vec centre, float radius, unsigned layers);

/* The nearest that it hasn't given yet, or of two that are as near, the older. NULL at the end. */
const struct actor *nearby_next(struct nearby *nearby);

#endif
