/* The paths that swept entities take during a tick.
 *
 * A rocket can be on one side of a wizard at the start of a tick and on the other at its end,
 * without ever being seen to overlap. So a swept entity counts as travelling in a straight line
 * from where it began. One that isn't swept counts as standing where it ends up. */
#ifndef SWEEP_H
#define SWEEP_H

#include "entities.h"

/* Where the entity was at `time`, from 0 to 1. */
rkt_vec path_position(const struct entity_store *store, uint32_t slot, float time);
rkt_box path_box(const struct entity_store *store, uint32_t slot, float time);

/* The box that holds all of a swept entity's path. */
rkt_box path_bounds(const struct entity_store *store, uint32_t slot);

/* Whether two entities overlapped at any time in this tick, and if so how they first met. */
bool paths_meet(const struct entity_store *store, uint32_t a, uint32_t b, rkt_touch *touch);

/* Starts every path afresh from where its entity is now. */
void paths_restart(struct entity_store *store);

#endif
