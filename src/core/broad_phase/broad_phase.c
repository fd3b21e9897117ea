#include "broad_phase.h"

#include <stdlib.h>

#include "grid.h"
#include "scalar.h"
#include "sweep.h"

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
    free(phase->sieve.marks.items);
    free(phase->found.items);
    free(phase->sorter.spare.items);
    free(phase->sorter.piles.items);
}

void broad_phase_join(struct broad_phase *phase, int layer_a, int layer_b) {
    phase->partners[layer_a] |= 1U << layer_b;
    phase->partners[layer_b] |= 1U << layer_a;
}

bool broad_phase_reserve(struct broad_phase *phase, int layer) {
    bool reserved = true;
    for (int size = 0; reserved && size < USUAL_CLASSES; size++) {
        reserved = grid_reserve(&phase->grids[layer][size], USUAL_BOXES);
    }
    return reserved;
}

uint8_t broad_phase_size_class(rkt_vec size) {
    const float side = max_float(size.x, size.y);
    uint8_t size_class = 0;
    float most = SMALLEST_CLASS_PIXELS;
    while (side > most && size_class < SIZE_CLASSES - 1) {
        most *= CLASS_RATIO;
        size_class++;
    }
    return size_class;
}

static bool are_alike(const struct body *a, const struct body *b) {
    return a->life == b->life && a->layer == b->layer && a->swept == b->swept &&
           a->size_class == b->size_class;
}

/* Adds the unswept body in `slot`, and those like it that follow as far as there is room. Bodies
 * tend to come in such stretches, and this finds their grid once. Returns the slot after them. */
static uint32_t add_stretch(struct grid *grid, const struct body *bodies, uint32_t slot,
                            uint32_t slots) {
    const struct body first = bodies[slot];
    const size_t room = grid->added.capacity - grid->added.count;
    const uint32_t end = room < slots - slot ? slot + (uint32_t)room : slots;
    struct grid_entry *entry = &grid->added.items[grid->added.count];
    do {
        entry->box = body_box(&bodies[slot]);
        entry->tag.slot = slot;
        entry++;
    } while (++slot < end && are_alike(&bodies[slot], &first));
    grid->added.count = (size_t)(entry - grid->added.items);
    return slot;
}

static bool add_entities(struct broad_phase *phase, const struct entity_store *store) {
    for (uint32_t slot = 0; slot < phase->slots;) {
        const struct body *body = &store->bodies.items[slot];
        if (body->life == LIFE_VACANT) {
            slot++;
            continue;
        }
        const rkt_box path = body->swept ? path_bounds(store, slot) : body_box(body);
        const int size =
            body->swept ? broad_phase_size_class(rkt_sub(path.max, path.min)) : body->size_class;
        struct grid *grid = &phase->grids[body->layer][size];
        if (!ARRAY_RESERVE(&grid->added, grid->added.count + 1)) {
            return false;
        }
        if (body->swept) {
            grid->added.items[grid->added.count++] = (struct grid_entry){path, {.slot = slot++}};
        } else {
            slot = add_stretch(grid, store->bodies.items, slot, phase->slots);
        }
    }
    return true;
}

/* The sieve is for small boxes, of which this layer has many and its partners few. */
static bool is_crowd(const struct broad_phase *phase, int layer) {
    const size_t count = phase->grids[layer][0].added.count;
    size_t others = 0;
    for (int other = 0; sieve_pays(count, others) && other < RKT_MAX_LAYERS; other++) {
        if (!(phase->partners[layer] >> other & 1)) {
            continue;
        }
        others += phase->grids[other][0].added.count;
        for (int size = 1; size < SIZE_CLASSES; size++) {
            if (phase->grids[other][size].added.count > 0) {
                return false;
            }
        }
    }
    return sieve_pays(count, others);
}

static bool thin_out(struct broad_phase *phase, int layer) {
    struct grid *crowd = &phase->grids[layer][0];
    if (!sieve_reset(&phase->sieve, crowd->added.count)) {
        return false;
    }
    for (int other = 0; other < RKT_MAX_LAYERS; other++) {
        if (phase->partners[layer] >> other & 1) {
            sieve_mark(&phase->sieve, &phase->grids[other][0]);
        }
    }
    sieve_sift(&phase->sieve, crowd);
    return true;
}

bool broad_phase_build(struct broad_phase *phase, const struct entity_store *store) {
    phase->slots = (uint32_t)store->bodies.count;
    bool built = add_entities(phase, store);
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        built = built && (!is_crowd(phase, layer) || thin_out(phase, layer));
    }
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        int used = SIZE_CLASSES;
        while (used > 0 && phase->grids[layer][used - 1].added.count == 0) {
            used--;
        }
        phase->classes_used[layer] = used;
        for (int size = 0; size < used; size++) {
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

/* The box round a long diagonal path holds far more than the path meets. */
static pair *keep_those_that_meet(pair *pairs, const pair *end, const void *user) {
    const struct entity_store *store = user;
    pair *kept = pairs;
    for (const pair *each = pairs; each < end; each++) {
        const uint32_t a = pair_a(*each);
        const uint32_t b = pair_b(*each);
        const struct body *bodies = store->bodies.items;
        rkt_touch touch;
        if (rkt_box_overlaps(body_box(&bodies[a]), body_box(&bodies[b])) ||
            paths_meet(store, a, b, &touch)) {
            *kept++ = *each;
        }
    }
    return kept;
}

const pair_list *broad_phase_pairs(struct broad_phase *phase, const struct entity_store *store,
                                   int layer_a, int layer_b, size_t limit) {
    const bool sweeps = store->swept_in_layer[layer_a] + store->swept_in_layer[layer_b] > 0;
    const struct search search = {phase->scan, &phase->found, limit,
                                  sweeps ? keep_those_that_meet : NULL, store};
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
