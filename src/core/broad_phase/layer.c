#include "layer.h"

#include <stdlib.h>

enum {
    FEWEST_SLEEPERS = 32 /* fewer are quicker to file than to search for separately */
};

void layer_free(struct collision_layer *layer) {
    free(layer->plain.items);
    free(layer->swept.items);
    grid_stack_free(&layer->awake);
    grid_stack_free(&layer->asleep);
}

bool layer_reserve(struct collision_layer *layer) {
    return layer_make_room(layer) && grid_stack_reserve(&layer->awake) &&
           grid_stack_reserve(&layer->asleep);
}

bool layer_make_room(struct collision_layer *layer) {
    return ARRAY_RESERVE(&layer->plain, layer_count(layer) + 1) &&
           ARRAY_RESERVE(&layer->swept, layer_count(layer) + 1);
}

/* An entity's `place` is its index in its list while it is awake. Asleep, it is the index in its
 * grid times MOST_GRIDS, plus which grid that is. */

static slot_list *list_for(struct collision_layer *layer, const struct body *body) {
    return body->swept ? &layer->swept : &layer->plain;
}

static void join_the_awake(struct collision_layer *layer, struct entity_store *store,
                           uint32_t slot) {
    const struct body *body = &store->bodies.items[slot];
    slot_list *list = list_for(layer, body);
    store->entities.items[slot].place = (uint32_t)list->count;
    list->items[list->count++] = slot;
    if (!body->swept) {
        layer->biggest_plain = bigger_of(layer->biggest_plain, rkt_scale(body->half_size, 2));
    }
    layer->is_filed = false;
}

void layer_add(struct collision_layer *layer, struct entity_store *store, uint32_t slot) {
    store->bodies.items[slot].rest = REST_MOVING;
    join_the_awake(layer, store, slot);
}

void layer_remove(struct collision_layer *layer, struct entity_store *store, uint32_t slot) {
    const struct body *body = &store->bodies.items[slot];
    const uint32_t place = store->entities.items[slot].place;
    if (body->rest == REST_ASLEEP) {
        layer->asleep.grids[place % MOST_GRIDS].filed.slots[place / MOST_GRIDS] = NO_SLOT;
        layer->sleeper_count--;
        layer->woken++;
        return;
    }
    slot_list *list = list_for(layer, body);
    list->items[place] = list->items[--list->count];
    store->entities.items[list->items[place]].place = place;
    layer->is_filed = false;
}

void layer_wake(struct collision_layer *layer, struct entity_store *store, uint32_t slot) {
    if (store->bodies.items[slot].rest == REST_ASLEEP) {
        layer_remove(layer, store, slot);
        join_the_awake(layer, store, slot);
    }
    store->bodies.items[slot].rest = REST_MOVING;
}

static void add_entry(entry_list *entries, const struct entity_store *store, uint32_t slot) {
    entries->items[entries->count++] =
        (struct grid_entry){.box = body_box(&store->bodies.items[slot]), .slot = slot};
}

static size_t count_drowsy(const slot_list *list, const struct entity_store *store) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += store->bodies.items[list->items[i]].rest == REST_DROWSY;
    }
    return count;
}

static void add_drowsy(entry_list *entries, const slot_list *list,
                       const struct entity_store *store) {
    for (size_t i = 0; i < list->count; i++) {
        if (store->bodies.items[list->items[i]].rest == REST_DROWSY) {
            add_entry(entries, store, list->items[i]);
        }
    }
}

/* Every sleeper is woken, and left drowsy. So if memory then runs out, nobody is lost. */
static void rouse_sleepers(struct collision_layer *layer, struct entity_store *store) {
    for (int level = 0; level < layer->asleep.grid_count; level++) {
        const struct grid *grid = &layer->asleep.grids[level];
        for (uint32_t i = 0; i < grid->count; i++) {
            if (grid->filed.slots[i] != NO_SLOT) {
                join_the_awake(layer, store, grid->filed.slots[i]);
                store->bodies.items[grid->filed.slots[i]].rest = REST_DROWSY;
            }
        }
    }
    layer->asleep.grid_count = 0;
    layer->sleeper_count = layer->woken = 0;
}

static void put_drowsy_to_sleep(struct collision_layer *layer, struct entity_store *store,
                                entry_list *entries) {
    rouse_sleepers(layer, store);
    entries->count = 0;
    if (!ARRAY_RESERVE(entries, layer_count(layer))) {
        return;
    }
    add_drowsy(entries, &layer->plain, store);
    add_drowsy(entries, &layer->swept, store);
    grid_stack_file(&layer->asleep, entries); /* if it fails, there is nobody in it */
    for (int level = 0; level < layer->asleep.grid_count; level++) {
        const struct grid *grid = &layer->asleep.grids[level];
        for (uint32_t i = 0; i < grid->count; i++) {
            const uint32_t slot = grid->filed.slots[i];
            layer_remove(layer, store, slot);
            store->bodies.items[slot].rest = REST_ASLEEP;
            store->entities.items[slot].place = i * MOST_GRIDS + (uint32_t)level;
            layer->sleeper_count++;
        }
    }
}

/* Returns the size of the biggest. */
static rkt_vec make_drowsy(const slot_list *list, struct entity_store *store) {
    rkt_vec half_size = {0, 0};
    for (size_t i = 0; i < list->count; i++) {
        struct body *body = &store->bodies.items[list->items[i]];
        body->rest = REST_DROWSY;
        half_size = bigger_of(half_size, body->half_size);
    }
    return rkt_scale(half_size, 2);
}

void layer_review(struct collision_layer *layer, struct entity_store *store, entry_list *entries,
                  uint32_t ticks) {
    const size_t drowsy = count_drowsy(&layer->plain, store) + count_drowsy(&layer->swept, store);
    const size_t out_of_place = drowsy + layer->woken;
    if (drowsy + layer->sleeper_count < FEWEST_SLEEPERS) {
        rouse_sleepers(layer, store);
    } else if (out_of_place * ticks > 4 * (size_t)layer->sleeper_count) {
        put_drowsy_to_sleep(layer, store, entries);
    }
    layer->biggest_plain = make_drowsy(&layer->plain, store);
    make_drowsy(&layer->swept, store);
}
