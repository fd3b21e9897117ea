#include "mimicry.h"

#include "deaths.h"
#include "world_state.h"

void world_restart(rkt_world *world, uint32_t tick) {
    for (size_t slot = 0; slot < world->store.bodies.count; slot++) {
        rkt_remove(world, world->store.bodies.items[slot].id);
    }
    deaths_settle(world);
    world->tick = tick;
}

void world_set_next_serial(rkt_world *world, uint64_t serial) {
    world->store.generation = serial - 1;
}

/* In the very last slot, which a world of any sensible size never reaches. */
rkt_id world_stale_id(uint64_t serial) {
    return serial ? (serial + 1) * RKT_MAX_ENTITIES - 1 : 0;
}
