/* Where entities are kept, and how an id finds one.
 *
 * Entities live in numbered slots, and a slot is reused after its entity has gone. A pointer or a
 * bare slot number would then lead to a stranger. So an id is the slot plus a generation, a number
 * that no other entity has had, and a slot answers only to the id that it holds now. */
#ifndef ENTITIES_H
#define ENTITIES_H

#include <rocketmancer/world.h>

#include "array.h"
#include "callbacks.h"

#define NO_SLOT UINT32_MAX

enum life {
    LIFE_VACANT, /* the slot holds no entity */
    LIFE_ALIVE,
    LIFE_DYING, /* dead, with its on-die callbacks still to run */
    LIFE_DEAD,
    LIFE_REMOVED
};

/* What stands still costs less; see the broad phase's layer.h. */
enum rest {
    REST_MOVING,
    REST_DROWSY,
    REST_ASLEEP
};

/* What collision reads on every tick. It is kept apart, and small, to fit the processor's cache. */
struct body {
    rkt_id id;
    void *data;
    rkt_vec position;
    rkt_vec half_size;
    uint32_t sits_out; /* it gets no more begins in this tick: it is new, or was teleported */
    uint8_t life;
    uint8_t layer;
    bool swept;
    uint8_t rest;
};

/* The rest of an entity. */
struct entity {
    rkt_id killer;
    rkt_name kind;
    rkt_name cause;
    rkt_vec velocity;
    float facing;
    uint32_t born;   /* the tick */
    rkt_vec start;   /* where a swept entity began this tick... */
    float stop_time; /* ...and when it came to rest: 1, unless a wall cut its move short */
    bool ignores_birthplace;
    uint8_t changes; /* a set of `enum change`; see internals.h */
    struct callback_list on_die;
    uint32_t place; /* where the broad phase has it */
    uint32_t next;  /* the slot after this one among the departed, or among the vacant */
};

/* A first-in, first-out list of slots, linked through entity.next so that it can't run out. */
struct slot_queue {
    uint32_t first, last;
};

struct entity_store {
    ARRAY(struct body) bodies; /* both are indexed by slot */
    ARRAY(struct entity) entities;
    struct slot_queue departed; /* dead or removed, and not yet freed */
    struct slot_queue vacant;
    uint64_t generation;
    uint32_t limit;
    uint32_t swept_in_layer[RKT_MAX_LAYERS];
};

void entities_init(struct entity_store *store, uint32_t limit);
void entities_free(struct entity_store *store);

/* Ends a life, as LIFE_DYING or LIFE_REMOVED, and queues the entity among the departed. */
void entities_depart(struct entity_store *store, uint32_t slot, enum life how);

/* Frees the slots of all the departed. */
void entities_release_departed(rkt_world *world);

static inline uint32_t slot_of(rkt_id id) {
    return (uint32_t)(id % RKT_MAX_ENTITIES);
}

/* The body with this id, dead or alive, or NULL. A vacant slot's id is zero. */
static inline struct body *entities_body(const struct entity_store *store, rkt_id id) {
    const uint32_t slot = slot_of(id);
    const bool found = id && slot < store->bodies.count && store->bodies.items[slot].id == id;
    return found ? &store->bodies.items[slot] : NULL;
}

/* The entity with this id, dead or alive, or NULL. */
static inline struct entity *entities_find(const struct entity_store *store, rkt_id id) {
    return entities_body(store, id) ? &store->entities.items[slot_of(id)] : NULL;
}

static inline rkt_box body_box(const struct body *self) {
    return rkt_box_around(self->position, self->half_size);
}

#endif
