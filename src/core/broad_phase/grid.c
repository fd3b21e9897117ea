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

enum {
    BATCH_RUNS = 256,
    BATCH_TESTS = 16384 /* bounds the room that must be set aside for one batch's pairs */
};

/* Runs wait here until there are enough to be worth a call to the scan. */
struct batch {
    struct search search;
    struct box_list probes;
    struct grid targets; /* a copy, which the compiler can keep in registers */
    size_t count;
    size_t tests;
    bool failed;
    struct run *runs;
};

static bool scan_runs(struct batch batch) {
    pair_list *found = batch.search.found;
    const size_t room = (batch.tests > BATCH_TESTS ? batch.tests : BATCH_TESTS) + SCAN_SLACK;
    if (batch.failed || !ARRAY_RESERVE(found, found->count + room)) {
        return false;
    }
    pair *first = found->items + found->count;
    const pair *end =
        batch.search.scan(batch.probes, batch.targets.filed, batch.runs, batch.count, first);
    if (batch.search.filter) {
        end = batch.search.filter(first, end, batch.search.user);
    }
    found->count = (size_t)(end - found->items);
    return found->count <= batch.search.limit;
}

static inline void add_run(struct batch *batch, uint32_t probe, uint32_t from, uint32_t to) {
    batch->runs[batch->count] = (struct run){probe, from, to};
    batch->count += from < to;
    batch->tests += to - from;
}

/* Afterwards there is room for four more runs. */
static inline void scan_if_full(struct batch *batch) {
    if (batch->count + 4 > BATCH_RUNS || batch->tests >= BATCH_TESTS) {
        batch->failed = !scan_runs(*batch);
        batch->count = batch->tests = 0;
    }
}

/* From the box `from` up to the cell `end`, which may have wrapped round to the table's start. */
static inline void add_cells(struct batch *batch, uint32_t probe, uint32_t from, uint32_t end) {
    const struct grid *grid = &batch->targets;
    if (end > grid->cell_count) {
        add_run(batch, probe, from, grid->count);
        from = 0;
        end -= grid->cell_count;
    }
    add_run(batch, probe, from, grid->cell_start[end]);
}

/* Each box looks only ahead: at the rest of its own cell, the next, and if it reaches that far,
 * the three below. The other four neighbours look at it in their turn, so no pair is found twice.
 *
 *     . . .
 *     . # #
 *     # # #  */
bool search_within(struct search search, const struct grid *searched) {
    struct run runs[BATCH_RUNS];
    struct batch batch = {
        .search = search, .probes = searched->filed, .targets = *searched, .runs = runs};
    const struct grid *grid = &batch.targets;
    for (uint32_t i = 0; i < grid->count && !batch.failed; i++) {
        scan_if_full(&batch);
        if (grid->cell_count == 1) {
            add_run(&batch, i, i + 1, grid->count);
            continue;
        }
        const uint32_t cell = grid->filed.tags[i].cell;
        const uint32_t below = (cell + grid->row_length - 1) & (grid->cell_count - 1);
        add_cells(&batch, i, i + 1, cell + 2);
        const rkt_box box = grid->filed.boxes[i];
        const bool reaches_below = grid_row(grid, box.max.y) != grid_row(grid, box.min.y);
        add_cells(&batch, i, grid->cell_start[below], below + 3 * reaches_below);
    }
    return scan_runs(batch);
}

/* The cells that the probe covers, and those to its left and above whose boxes may reach it. */
static inline void add_covered_cells(struct batch *batch, uint32_t probe) {
    const struct grid *grid = &batch->targets;
    const rkt_box box = batch->probes.boxes[probe];
    const int32_t left = grid_column(grid, box.min.x) - 1;
    const int32_t top = grid_highest_row_reaching(grid, box.min.y);
    const uint32_t columns = (uint32_t)(grid_column(grid, box.max.x) - left) + 1;
    const uint32_t rows = (uint32_t)(grid_row(grid, box.max.y) - top) + 1;
    if (columns > grid->row_length || (uint64_t)rows * grid->row_length > grid->cell_count) {
        add_run(batch, probe, 0, grid->count); /* so big that it would wrap round onto itself */
        return;
    }
    for (uint32_t row = 0; row < rows; row++) {
        scan_if_full(batch);
        const uint32_t first = grid_cell(grid, left, top + (int32_t)row);
        add_cells(batch, probe, grid->cell_start[first], first + columns);
    }
}

bool search_between(struct search search, const struct grid *probes, const struct grid *targets) {
    struct run runs[BATCH_RUNS];
    struct batch batch = {
        .search = search, .probes = probes->filed, .targets = *targets, .runs = runs};
    for (uint32_t i = 0; i < probes->count && !batch.failed; i++) {
        scan_if_full(&batch);
        if (targets->cell_count == 1) {
            add_run(&batch, i, 0, targets->count);
        } else {
            add_covered_cells(&batch, i);
        }
    }
    return scan_runs(batch);
}
