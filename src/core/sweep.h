/* The paths that swept entities take during a tick.
 *
 * A rocket can be on one side of a wizard at the start of a tick and on the other at its end,
 * without ever being seen to overlap. So a swept entity counts as travelling in a straight line
 * from where it began. One that isn't swept counts as standing where it ends up. */
#ifndef SWEEP_H
#define SWEEP_H

#include "entities.h"

/* Times run from 0, at the start of the tick, to 1. */
struct path {
    rkt_vec start, end;
    rkt_vec half_size;
    float stop_time; /* when it reaches its end: 1, unless a wall cut its move short */
};

static inline struct path path_of(const struct entity_store *store, uint32_t slot) {
    const struct body *body = &store->bodies.items[slot];
    const struct entity *entity = &store->entities.items[slot];
    return body->swept
               ? (struct path){entity->start, body->position, body->half_size, entity->stop_time}
               : (struct path){body->position, body->position, body->half_size, 1};
}

static inline rkt_vec path_position(struct path path, float time) {
    return time < path.stop_time ? rkt_lerp(path.start, path.end, time / path.stop_time) : path.end;
}

static inline rkt_box path_box(struct path path, float time) {
    return rkt_box_around(path_position(path, time), path.half_size);
}

/* Whether two entities overlapped at any time in this tick, and if so how they first met. */
bool paths_meet(const struct entity_store *store, uint32_t slot_a, uint32_t slot_b,
                rkt_touch *touch);

/* Starts these paths afresh from where their entities are now. False if none had gone anywhere. */
bool paths_restart(struct entity_store *store, const uint32_t *slots, size_t count);

#endif
