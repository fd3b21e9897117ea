/* Finds a way across the arena: round walls, lava, pits and props, and by any shortcut.
 *
 * This is A*: keep a frontier of cells, and always extend the one whose cost so far plus a guess at
 * the rest is least. A search that runs out of cells or of patience settles for the nearest it got.
 * A pad is whatever rkt_add_shortcut has declared, such as a teleporter. To the search, a step onto
 * one is a step to wherever it leads. */
#ifndef NAVIGATION_H
#define NAVIGATION_H

#include "paths.h"

enum {
    MAX_PATH = 32, /* bots think again long before they have walked this far */
    MAX_LURES = 4
};

struct path {
    rkt_vec points[MAX_PATH];
    int count;
    int next;            /* the one to walk toward */
    struct shortcut pad; /* that it ends on, if that has an id; the rest is for another search */
    float length;        /* of the whole way, in pixels, with a little added for each risk */
};

enum nav_state {
    NAV_FRONTIER, /* reached, but a cheaper way there may yet be found */
    NAV_SETTLED
};

struct nav_cell {
    uint32_t search; /* the rest is left over from an older search unless this is the latest */
    enum nav_state state;
    int cost;
    int before;        /* the cell from which it was reached... */
    uint32_t shortcut; /* ...and by which pad, or zero for on foot */
};

/* A pad that looks like the quicker way, and so draws the search toward itself. */
struct lure {
    struct tile_xy at;
    int onward; /* a guess at the cost from there */
};

/* Set `ways`, and leave the rest zero. Each search first makes room for the arena as it then is. */
struct navigation {
    struct walkways *ways;
    size_t cell_count;
    struct nav_cell *cells;
    uint32_t *feared;         /* for each cell, the last search in which a danger lay on it */
    ARRAY(uint64_t) frontier; /* a heap of rank << 32 | cell */
    uint32_t search;
    bool through_props;
    int goal;
    struct tile_xy goal_place;
    struct lure lures[MAX_LURES];
    int lure_count;
};

struct journey {
    rkt_vec from, to;
    bool through_props;
    const rkt_box *dangers; /* crossed only if the way round is much longer */
    int danger_count;
};

/* Does that ahead of time. False if memory runs out. */
bool navigation_make_room(struct navigation *navigation);
void navigation_free(struct navigation *navigation);

/* False if the path only gets as near as it can. */
bool navigation_find(struct navigation *navigation, const struct journey *journey,
                     struct path *path);

/* The direction in which the path leads from here, or zero at its end. */
rkt_vec path_follow(struct path *path, rkt_vec position);

#endif
