/* In a big world, much of a contact's time is spent waiting for its two bodies to come from memory.
 * These ask for the bodies of a pair that is further down a list, so that they arrive in time. They
 * are only hints, and change nothing. */
#ifndef PREFETCH_H
#define PREFETCH_H

#include "contact_list.h"
#include "entities.h"

/* Unless it is inlined at once, gcc sees that such a function does nothing, and drops the call. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#define HINT __attribute__((always_inline)) static inline
#else
#define HINT static inline
#define PREFETCH(address) (void)(address)
#endif

enum {
    PREFETCH_AHEAD = 24 /* places in the list */
};

/* Both ends, since a body may lie across two lines of the cache. */
HINT void prefetch_body(const struct entity_store *store, uint32_t slot) {
    PREFETCH(&store->bodies.items[slot].id);
    PREFETCH(&store->bodies.items[slot].rest);
}

HINT void prefetch_pair(const struct entity_store *store, pair slots) {
    prefetch_body(store, pair_a(slots));
    prefetch_body(store, pair_b(slots));
}

HINT void prefetch_parted(const struct entity_store *store, const struct contact_list *list,
                          size_t index) {
    if (index + PREFETCH_AHEAD < list->parted.count) {
        prefetch_pair(store, list->parted.items[index + PREFETCH_AHEAD]);
    }
}

/* The contact itself must be asked for sooner still. */
HINT void prefetch_met(const struct entity_store *store, const struct contact_list *list,
                       size_t index) {
    const size_t later = index + PREFETCH_AHEAD;
    if (later + PREFETCH_AHEAD < list->met.count) {
        PREFETCH(&list->next.items[list->met.items[later + PREFETCH_AHEAD]]);
        prefetch_pair(store, list->next.items[list->met.items[later]].slots);
    }
}

#endif
