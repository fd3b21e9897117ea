#include "grid.h"

#include <stdlib.h>
#include <string.h>

#include "scalar.h"

enum {
    FEW_BOXES = 48
};

void grid_free(struct grid *grid) {
    free(grid->added.items);
    free(grid->edge_storage.items);
    free(grid->index_storage.items);
}

static uint32_t cells_for(size_t count) {
    uint32_t cells = 1;
    while (count > FEW_BOXES && cells < count) {
        cells *= 2;
    }
    return cells;
}

bool grid_reserve(struct grid *grid, size_t count) {
    const size_t column = count + SCAN_SLACK;
    if (!ARRAY_RESERVE(&grid->added, count) || !ARRAY_RESERVE(&grid->edge_storage, 4 * column) ||
        !ARRAY_RESERVE(&grid->index_storage, 2 * column + cells_for(count) + 1)) {
        return false;
    }
    float *edges = grid->edge_storage.items;
    uint32_t *indexes = grid->index_storage.items;
    grid->filed = (struct box_columns){edges, edges + column, edges + 2 * column,
                                       edges + 3 * column, indexes};
    grid->filed_cell = indexes + column;
    grid->cell_start = indexes + 2 * column;
    return true;
}

static void choose_cells(struct grid *grid) {
    rkt_vec biggest = {1, 1};
    for (size_t i = 0; i < grid->count; i++) {
        const rkt_box box = grid->added.items[i].box;
        biggest.x = max_float(biggest.x, box.max.x - box.min.x);
        biggest.y = max_float(biggest.y, box.max.y - box.min.y);
    }
    /* A hair bigger still, because those subtractions may have rounded down. */
    grid->columns_per_pixel = 0.99999 / (double)biggest.x;
    grid->rows_per_pixel = 0.99999 / (double)biggest.y;
    grid->cell_count = cells_for(grid->count);

    /* With an odd length, a world that is one tall corridor still reaches every cell. */
    grid->row_length = (uint32_t)sqrtf((float)grid->cell_count) | 1;
}

/* A counting sort: count the boxes in each cell, add the counts up to find where each cell ends,
 * and then fill every cell from its end, which leaves its number pointing at its start. */
static void file_boxes(struct grid *grid) {
    const struct grid fixed = *grid; /* a copy, which the compiler knows that we don't write to */
    struct grid_entry *entries = fixed.added.items;
    uint32_t *start = fixed.cell_start;

    memset(start, 0, (fixed.cell_count + 1) * sizeof *start);
    for (size_t i = 0; i < fixed.count; i++) {
        const rkt_vec corner = entries[i].box.min;
        entries[i].cell =
            grid_cell(&fixed, grid_column(&fixed, corner.x), grid_row(&fixed, corner.y));
        start[entries[i].cell]++;
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= fixed.cell_count; cell++) {
        total += start[cell];
        start[cell] = total;
    }
    for (size_t i = 0; i < fixed.count; i++) {
        const struct grid_entry entry = entries[i];
        const uint32_t place = --start[entry.cell];
        fixed.filed.left[place] = entry.box.min.x;
        fixed.filed.top[place] = entry.box.min.y;
        fixed.filed.right[place] = entry.box.max.x;
        fixed.filed.bottom[place] = entry.box.max.y;
        fixed.filed.slot[place] = entry.slot;
        fixed.filed_cell[place] = entry.cell;
    }
}

bool grid_build(struct grid *grid) {
    grid->count = (uint32_t)grid->added.count;
    grid->added.count = 0;
    if (!grid_reserve(grid, grid->count)) {
        return false;
    }
    choose_cells(grid);
    file_boxes(grid);
    return true;
}
