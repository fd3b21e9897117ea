/* A grid that finds which boxes overlap without testing every one against every other.
 *
 * Each box is filed once, in the cell that holds its top left corner, so no pair can be found
 * twice. A search then looks a little up and to the left, as far as the biggest box could reach.
 * The grid is rebuilt on every tick, which is simpler and quicker than keeping it up to date.
 *
 * The cells wrap round, like lines of text that run on into a table of fixed length. Far-apart
 * boxes may then share a cell, which costs a wasted test, but the world can be any size. */
#ifndef GRID_H
#define GRID_H

#include <rocketmancer/geometry.h>

#include "pairs.h"

struct grid_entry {
    rkt_box box;
    uint32_t slot;
};

struct grid {
    ARRAY(struct grid_entry) added;
    ARRAY(struct grid_entry) filed; /* the same entries, in the order of their cells */
    ARRAY(uint32_t) cell_start;     /* cell c holds filed[cell_start[c]] up to cell_start[c + 1] */
    rkt_vec reach;                  /* at least the size of the biggest box */
    rkt_vec cells_per_pixel;
    uint32_t cell_count; /* a power of two */
    uint32_t row_length;
};

void grid_free(struct grid *self);

/* Files the entries in `added`. This and the searches return false if memory runs out. */
bool grid_build(struct grid *self);

/* These append the overlapping pairs to `found`, and also return false once it passes `limit`. */
bool grid_pairs_within(const struct grid *self, pair_list *found, size_t limit);
bool grid_pairs_between(const struct grid *a, const struct grid *b, pair_list *found, size_t limit);

#endif
