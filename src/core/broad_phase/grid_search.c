#include "grid_search.h"

enum {
    BATCH_RUNS = 256,
    BATCH_TESTS = 16384, /* bounds the room that must be set aside for one batch's pairs */
    TESTS_PER_RUN = 12   /* starting a run takes about as long as this many tests */
};

static const float HARD_TESTS = 50; /* for each box */

/* Runs wait here until there are enough to be worth a call to the scan. */
struct batch {
    const struct search *search;
    struct scan_job job;
    bool failed;
    struct run runs[BATCH_RUNS + 4];
};

/* How far a batch has been filled. It is apart, and small, so that it can stay in registers. */
struct filling {
    struct run *next;
    size_t tests;
};

static void batch_start(struct batch *batch, const struct search *search, struct scan_job job) {
    batch->search = search;
    batch->job = job;
    batch->failed = false;
}

static bool scan_batch(struct batch *batch, struct filling filled) {
    const struct search *search = batch->search;
    pair_list *found = search->found;
    const size_t first = found->count;
    const size_t room = (filled.tests > BATCH_TESTS ? filled.tests : BATCH_TESTS) + SCAN_SLACK;
    if (batch->failed || !ARRAY_RESERVE(found, first + room)) {
        batch->failed = true;
        return false;
    }
    const pair *end = search->scan(&batch->job, batch->runs, (size_t)(filled.next - batch->runs),
                                   found->items + first);
    found->count = (size_t)(end - found->items);
    batch->failed =
        found->count > first && search->on_batch && !search->on_batch(found, first, search->user);
    return !batch->failed;
}

/* Until it is, it has room for four more runs. */
static inline bool is_full(const struct batch *batch, struct filling filled) {
    return filled.next >= batch->runs + BATCH_RUNS || filled.tests >= BATCH_TESTS;
}

static inline void add_run(struct filling *filled, uint32_t probe, uint32_t from, uint32_t to) {
    *filled->next = (struct run){probe, from, to};
    filled->next += from < to;
    filled->tests += to - from;
}

/* From the box `from` up to the cell `end`, which may have wrapped round to the table's start. */
static inline void add_cells(struct filling *filled, const struct grid *grid, uint32_t probe,
                             uint32_t from, uint32_t end) {
    if (end > grid->cell_count) {
        add_run(filled, probe, from, grid->count);
        from = 0;
        end -= grid->cell_count;
    }
    add_run(filled, probe, from, grid->cell_start[end]);
}

/* Each box looks only ahead: along its own row and, if it reaches that far, along the one below.
 * The boxes to its left and above look at it in their turn, so no pair is found twice.
 *
 *     . . . . .
 *     . . # # #
 *     # # # # #  */
static inline void add_cells_ahead(struct filling *filled, const struct grid *grid,
                                   uint32_t probe) {
    const rkt_box box = grid->filed.boxes[probe];
    const uint32_t row = (uint32_t)grid_row(grid, box.min.y);
    const uint32_t column = (uint32_t)grid_column(grid, box.min.x);
    const uint32_t columns = (uint32_t)grid_column(grid, box.max.x) - column + 1;
    const uint32_t cell = grid_cell(grid, column, row);
    add_cells(filled, grid, probe, probe + 1, cell + columns);

    const uint32_t behind = column - (uint32_t)grid_column(grid, box.min.x - grid->reach.x);
    const uint32_t below = (cell + grid->row_length - behind) & (grid->cell_count - 1);
    const uint32_t rows_below = (uint32_t)grid_row(grid, box.max.y) - row; /* 0 or 1 */
    add_cells(filled, grid, probe, grid->cell_start[below],
              below + (behind + columns) * rows_below);
}

bool search_within(const struct search *search, const struct grid *searched) {
    const struct grid grid = *searched; /* a copy, which the compiler can keep in registers */
    struct batch batch;
    batch_start(&batch, search, (struct scan_job){grid.filed, grid.filed, LOWER_FIRST});
    for (uint32_t i = 0; i < grid.count && !batch.failed;) {
        struct filling filled = {batch.runs, 0};
        for (; grid.cell_count == 1 && i < grid.count && !is_full(&batch, filled); i++) {
            add_run(&filled, i, i + 1, grid.count);
        }
        for (; i < grid.count && !is_full(&batch, filled); i++) {
            add_cells_ahead(&filled, &grid, i);
        }
        scan_batch(&batch, filled);
    }
    return !batch.failed;
}

static inline void scan_if_full(struct batch *batch, struct filling *filled) {
    if (is_full(batch, *filled)) {
        scan_batch(batch, *filled);
        *filled = (struct filling){batch->runs, 0};
    }
}

static inline void add_cover(struct batch *batch, struct filling *filled, const struct grid *grid,
                             uint32_t probe, struct cover cover) {
    for (uint32_t row = 0; row < cover.rows; row++) {
        scan_if_full(batch, filled);
        const uint32_t cell = cover_row_start(grid, cover, row);
        add_cells(filled, grid, probe, grid->cell_start[cell], cell + cover.columns);
    }
}

/* Roughly, in tests: what it would take for the boxes of one grid to look for those of another. */
static float effort(const struct grid *probes, const struct grid *targets) {
    float each = TESTS_PER_RUN + (float)targets->count;
    if (targets->cell_count > 1) {
        const rkt_vec area = rkt_add(probes->reach, targets->reach);
        const float columns = area.x * targets->cells_per_unit.x + 1;
        const float rows = area.y * targets->cells_per_unit.y + 1;
        each = min_float(each, rows * (TESTS_PER_RUN + columns));
    }
    return each * (float)probes->count;
}

bool search_between(const struct search *search, const struct grid *a, const struct grid *b) {
    const float efforts[] = {effort(a, b), effort(b, a)};
    const bool b_looks = efforts[1] < efforts[0];
    const struct grid *probes = b_looks ? b : a;
    const struct grid targets = b_looks ? *a : *b;
    const enum pair_order order = search->lower_first ? LOWER_FIRST
                                  : b_looks           ? TARGET_FIRST
                                                      : PROBE_FIRST;
    struct batch batch;
    batch_start(&batch, search, (struct scan_job){probes->filed, targets.filed, order});
    struct filling filled = {batch.runs, 0};

    /* Long boxes that lie across each other cover many cells, unless the two sets lie apart. */
    const bool is_hard = efforts[b_looks] > HARD_TESTS * (float)(a->count + b->count);
    const rkt_box bounds = is_hard ? grid_bounds(&targets) : (rkt_box){{0, 0}, {0, 0}};
    const rkt_box *boxes = probes->filed.boxes;
    const uint32_t count = probes->count;
    for (uint32_t i = 0; targets.cell_count == 1 && i < count && !batch.failed; i++) {
        scan_if_full(&batch, &filled);
        add_run(&filled, i, 0, targets.count);
    }
    for (uint32_t i = 0; targets.cell_count > 1 && i < count && !batch.failed; i++) {
        if (!is_hard || rkt_box_overlaps(boxes[i], bounds)) {
            add_cover(&batch, &filled, &targets, i, grid_cover(&targets, boxes[i]));
        }
    }
    return scan_batch(&batch, filled);
}
