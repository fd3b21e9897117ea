#include "broad_phase.h"

#include <stdlib.h>

#include "paths.h"
#include "scalar.h"

static const float SMALLEST_CLASS_PIXELS = 48;
static const float CLASS_RATIO = 4;

void broad_phase_free(struct broad_phase *self) {
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        for (int size = 0; size < SIZE_CLASSES; size++) {
            grid_free(&self->grids[layer][size]);
        }
    }
    free(self->found.items);
    free(self->scratch.items);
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

bool broad_phase_build(struct broad_phase *self, const struct entity_store *store) {
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        for (int size = 0; size < SIZE_CLASSES; size++) {
            self->grids[layer][size].added.count = self->grids[layer][size].filed.count = 0;
        }
    }
    self->slots = (uint32_t)store->bodies.count;
    for (uint32_t slot = 0; slot < self->slots; slot++) {
        const struct body *each = &store->bodies.items[slot];
        if (each->life == LIFE_VACANT) {
            continue;
        }
        const struct grid_entry entry = {each->swept ? path_bounds(store, slot) : body_box(each),
                                         slot};
        struct grid *home = &self->grids[each->layer][size_class(entry.box)];
        if (!ARRAY_PUSH(&home->added, entry)) {
            return false;
        }
    }
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        for (int size = 0; size < SIZE_CLASSES; size++) {
            struct grid *each = &self->grids[layer][size];
            if (each->added.count > 0 && !grid_build(each)) {
                return false;
            }
        }
    }
    return true;
}

static void put_lower_slots_first(pair_list *pairs) {
    for (size_t i = 0; i < pairs->count; i++) {
        const pair turned = pair_of(pair_b(pairs->items[i]), pair_a(pairs->items[i]));
        pairs->items[i] = turned < pairs->items[i] ? turned : pairs->items[i];
    }
}

const pair_list *broad_phase_pairs(struct broad_phase *self, int layer_a, int layer_b,
                                   size_t limit) {
    self->found.count = 0;
    for (int size_a = 0; size_a < SIZE_CLASSES; size_a++) {
        const struct grid *a = &self->grids[layer_a][size_a];
        for (int size_b = layer_a == layer_b ? size_a : 0; a->filed.count && size_b < SIZE_CLASSES;
             size_b++) {
            const struct grid *b = &self->grids[layer_b][size_b];
            if (b->filed.count > 0 && !(a == b ? grid_pairs_within(a, &self->found, limit)
                                               : grid_pairs_between(a, b, &self->found, limit))) {
                return NULL;
            }
        }
    }
    if (layer_a == layer_b) {
        put_lower_slots_first(&self->found);
    }
    return pairs_sort(&self->found, &self->scratch, self->slots) ? &self->found : NULL;
}
