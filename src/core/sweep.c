#include "sweep.h"

#include "scalar.h"

/* Sweeps one stretch of the tick, during which both move steadily. Seen from b, only a moves. */
static inline bool meet_between(struct path a, struct path b, float from, float to,
                                rkt_touch *touch) {
    const rkt_vec motion_a = rkt_sub(path_position(a, to), path_position(a, from));
    const rkt_vec motion_b = rkt_sub(path_position(b, to), path_position(b, from));
    if (!rkt_box_sweep(path_box(a, from), rkt_sub(motion_a, motion_b), path_box(b, from), touch)) {
        return false;
    }
    touch->point = rkt_add(touch->point, rkt_scale(motion_b, touch->time));
    touch->time = from + (to - from) * touch->time;
    return true;
}

bool paths_meet(const struct entity_store *store, uint32_t slot_a, uint32_t slot_b,
                rkt_touch *touch) {
    const struct path a = path_of(store, slot_a);
    const struct path b = path_of(store, slot_b);

    /* Walls may stop either of them, which cuts the tick into as many as three stretches. In the
     * last both are at rest, so it also catches an overlap that rounding hid from the sweeps. */
    const float first_stop = min_float(a.stop_time, b.stop_time);
    const float last_stop = max_float(a.stop_time, b.stop_time);
    return meet_between(a, b, 0, first_stop, touch) ||
           meet_between(a, b, first_stop, last_stop, touch) ||
           meet_between(a, b, last_stop, 1, touch);
}

bool paths_restart(struct entity_store *store, const uint32_t *slots, size_t count) {
    bool moved = false;
    for (size_t i = 0; i < count; i++) {
        struct entity *entity = &store->entities.items[slots[i]];
        const rkt_vec position = store->bodies.items[slots[i]].position;
        moved = moved || entity->start.x != position.x || entity->start.y != position.y;
        entity->start = position;
        entity->stop_time = 1;
    }
    return moved;
}
