/* broad_phase_find: who is in this box just now? */
#include "broad_phase.h"

enum {
    /* Filing a layer costs about as much as so many walks through all of it. */
    WALKS_TO_LIST = 1,
    WALKS_TO_SORT = 8,
    AT_A_TIME = 64 /* boxes, so that their pairs fit on the stack */
};

struct query {
    const struct body *bodies;
    scan_fn *scan;
    rkt_box area;
    rkt_id *ids;
    size_t count, room;
};

static inline void try_slot(struct query *query, uint32_t slot) {
    if (query->count < query->room) {
        query->ids[query->count] = query->bodies[slot].id;
        query->count += boxes_overlap(body_box(&query->bodies[slot]), query->area);
    }
}

static void try_list(struct query *query, const slot_list *slots) {
    for (size_t i = 0; i < slots->count; i++) {
        try_slot(query, slots->items[i]);
    }
}

/* What is filed may be the box round a path, so each body that the scan finds is tried itself. */
static inline void try_filed(struct query *query, const struct grid *grid, uint32_t from,
                             uint32_t to) {
    const struct scan_job job = {{&query->area, &(uint32_t){0}}, grid->filed, PROBE_FIRST};
    for (; from < to; from += AT_A_TIME) {
        pair found[AT_A_TIME + SCAN_SLACK];
        const struct run run = {0, from, to - from < AT_A_TIME ? to : from + AT_A_TIME};
        const pair *end = query->scan(&job, &run, 1, found);
        for (const pair *each = found; each < end; each++) {
            if (pair_b(*each) != NO_SLOT) {
                try_slot(query, pair_b(*each));
            }
        }
    }
}

static void try_cells(struct query *query, const struct grid *grid) {
    const struct cover cover = grid_cover(grid, query->area);
    for (uint32_t row = 0; row < cover.rows; row++) {
        const uint32_t cell = cover_row_start(grid, cover, row);
        const uint32_t end = cell + cover.columns;
        if (end > grid->cell_count) { /* it wraps round to the table's start */
            try_filed(query, grid, grid->cell_start[cell], grid->count);
            try_filed(query, grid, 0, grid->cell_start[end - grid->cell_count]);
        } else {
            try_filed(query, grid, grid->cell_start[cell], grid->cell_start[end]);
        }
    }
}

static inline void try_stack(struct query *query, const struct grid_stack *stack) {
    for (const struct grid *grid = stack->grids; grid < stack->grids + stack->grid_count; grid++) {
        if (grid->count <= AT_A_TIME) {
            try_filed(query, grid, 0, grid->count);
        } else {
            try_cells(query, grid);
        }
    }
}

/* A callback may move things between one query and the next. So until a layer has had enough
 * queries to pay for filing it again, they walk through all of it that is awake. */
size_t broad_phase_find(struct broad_phase *phase, const struct entity_store *store, int layer,
                        rkt_box area, rkt_id *ids, size_t room) {
    struct collision_layer *asked = &phase->layers[layer];
    if (layer_count(asked) == 0 || !(area.min.x <= area.max.x && area.min.y <= area.max.y)) {
        return 0;
    }
    struct query query = {store->bodies.items, phase->scan, area, NULL, 0, room};
    query.ids = ids;
    const bool few = asked->plain.count + asked->swept.count <= FEW_BOXES;
    if (!asked->is_filed && ++asked->walks > (few ? WALKS_TO_LIST : WALKS_TO_SORT)) {
        broad_phase_file(phase, store, asked);
    }
    if (asked->is_filed && !asked->has_pieces) {
        try_stack(&query, &asked->awake);
    } else {
        try_list(&query, &asked->plain);
        try_list(&query, &asked->swept);
    }
    try_stack(&query, &asked->asleep);
    return query.count;
}
