/* Chooses the size of a grid's cells, from the boxes that it is given and in no fixed unit.
 *
 * Big cells take every box, but then many share each cell, and all of those must be tested. So we
 * start with the biggest cells that could be of use, and shrink them while they are crowded with
 * boxes that don't need the room. The boxes that no longer fit are left for another grid. */
#ifndef ROOM_H
#define ROOM_H

#include "grid.h"

/* Leaves the entries counted, as grid_count does, with the room that suits them, and returns the
 * crowding. At least one fits, and with `keep_all` every one does. */
float room_choose(struct grid *grid, const struct grid_entry *entries, size_t count, bool keep_all);

/* Whether that is worth putting right, even if some boxes must then go to another grid. */
static inline bool is_overcrowded(float crowding) {
    return crowding > 5;
}

#endif
