#include "deaths.h"

#include "scalar.h"
#include "world_state.h"

rkt_token rkt_inject_on_die(rkt_world *world, rkt_id id, rkt_death_fn *fn, void *user) {
    const struct body *mortal = entities_body(&world->store, id);
    if (!mortal || (mortal->life != LIFE_ALIVE && mortal->life != LIFE_DYING)) {
        return 0;
    }
    return world_register(world, &entities_find(&world->store, id)->on_die, 0, (any_fn *)fn, user);
}

bool rkt_kill(rkt_world *world, rkt_id id, rkt_name cause, rkt_id killer) {
    if (!rkt_alive(world, id)) {
        return false;
    }
    struct entity *victim = entities_find(&world->store, id);
    victim->cause = cause;
    victim->killer = killer;
    entities_depart(&world->store, slot_of(id), LIFE_DYING);
    world_stir(world, id);
    return true;
}

static void announce_death(rkt_world *world, uint32_t slot) {
    struct body *corpse = &world->store.bodies.items[slot];
    const struct entity *victim = &world->store.entities.items[slot];
    corpse->life = LIFE_DEAD;
    world->stats.deaths++;

    const rkt_death death = {
        .world = world,
        .id = corpse->id,
        .kind = victim->kind,
        .cause = victim->cause,
        .killer = victim->killer,
        .position = corpse->position,
        .velocity = victim->velocity,
        .facing = victim->facing,
        .cell_x = floor_int(corpse->position.x / world->cell_size.x),
        .cell_y = floor_int(corpse->position.y / world->cell_size.y),
        .tick = world->tick,
    };
    struct callback_loop loop = callbacks_loop(&world->callbacks, victim->on_die, "on_die");
    while (callbacks_next(&loop)) {
        ((rkt_death_fn *)loop.fn)(&death, loop.user);
    }
}

void deaths_settle(rkt_world *world) {
    struct entity_store *store = &world->store;
    uint32_t slot = store->departed.first;
    while (slot != NO_SLOT) {
        /* On-die callbacks may kill more. They join the back of the queue, and we reach them. */
        for (; slot != NO_SLOT; slot = store->entities.items[slot].next) {
            if (store->bodies.items[slot].life == LIFE_DYING) {
                announce_death(world, slot);
            }
        }
        /* So may end callbacks, and then we go round again for whoever they added. */
        const uint32_t last = store->departed.last;
        contacts_end_departed(world);
        slot = store->entities.items[last].next;
    }
    entities_release_departed(world);
}
