/* A grid that sorts boxes by where they are, so that each need be tested only against those nearby.
 *
 * A cell is at least as big as the biggest box, and each box is filed once, in the cell that holds
 * its top left corner. So two boxes can overlap only if their cells are neighbours. The grid is
 * rebuilt on every tick, which is simpler and quicker than keeping it up to date.
 *
 * The cells wrap round, like lines of text that run on into a table of fixed length. Far-apart
 * boxes may then share a cell, which costs a wasted test, but the world can be any size. */
#ifndef GRID_H
#define GRID_H

#include <rocketmancer/geometry.h>

#include "scan.h"

struct grid_entry {
    rkt_box box;
    struct box_tag tag;
};

struct grid {
    ARRAY(struct grid_entry) added;

    struct box_list filed; /* the same boxes, in the order of their cells */
    uint32_t count;
    uint32_t *cell_start; /* cell c has the filed boxes from [c] up to [c + 1] */
    uint32_t cell_count;  /* a power of two; just one if the boxes are too few to sort */
    uint32_t row_length;
    double columns_per_pixel, rows_per_pixel; /* as floats they would be too coarse far from zero */

    ARRAY(rkt_box) box_storage;
    ARRAY(struct box_tag) tag_storage;
    ARRAY(uint32_t) cell_storage;
};

void grid_free(struct grid *grid);

/* Makes room for this many boxes. It and grid_build return false if memory runs out. */
bool grid_reserve(struct grid *grid, size_t count);

/* Files the boxes in `added`, and empties it for the next tick. */
bool grid_build(struct grid *grid);

static inline int32_t grid_column(const struct grid *grid, float x) {
    return (int32_t)((double)x * grid->columns_per_pixel);
}

static inline int32_t grid_row(const struct grid *grid, float y) {
    return (int32_t)((double)y * grid->rows_per_pixel);
}

/* No box is taller than half a row, so none that is filed above this row comes down as far as y. */
static inline int32_t grid_highest_row_reaching(const struct grid *grid, float y) {
    return (int32_t)((double)y * grid->rows_per_pixel - 0.50001);
}

static inline uint32_t grid_cell(const struct grid *grid, int32_t column, int32_t row) {
    return ((uint32_t)row * grid->row_length + (uint32_t)column) & (grid->cell_count - 1);
}

static inline uint32_t grid_cell_at(const struct grid *grid, rkt_vec point) {
    return grid_cell(grid, grid_column(grid, point.x), grid_row(grid, point.y));
}

/* Finds the overlapping pairs in a grid, or between two.
 *
 * Cells that are side by side are next to each other in memory too. So a search is a matter of
 * listing runs of boxes, one for each row of cells, and handing the list to the scan. */

/* Drops pairs from those at `pairs`, and returns the end of the ones that it keeps. */
typedef pair *pair_filter_fn(pair *pairs, const pair *end, const void *user);

struct search {
    scan_fn *scan;
    pair_list *found; /* is added to */
    size_t limit;
    pair_filter_fn *filter; /* may be NULL; what it drops doesn't count toward the limit */
    const void *user;
};

/* Both are false if `found` passes the limit, or memory runs out. Between two grids, the slot of
 * the probe comes first in each pair, and it is quickest if the probes are the fewer. */
bool search_within(struct search search, const struct grid *searched);
bool search_between(struct search search, const struct grid *probes, const struct grid *targets);

#endif
