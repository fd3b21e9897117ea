#include "grid.h"

#include <stdlib.h>
#include <string.h>

/* A cell is half as wide as the room and twice as tall. So most boxes lie within one row, and a
 * search has fewer rows to look along. */
static const rkt_vec CELLS_PER_ROOM = {2, 0.5F};

static const float SMALLEST_ROOM = 1e-9F;  /* any smaller, and a column's number might overflow */
static const float A_HAIR_MORE = 1.00001F; /* because a box's size may have been rounded down */

static uint32_t cells_for(size_t count) {
    uint32_t cells = FEWEST_CELLS;
    while (cells < count) {
        cells *= 2;
    }
    return cells;
}

void grid_free(struct grid *grid) {
    free(grid->box_storage.items);
    free(grid->slot_storage.items);
    free(grid->cell_storage.items);
    free(grid->entry_cells.items);
}

/* One more cell takes the boxes that are too big. */
bool grid_reserve(struct grid *grid, size_t count) {
    const bool reserved = ARRAY_RESERVE(&grid->entry_cells, count) &&
                          ARRAY_RESERVE(&grid->box_storage, count + SCAN_SLACK) &&
                          ARRAY_RESERVE(&grid->slot_storage, count + SCAN_SLACK) &&
                          ARRAY_RESERVE(&grid->cell_storage, (size_t)cells_for(count) + 1);
    grid->filed = (struct box_list){grid->box_storage.items, grid->slot_storage.items};
    grid->cell_start = grid->cell_storage.items;
    return reserved;
}

void grid_set_room(struct grid *grid, rkt_vec room, rkt_vec biggest) {
    grid->room = bigger_of(room, rkt_xy(SMALLEST_ROOM, SMALLEST_ROOM));
    grid->cells_per_unit = rkt_xy(CELLS_PER_ROOM.x / grid->room.x, CELLS_PER_ROOM.y / grid->room.y);
    grid->biggest = smaller_of(biggest, grid->room);
    grid->reach = rkt_scale(grid->biggest, A_HAIR_MORE);
}

float grid_count(struct grid *counted, const struct grid_entry *entries, size_t count) {
    struct grid grid = *counted; /* a copy, which the compiler can keep in registers */
    grid.cell_count = cells_for(count);
    /* With an odd length, a world that is one tall corridor still reaches every cell. */
    grid.row_length = (uint32_t)(2 * sqrtf((float)grid.cell_count)) | 1;
    memset(grid.cell_start, 0, (grid.cell_count + 1) * sizeof *grid.cell_start);

    uint64_t sharing = 0; /* pairs of boxes in one cell */
    for (size_t i = 0; i < count; i++) {
        const rkt_box box = entries[i].box;
        uint32_t cell = grid.cell_count;
        if (box_size(box).x <= grid.biggest.x && box_size(box).y <= grid.biggest.y) {
            cell = grid_cell(&grid, grid_column(&grid, box.min.x), grid_row(&grid, box.min.y));
            sharing += grid.cell_start[cell];
        }
        grid.entry_cells.items[i] = cell;
        grid.cell_start[cell]++;
    }
    grid.count = (uint32_t)count - grid.cell_start[grid.cell_count];
    *counted = grid;
    return grid.count ? 2 * (float)sharing / (float)grid.count : 0;
}

/* Adds the counts up to find where each cell ends, and then fills every cell from its end, which
 * leaves its number pointing at its start. Only the entries' indexes are dealt out, since they are
 * small enough to stay in the processor's cache. The boxes follow in order. */
void grid_file(struct grid *grid, const struct grid_entry *entries, size_t count) {
    uint32_t *start = grid->cell_start;
    const size_t last_cell = grid->cell_count;
    const struct box_list filed = grid->filed;
    const uint32_t *cells = grid->entry_cells.items;
    memset(filed.slots, 0, count * sizeof *filed.slots); /* only to bring them into the cache */
    uint32_t total = 0;
    for (size_t cell = 0; cell <= last_cell; cell++) {
        total += start[cell];
        start[cell] = total;
    }
    for (size_t i = 0; i < count; i++) {
        filed.slots[--start[cells[i]]] = (uint32_t)i;
    }
    for (size_t i = 0; i < count; i++) {
        const struct grid_entry *entry = &entries[filed.slots[i]];
        filed.boxes[i] = entry->box;
        filed.slots[i] = entry->slot;
    }
}

void grid_list(struct grid *grid, const struct grid_entry *entries, size_t count) {
    const struct box_list filed = grid->filed;
    rkt_vec biggest = {0, 0};
    for (size_t i = 0; i < count; i++) {
        filed.boxes[i] = entries[i].box;
        filed.slots[i] = entries[i].slot;
        biggest = bigger_of(biggest, box_size(entries[i].box));
    }
    grid_set_room(grid, biggest, biggest);
    grid->count = (uint32_t)count;
    grid->cell_count = 1;
}

rkt_box grid_bounds(const struct grid *grid) {
    rkt_box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < grid->count; i++) {
        bounds = box_round_both(bounds, grid->filed.boxes[i]);
    }
    return bounds;
}
