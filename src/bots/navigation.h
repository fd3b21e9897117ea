/* Finds a way across the arena, round walls, lava, pits and props.
 *
 * This is A*: keep a frontier of tiles, and always extend the one whose cost so far plus a guess at
 * the rest is least. A search that runs out of tiles or of patience settles for the nearest it got.
 */
#ifndef NAVIGATION_H
#define NAVIGATION_H

#include "movement.h"

enum {
    MAX_PATH = 32 /* bots think again long before they have walked this far */
};

struct path {
    rkt_vec points[MAX_PATH];
    int count;
    int next; /* the one to walk toward */
};

enum nav_state {
    NAV_FRONTIER, /* reached, but a cheaper way there may yet be found */
    NAV_SETTLED,
    NAV_BLOCKED /* by a prop */
};

struct nav_tile {
    uint32_t search; /* the rest is left over from an older search unless this is the latest */
    uint16_t cost;
    uint8_t came_by; /* a direction */
    uint8_t state;   /* an enum nav_state */
};

struct navigation {
    const struct terrain *terrain;
    uint8_t *exits;   /* for each tile, a bit for each direction in which one can step */
    uint8_t *tolls;   /* for each tile, the extra cost of being so near a hazard */
    uint32_t *feared; /* for each tile, the last search in which a danger lay on it */
    struct nav_tile *tiles;
    ARRAY(uint64_t) frontier; /* a heap of rank << 32 | tile */
    uint32_t search;
};

struct journey {
    rkt_vec from, to;
    const box_array *solids;
    const rkt_box *dangers; /* crossed only if the way round is much longer */
    int danger_count;
};

bool navigation_create(struct navigation *navigation, const struct terrain *terrain);
void navigation_free(struct navigation *navigation);

/* False if the path only gets as near as it can. */
bool navigation_find(struct navigation *navigation, const struct journey *journey,
                     struct path *path);

/* The direction in which the path leads from here, or zero at its end. */
rkt_vec path_follow(struct path *path, rkt_vec position);

#endif
