/* The moving boxes of one scene of the contact benchmark.
 *
 * Boxes move in whole 256ths of a pixel, and every engine is given the same floats. So any correct
 * one must report the very same begins and ends. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <rocketmancer/world.h>
#include <stddef.h>
#include <stdint.h>

#include "scenes.h"

enum {
    UNITS_PER_PIXEL = 256,
    CHURN_PERIOD = 50,
    MOST_BODIES = 1 << 20
};

struct workload_def {
    const struct bench_scene *scene;
    uint32_t count;
    uint64_t seed;
    uint32_t length; /* of a long sweep, in pixels; 0 means the side of the world */
};

/* One axis of every body, in units, as arrays so that moving them costs next to nothing. */
struct workload_axis {
    int32_t *centre, *speed, *low, *high;
};

struct workload_body {
    rkt_vec size;
    uint8_t layer;
    bool swept;
};

struct tally {
    uint64_t begins, ends, checksum;
};

struct workload {
    uint32_t count;
    uint32_t tick;
    float unit; /* how long one is, to the engine */
    rkt_vec origin;
    uint32_t one_moves_in; /* body 0, and at this interval after it */
    bool churns;
    unsigned masks[RKT_MAX_LAYERS]; /* bits: the layers that each layer meets */
    struct workload_body *bodies;
    struct workload_axis x, y;
    rkt_vec *centres; /* as the engine is given them */
    struct tally tally;
};

/* False if there is no room for so many bodies. Free it whether or not this succeeds. */
bool workload_create(struct workload *workload, const struct workload_def *def);
void workload_free(struct workload *workload);

/* Starts the next tick and moves every body. */
void workload_move(struct workload *workload);

/* This body, and every CHURN_PERIOD after it, is replaced in this tick. It is `count` if none is.
 */
uint32_t workload_first_replaced(const struct workload *workload);

static inline rkt_vec workload_centre(const struct workload *workload, uint32_t body) {
    return workload->centres[body];
}

static inline bool workload_layers_meet(const struct workload *workload, int a, int b) {
    return workload->masks[a] >> b & workload->masks[b] >> a & 1;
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
