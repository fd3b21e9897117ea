/* An entity doesn't know who cares about its death. Whoever cares injects a callback into it,
 * usually on hearing of its spawn:
 *
 *     static void on_spawn(rkt_world *world, rkt_id id, void *sprites) {
 *         rkt_inject_on_die(world, id, start_death_animation, sprites);
 *     }
 *
 * So nobody polls for the dead, and the code that kills knows nothing of sprites or scores. */
#ifndef ROCKETMANCER_DEATHS_H
#define ROCKETMANCER_DEATHS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All that a callback needs to know of a death. You can keep a copy after the entity has gone. */
typedef struct rkt_death {
    rkt_world *world;
    rkt_id id;
    rkt_name kind;
    rkt_name cause;
    rkt_id killer; /* zero if there was none; it may itself be long dead */
    rkt_vec position;
    rkt_vec velocity;
    float facing;
    int32_t cell_x, cell_y;
    uint32_t tick;
} rkt_death;

typedef void rkt_death_fn(const rkt_death *death, void *user);

/* Adds to the entity's on-die callbacks, which run once each, in order. Returns zero if the entity
 * was removed or its death has already been announced. */
rkt_token rkt_inject_on_die(rkt_world *world, rkt_id id, rkt_death_fn *fn, void *user);

/* The entity is dead at once, but its on-die callbacks wait in an event queue. They run at the end
 * of this tick, or of the next if you call this between ticks. Killing what is already dead does
 * nothing, and returns false. */
bool rkt_kill(rkt_world *world, rkt_id id, rkt_name cause, rkt_id killer);

#ifdef __cplusplus
}
#endif
#endif
