/* A grid that sorts boxes by where they are, so that each need be tested only against those nearby.
 *
 * It takes boxes up to one size, its `room`, and files each once, in the cell that holds its top
 * left corner. So whatever overlaps a box is filed in the cells that the box covers, or a little
 * above or to the left of them. It is filed afresh each time, which is simpler and quicker than
 * keeping it up to date.
 *
 * The cells wrap round, like lines of text that run on into a table of fixed length. Far-apart
 * boxes may then share a cell, which costs a wasted test, but the world can be any size. */
#ifndef GRID_H
#define GRID_H

#include <rocketmancer/geometry.h>

#include "scalar.h"
#include "scan.h"

enum {
    FEW_BOXES = 48, /* up to here, sorting costs more than it saves */

    /* Even the smallest table has so many, so the cells round a box never wrap onto each other. */
    FEWEST_CELLS = 128,
    FEWEST_ROWS = 5,
    FEWEST_COLUMNS = 23
};

/* A box on its way into a grid. */
struct grid_entry {
    rkt_box box;
    uint32_t slot;
};

struct grid {
    struct box_list filed; /* in the order of their cells */
    uint32_t count;
    rkt_vec reach; /* none is wider or taller than this */

    rkt_vec room, biggest; /* see grid_set_room */
    rkt_vec cells_per_unit;
    uint32_t *cell_start; /* cell c has the filed boxes from [c] up to [c + 1] */
    uint32_t cell_count;  /* a power of two; just one if the boxes are too few to sort */
    uint32_t row_length;

    ARRAY(rkt_box) box_storage;
    ARRAY(uint32_t) slot_storage, cell_storage;
    ARRAY(uint32_t) entry_cells; /* from grid_count: `cell_count` for one that is too big */
};

void grid_free(struct grid *grid);

/* Makes room for this many entries, which must come before filing them. False if memory runs out.
 */
bool grid_reserve(struct grid *grid, size_t count);

/* From now on its cells suit boxes of the size `room`, and it takes those up to `biggest`. */
void grid_set_room(struct grid *grid, rkt_vec room, rkt_vec biggest);

/* Filing is a counting sort, in two steps. The first finds each entry's cell and counts the boxes
 * in each, and may be tried with one room after another. It returns the crowding: how many others
 * a box shares its cell with, on average. */
float grid_count(struct grid *counted, const struct grid_entry *entries, size_t count);

/* The second puts them in `filed`. Those that are too big come last, after the grid's own. */
void grid_file(struct grid *grid, const struct grid_entry *entries, size_t count);

/* For a few boxes, instead of both steps: they all go in one cell. */
void grid_list(struct grid *grid, const struct grid_entry *entries, size_t count);

/* The box round all that are filed. */
rkt_box grid_bounds(const struct grid *grid);

static inline rkt_vec box_size(rkt_box box) {
    return rkt_sub(box.max, box.min);
}

static inline rkt_vec bigger_of(rkt_vec a, rkt_vec b) {
    return rkt_xy(max_float(a.x, b.x), max_float(a.y, b.y));
}

static inline rkt_vec smaller_of(rkt_vec a, rkt_vec b) {
    return rkt_xy(min_float(a.x, b.x), min_float(a.y, b.y));
}

static inline rkt_box box_round_both(rkt_box a, rkt_box b) {
    return (rkt_box){smaller_of(a.min, b.min), bigger_of(a.max, b.max)};
}

/* These round, but never put two coordinates in the wrong order, and that is all a search needs. */
static inline int64_t grid_column(const struct grid *grid, float x) {
    return (int64_t)(x * grid->cells_per_unit.x);
}

static inline int64_t grid_row(const struct grid *grid, float y) {
    return (int64_t)(y * grid->cells_per_unit.y);
}

static inline uint32_t grid_cell(const struct grid *grid, int64_t column, int64_t row) {
    return ((uint32_t)row * grid->row_length + (uint32_t)column) & (grid->cell_count - 1);
}

/* The cells in which anything that overlaps a box must be filed. No cell is in it twice. */
struct cover {
    uint32_t first_cell;
    uint32_t columns, rows;
};

static inline struct cover grid_cover(const struct grid *grid, rkt_box box) {
    const int64_t left = grid_column(grid, box.min.x - grid->reach.x);
    const int64_t top = grid_row(grid, box.min.y - grid->reach.y);
    const int64_t columns = grid_column(grid, box.max.x) - left + 1;
    const int64_t rows = grid_row(grid, box.max.y) - top + 1;
    if (rows <= FEWEST_ROWS && columns <= FEWEST_COLUMNS) {
        return (struct cover){grid_cell(grid, left, top), (uint32_t)columns, (uint32_t)rows};
    }
    if (rows > grid->cell_count || (rows - 1) * grid->row_length + columns > grid->cell_count) {
        return (struct cover){0, grid->cell_count, 1}; /* it would wrap round onto itself */
    }
    if (columns > grid->row_length) { /* each row runs on into the next */
        return (struct cover){grid_cell(grid, left, top),
                              (uint32_t)((rows - 1) * grid->row_length + columns), 1};
    }
    return (struct cover){grid_cell(grid, left, top), (uint32_t)columns, (uint32_t)rows};
}

static inline uint32_t cover_row_start(const struct grid *grid, struct cover cover, uint32_t row) {
    return (cover.first_cell + row * grid->row_length) & (grid->cell_count - 1);
}

#endif
