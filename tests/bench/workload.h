/* The five scenes of the contact benchmark; docs/performance.md defines them.
 *
 * Boxes move in whole 256ths of a pixel, so every position is exact as a float, and any correct
 * engine must report the very same begins and ends. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <rocketmancer/geometry.h>
#include <stddef.h>
#include <stdint.h>

#include "random.h"

enum workload_scene {
    SCENE_SWARM,
    SCENE_BARRAGE,
    SCENE_PILEUP,
    SCENE_MIXED,
    SCENE_CHURN,
    SCENE_COUNT
};

enum {
    UNITS_PER_PIXEL = 256,
    CHURN_PERIOD = 50,
    MOST_BODIES = 1 << 20
};

extern const char *const SCENE_NAMES[SCENE_COUNT];

/* One axis of every body, in units, as arrays so that moving them costs next to nothing. */
struct workload_axis {
    int32_t *centre, *speed, *low, *high;
};

struct workload_body {
    uint16_t width, height; /* pixels */
    uint8_t layer, mask;    /* bits */
};

struct tally {
    uint64_t begins, ends, checksum;
};

struct workload {
    enum workload_scene scene;
    uint32_t count;
    uint32_t tick;
    struct workload_body *bodies;
    struct workload_axis x, y;
    struct tally tally;
};

/* Free it whether or not this succeeds. */
bool workload_create(struct workload *workload, enum workload_scene scene, uint32_t count,
                     uint64_t seed);
void workload_free(struct workload *workload);

/* Starts the next tick and moves every body. */
void workload_move(struct workload *workload);

/* This body, and every CHURN_PERIOD after it, is replaced in this tick. It is `count` if none is.
 */
uint32_t workload_first_replaced(const struct workload *workload);

static inline rkt_vec workload_centre(const struct workload *workload, uint32_t body) {
    return rkt_xy((float)workload->x.centre[body] / UNITS_PER_PIXEL,
                  (float)workload->y.centre[body] / UNITS_PER_PIXEL);
}

static inline rkt_vec workload_size(const struct workload *workload, uint32_t body) {
    return rkt_xy(workload->bodies[body].width, workload->bodies[body].height);
}

/* What the callback of every engine does with an event. */
static inline void workload_count(struct workload *workload, bool is_end, uint64_t a, uint64_t b) {
    const uint64_t bodies = a < b ? a << 20 | b : b << 20 | a;
    workload->tally.begins += !is_end;
    workload->tally.ends += is_end;
    workload->tally.checksum +=
        random_mix((uint64_t)is_end << 63 | (uint64_t)workload->tick << 40 | bodies);
}

#endif
