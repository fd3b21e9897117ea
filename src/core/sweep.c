#include "sweep.h"

#include "scalar.h"

rkt_vec path_position(const struct entity_store *store, uint32_t slot, float time) {
    const struct body *mover = &store->bodies.items[slot];
    const struct entity *path = &store->entities.items[slot];
    if (!mover->swept || time >= path->stop_time) {
        return mover->position;
    }
    return rkt_lerp(path->start, mover->position, time / path->stop_time);
}

rkt_box path_box(const struct entity_store *store, uint32_t slot, float time) {
    return rkt_box_around(path_position(store, slot, time), store->bodies.items[slot].half_size);
}

rkt_box path_bounds(const struct entity_store *store, uint32_t slot) {
    const rkt_box from = path_box(store, slot, 0);
    const rkt_box to = path_box(store, slot, 1);
    return (rkt_box){{min_float(from.min.x, to.min.x), min_float(from.min.y, to.min.y)},
                     {max_float(from.max.x, to.max.x), max_float(from.max.y, to.max.y)}};
}

/* Sweeps one stretch of the tick, during which both move steadily. Seen from b, only a moves. */
static bool meet_between(const struct entity_store *store, uint32_t a, uint32_t b, float from,
                         float to, rkt_touch *touch) {
    const rkt_vec motion_a = rkt_sub(path_position(store, a, to), path_position(store, a, from));
    const rkt_vec motion_b = rkt_sub(path_position(store, b, to), path_position(store, b, from));
    if (!rkt_box_sweep(path_box(store, a, from), rkt_sub(motion_a, motion_b),
                       path_box(store, b, from), touch)) {
        return false;
    }
    touch->point = rkt_add(touch->point, rkt_scale(motion_b, touch->time));
    touch->time = from + (to - from) * touch->time;
    return true;
}

bool paths_meet(const struct entity_store *store, uint32_t a, uint32_t b, rkt_touch *touch) {
    /* Walls may stop either of them, which cuts the tick into as many as three stretches. In the
     * last both are at rest, so it also catches an overlap that rounding hid from the sweeps. */
    const float stop_a = store->entities.items[a].stop_time;
    const float stop_b = store->entities.items[b].stop_time;
    const float first_stop = min_float(stop_a, stop_b);
    const float last_stop = max_float(stop_a, stop_b);
    return meet_between(store, a, b, 0, first_stop, touch) ||
           meet_between(store, a, b, first_stop, last_stop, touch) ||
           meet_between(store, a, b, last_stop, 1, touch);
}

void paths_restart(struct entity_store *store) {
    uint32_t left = 0;
    for (int layer = 0; layer < RKT_MAX_LAYERS; layer++) {
        left += store->swept_in_layer[layer];
    }
    for (size_t slot = 0; left > 0; slot++) {
        if (store->bodies.items[slot].swept) {
            store->entities.items[slot].start = store->bodies.items[slot].position;
            store->entities.items[slot].stop_time = 1;
            left--;
        }
    }
}
