/* One layer's bodies, as the broad phase keeps them.
 *
 * Those that move are filed afresh for each tick. A body that has stood still for a while is put to
 * sleep: it is filed once among the sleepers, and then costs nothing until something moves it. */
#ifndef LAYER_H
#define LAYER_H

#include "entities.h"
#include "grid_stack.h"

typedef ARRAY(uint32_t) slot_list;

struct collision_layer {
    slot_list plain, swept; /* those that are awake; each has room for the whole layer */
    uint32_t sleeper_count;
    uint32_t woken;        /* sleepers' boxes that are nobody's now, and have NO_SLOT */
    rkt_vec biggest_plain; /* at least */

    bool is_filed;   /* `awake` has all of them, as they are now */
    bool has_pieces; /* so some are in it more than once */
    uint32_t walks;  /* how often a query has had to do without it, since it was last filed */
    struct grid_stack awake, asleep;
};

void layer_free(struct collision_layer *layer);

/* Sets memory aside, so that its first few hundred bodies cause no allocation in mid-game. */
bool layer_reserve(struct collision_layer *layer);

/* Makes sure that one more can be added. False if memory runs out. */
bool layer_make_room(struct collision_layer *layer);
void layer_add(struct collision_layer *layer, struct entity_store *store, uint32_t slot);
void layer_remove(struct collision_layer *layer, struct entity_store *store, uint32_t slot);

/* For a body that is drowsy or asleep. */
void layer_wake(struct collision_layer *layer, struct entity_store *store, uint32_t slot);

/* Puts to sleep those that haven't moved since the last call, if there are enough to be worth it.
 * `entries` is working space, and `ticks` is how long it will be until the next call. */
void layer_review(struct collision_layer *layer, struct entity_store *store, entry_list *entries,
                  uint32_t ticks);

static inline size_t layer_count(const struct collision_layer *layer) {
    return layer->plain.count + layer->swept.count + layer->sleeper_count;
}

#endif
