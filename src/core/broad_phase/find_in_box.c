/* broad_phase_find: who is in this box just now? */
#include "broad_phase.h"

enum {
    MOST_WALKS = 8 /* filing a layer costs about as much as so many looks at all of it */
};

struct query {
    const struct body *bodies;
    rkt_box area;
    rkt_id *ids;
    size_t count, room;
};

static void try_slots(struct query *query, const uint32_t *slots, size_t count) {
    for (size_t i = 0; i < count && query->count < query->room; i++) {
        const struct body *body = &query->bodies[slots[i]];
        query->ids[query->count] = body->id;
        query->count += boxes_overlap(body_box(body), query->area);
    }
}

static void try_filed(struct query *query, const struct grid *grid, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        if (boxes_overlap(grid->filed.boxes[i], query->area) && grid->filed.slots[i] != NO_SLOT) {
            try_slots(query, &grid->filed.slots[i], 1);
        }
    }
}

static void try_stack(struct query *query, const struct grid_stack *stack) {
    for (const struct grid *grid = stack->grids; grid < stack->grids + stack->grid_count; grid++) {
        if (grid->cell_count == 1) {
            try_filed(query, grid, 0, grid->count);
            continue;
        }
        const struct cover cover = grid_cover(grid, query->area);
        for (uint32_t row = 0; row < cover.rows; row++) {
            const uint32_t cell = cover_row_start(grid, cover, row);
            const uint32_t end = cell + cover.columns;
            const bool wraps = end > grid->cell_count;
            try_filed(query, grid, grid->cell_start[cell],
                      wraps ? grid->count : grid->cell_start[end]);
            try_filed(query, grid, 0, wraps ? grid->cell_start[end - grid->cell_count] : 0);
        }
    }
}

/* A callback may move things between one query and the next. So until a layer has had enough
 * queries to pay for filing it again, they walk through all of it that is awake. */
size_t broad_phase_find(struct broad_phase *phase, const struct entity_store *store, int layer,
                        rkt_box area, rkt_id *ids, size_t room) {
    struct collision_layer *asked = &phase->layers[layer];
    struct query query = {store->bodies.items, area, NULL, 0, room};
    query.ids = ids;
    const bool many = asked->plain.count + asked->swept.count > FEW_BOXES;
    if (many && !asked->is_filed && ++asked->walks > MOST_WALKS) {
        broad_phase_file(phase, store, asked);
    }
    if (many && asked->is_filed && !asked->has_pieces) {
        try_stack(&query, &asked->awake);
    } else {
        try_slots(&query, asked->plain.items, asked->plain.count);
        try_slots(&query, asked->swept.items, asked->swept.count);
    }
    try_stack(&query, &asked->asleep);
    return query.count;
}
