#include "broad_phase.h"

#include <stdlib.h>

#include "grid_search.h"
#include "paths.h"
#include "scalar.h"

enum {
    USUAL_CLASSES = 2,
    USUAL_BOXES = 128
};

static const float SMALLEST_CLASS_PIXELS = 48;
static const float CLASS_RATIO = 4;

void broad_phase_init(struct broad_phase *phase) {
    phase->scan = scan_vectorised() ? scan_vectorised() : scan_portable;
}

void broad_phase_free(struct broad_phase *phase) {
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        for (int size = 0; size < SIZE_CLASSES; size++) {
            grid_free(&phase->grids[layer][size]);
        }
    }
    free(phase->found.items);
    free(phase->sorter.spare.items);
    free(phase->sorter.piles.items);
}

bool broad_phase_reserve(struct broad_phase *phase, int layer) {
    bool reserved = true;
    for (int size = 0; reserved && size < USUAL_CLASSES; size++) {
        reserved = grid_reserve(&phase->grids[layer][size], USUAL_BOXES);
    }
    return reserved;
}

static int size_class(rkt_box box) {
    const float side = max_float(box.max.x - box.min.x, box.max.y - box.min.y);
    int size = 0;
    float most = SMALLEST_CLASS_PIXELS;
    while (side > most && size < SIZE_CLASSES - 1) {
        most *= CLASS_RATIO;
        size++;
    }
    return size;
}

static bool add_entities(struct broad_phase *phase, const struct entity_store *store) {
    const struct body *bodies = store->bodies.items;
    const size_t count = store->bodies.count;
    for (uint32_t slot = 0; slot < count; slot++) {
        const struct body *body = &bodies[slot];
        if (body->life == LIFE_VACANT) {
            continue;
        }
        const rkt_box box = body->swept ? path_bounds(store, slot) : body_box(body);
        const int size = size_class(box);
        if (size >= phase->classes_used[body->layer]) {
            phase->classes_used[body->layer] = size + 1;
        }
        struct grid *grid = &phase->grids[body->layer][size];
        if (!ARRAY_PUSH(&grid->added, ((struct grid_entry){.box = box, .slot = slot}))) {
            return false;
        }
    }
    return true;
}

bool broad_phase_build(struct broad_phase *phase, const struct entity_store *store) {
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        phase->classes_used[layer] = 0;
    }
    phase->slots = (uint32_t)store->bodies.count;
    bool built = add_entities(phase, store);
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        for (int size = 0; size < phase->classes_used[layer]; size++) {
            built = grid_build(&phase->grids[layer][size]) && built;
        }
    }
    return built;
}

static pair turned(pair slots) {
    return pair_of(pair_b(slots), pair_a(slots));
}

static bool find_pairs(struct search search, const struct grid *a, const struct grid *b) {
    if (a == b) {
        return search_within(search, a);
    }
    /* The fewer do the looking. */
    if (a->count <= b->count) {
        return search_between(search, a, b);
    }
    const size_t first = search.found->count;
    const bool complete = search_between(search, b, a);
    for (size_t i = first; i < search.found->count; i++) {
        search.found->items[i] = turned(search.found->items[i]);
    }
    return complete;
}

static void put_lower_slots_first(pair *pairs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pairs[i] = turned(pairs[i]) < pairs[i] ? turned(pairs[i]) : pairs[i];
    }
}

const pair_list *broad_phase_pairs(struct broad_phase *phase, int layer_a, int layer_b,
                                   size_t limit) {
    const struct search search = {phase->scan, &phase->found, limit};
    const bool one_layer = layer_a == layer_b;
    phase->found.count = 0;
    for (int a = 0; a < phase->classes_used[layer_a]; a++) {
        for (int b = one_layer ? a : 0; b < phase->classes_used[layer_b]; b++) {
            if (!find_pairs(search, &phase->grids[layer_a][a], &phase->grids[layer_b][b])) {
                return NULL;
            }
        }
    }
    if (one_layer) {
        put_lower_slots_first(phase->found.items, phase->found.count);
    }
    return pairs_sort(&phase->found, &phase->sorter, phase->slots) ? &phase->found : NULL;
}
