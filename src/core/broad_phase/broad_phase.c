#include "broad_phase.h"

#include <stdlib.h>

#include "pieces.h"
#include "sweep.h"

enum {
    REVIEW_TICKS = 32 /* a body falls asleep when it has stood still for one or two of these */
};

void broad_phase_init(struct broad_phase *phase) {
    phase->scan = scan_vectorised() ? scan_vectorised() : scan_portable;
}

void broad_phase_free(struct broad_phase *phase) {
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        layer_free(&phase->layers[layer]);
    }
    free(phase->history.boxes.items);
    free(phase->entries.items);
    grid_free(&phase->unsorted);
    free(phase->sieve.marks.items);
    free(phase->found.items);
}

bool broad_phase_reserve(struct broad_phase *phase, int layer) {
    return layer_reserve(&phase->layers[layer]) && ARRAY_RESERVE(&phase->entries, 1) &&
           grid_reserve(&phase->unsorted, 1) && ARRAY_RESERVE(&phase->found, 1);
}

bool broad_phase_make_room(struct broad_phase *phase, int layer) {
    return layer_make_room(&phase->layers[layer]);
}

void broad_phase_add(struct broad_phase *phase, struct entity_store *store, uint32_t slot) {
    layer_add(&phase->layers[store->bodies.items[slot].layer], store, slot);
}

void broad_phase_remove(struct broad_phase *phase, struct entity_store *store, uint32_t slot) {
    history_forget_slot(&phase->history, slot);
    layer_remove(&phase->layers[store->bodies.items[slot].layer], store, slot);
}

void broad_phase_wake(struct broad_phase *phase, struct entity_store *store, uint32_t slot) {
    layer_wake(&phase->layers[store->bodies.items[slot].layer], store, slot);
}

void broad_phase_end_tick(struct broad_phase *phase, struct entity_store *store, uint32_t tick) {
    history_end_tick(&phase->history);
    for (struct collision_layer *layer = phase->layers; layer < phase->layers + RKT_MAX_LAYERS;
         layer++) {
        if (paths_restart(store, layer->swept.items, layer->swept.count)) {
            layer->is_filed = false;
        }
        if (tick % REVIEW_TICKS == 0) {
            layer_review(layer, store, &phase->entries, REVIEW_TICKS);
            phase->piece_length = 0;
        }
    }
}

static bool list_plain(entry_list *entries, const struct entity_store *store, const uint32_t *slots,
                       size_t count) {
    if (!ARRAY_RESERVE(entries, entries->count + count)) {
        return false;
    }
    const struct body *bodies = store->bodies.items;
    struct grid_entry *added = entries->items + entries->count;
    for (size_t i = 0; i < count; i++) {
        added[i].box = body_box(&bodies[slots[i]]);
        added[i].slot = slots[i];
    }
    entries->count += count;
    return true;
}

bool broad_phase_list(struct broad_phase *phase, const struct entity_store *store,
                      const uint32_t *slots, size_t count) {
    if (count == 0) {
        return true;
    }
    if (!store->bodies.items[slots[0]].swept) {
        return list_plain(&phase->entries, store, slots, count);
    }
    if (phase->piece_length == 0) {
        phase->piece_length = pieces_length(store);
    }
    return pieces_add(&phase->entries, store, slots, count, phase->piece_length);
}

/* A layer is filed when it is first needed, so one that nobody asks about costs nothing. */
bool broad_phase_file(struct broad_phase *phase, const struct entity_store *store,
                      struct collision_layer *layer) {
    if (layer->is_filed) {
        return true;
    }
    phase->entries.count = 0;
    if (!broad_phase_list(phase, store, layer->plain.items, layer->plain.count) ||
        !broad_phase_list(phase, store, layer->swept.items, layer->swept.count)) {
        return false;
    }
    layer->has_pieces = phase->entries.count > layer->plain.count + layer->swept.count;
    layer->is_filed = grid_stack_file(&layer->awake, &phase->entries);
    layer->walks = 0;
    return layer->is_filed;
}
