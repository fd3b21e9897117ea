#include "grid.h"

#include <stdlib.h>
#include <string.h>

#include "scalar.h"

enum {
    FEW_BOXES = 48
};

void grid_free(struct grid *grid) {
    free(grid->added.items);
    free(grid->box_storage.items);
    free(grid->tag_storage.items);
    free(grid->cell_storage.items);
}

static uint32_t cells_for(size_t count) {
    uint32_t cells = 1;
    while (count > FEW_BOXES && (size_t)cells * 2 < count) {
        cells *= 2;
    }
    return cells;
}

bool grid_reserve(struct grid *grid, size_t count) {
    const size_t padded = count + SCAN_SLACK;
    if (!ARRAY_RESERVE(&grid->added, count) || !ARRAY_RESERVE(&grid->box_storage, padded) ||
        !ARRAY_RESERVE(&grid->tag_storage, padded) ||
        !ARRAY_RESERVE(&grid->cell_storage, cells_for(count) + 1)) {
        return false;
    }
    grid->filed = (struct box_list){grid->box_storage.items, grid->tag_storage.items};
    grid->cell_start = grid->cell_storage.items;
    return true;
}

static void choose_cells(struct grid *grid) {
    rkt_vec biggest = {1, 1};
    for (size_t i = 0; i < grid->count; i++) {
        const rkt_box box = grid->added.items[i].box;
        biggest.x = max_float(biggest.x, box.max.x - box.min.x);
        biggest.y = max_float(biggest.y, box.max.y - box.min.y);
    }
    /* A hair bigger still, because those subtractions may have rounded down. Rows are twice as tall
     * as they need be, so that most boxes lie within one, and a search has fewer to look along. */
    grid->columns_per_pixel = 0.99999 / (double)biggest.x;
    grid->rows_per_pixel = 0.5 / (double)biggest.y;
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
        entries[i].tag.cell = grid_cell_at(&fixed, entries[i].box.min);
        start[entries[i].tag.cell]++;
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= fixed.cell_count; cell++) {
        total += start[cell];
        start[cell] = total;
    }
    for (size_t i = 0; i < fixed.count; i++) {
        const struct grid_entry entry = entries[i];
        const uint32_t place = --start[entry.tag.cell];
        fixed.filed.boxes[place] = entry.box;
        fixed.filed.tags[place] = entry.tag;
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
