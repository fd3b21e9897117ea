/* Lets one world pass for another, with the same ticks and serial numbers. A mirror of the
 * stream needs this, and no rule does. */
#ifndef MIMICRY_H
#define MIMICRY_H

#include <rocketmancer/world.h>

/* Between ticks, this removes every entity at once and sets the clock. */
void world_restart(rkt_world *world, uint32_t tick);
void world_set_next_serial(rkt_world *world, uint64_t serial);

/* An id with that serial number, which leads to nothing. Zero gives zero. */
rkt_id world_stale_id(uint64_t serial);

#endif
