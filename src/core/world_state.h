/* What is inside a world. Only the core sees this; everybody else holds an opaque pointer. */
#ifndef WORLD_STATE_H
#define WORLD_STATE_H

#include "broad_phase.h"
#include "contacts.h"
#include "internals.h"
#include "random.h"

enum stage {
    STAGE_BETWEEN_TICKS,
    STAGE_MOVING,  /* tick callbacks */
    STAGE_REACTING /* contacts and deaths */
};

struct rkt_world {
    void *data;
    uint32_t tick;
    enum stage stage;
    struct entity_store store;
    struct callback_pool callbacks;
    struct callback_list on_tick;
    struct callback_list on_spawn;
    rkt_stats stats;
    struct random_stream random;
    rkt_vec cell_size;
    uint32_t max_contacts;
    bool repeats_begins; /* the bug that contacts cure, put back on purpose; see internals.h */
    struct begin_queue begins;
    struct event_table events;
    struct broad_phase broad_phase;
    struct name_table names;
    char error[1024];
    rkt_tick_fn *on_failure; /* may be NULL */
    void *on_failure_user;
    rkt_spawn_fn *on_stir; /* may be NULL; see internals.h */
    void *on_stir_user;
};

/* callbacks_add and names_intern, with a failure recorded. */
rkt_token world_register(rkt_world *world, struct callback_list *list, int priority, any_fn *fn,
                         void *user);
rkt_name world_intern(rkt_world *world, struct name_table *table, const char *text);

static inline void world_stir(rkt_world *world, rkt_id id) {
    if (world->on_stir) {
        world->on_stir(world, id, world->on_stir_user);
    }
}

/* NaN fails every comparison, so this refuses it along with infinity. The first test is only a
 * quicker way to pass. */
static inline bool world_check_vec(rkt_world *world, const char *what, rkt_vec v) {
    const float most = (float)RKT_MAX_DISTANCE;
    return rkt_dot(v, v) < most * most / 2 || (fabsf(v.x) <= most && fabsf(v.y) <= most) ||
           world_fail(world, "a %s must be finite and within %d of zero", what, RKT_MAX_DISTANCE);
}

#endif
