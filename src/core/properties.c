/* Reading and changing an entity through its id. Every function here shrugs off a stale one. */
#include "lookup.h"
#include "world_state.h"

static struct body *living_body(const rkt_world *world, rkt_id id) {
    struct body *found = entities_body(&world->store, id);
    return found && found->life == LIFE_ALIVE ? found : NULL;
}

bool rkt_alive(const rkt_world *world, rkt_id id) {
    return living_body(world, id) != NULL;
}

bool rkt_exists(const rkt_world *world, rkt_id id) {
    return entities_body(&world->store, id) != NULL;
}

uint64_t rkt_serial(rkt_id id) {
    return id / RKT_MAX_ENTITIES;
}

rkt_name rkt_kind_of(const rkt_world *world, rkt_id id) {
    const struct entity *found = entities_find(&world->store, id);
    return found ? found->kind : 0;
}

rkt_vec rkt_position(const rkt_world *world, rkt_id id) {
    const struct body *found = entities_body(&world->store, id);
    return found ? found->position : rkt_xy(0, 0);
}

rkt_box rkt_bounds(const rkt_world *world, rkt_id id) {
    const struct body *found = entities_body(&world->store, id);
    return found ? body_box(found) : (rkt_box){{0, 0}, {0, 0}};
}

rkt_vec rkt_velocity(const rkt_world *world, rkt_id id) {
    const struct entity *found = entities_find(&world->store, id);
    return found ? found->velocity : rkt_xy(0, 0);
}

float rkt_facing(const rkt_world *world, rkt_id id) {
    const struct entity *found = entities_find(&world->store, id);
    return found ? found->facing : 0;
}

void *rkt_data(const rkt_world *world, rkt_id id) {
    const struct body *found = entities_body(&world->store, id);
    return found ? found->data : NULL;
}

bool rkt_move(rkt_world *world, rkt_id id, rkt_vec position) {
    struct body *moved = living_body(world, id);
    if (!moved || !world_check_vec(world, "position", position)) {
        return false;
    }
    moved->position = position;
    return true;
}

bool rkt_teleport(rkt_world *world, rkt_id id, rkt_vec position) {
    if (!rkt_move(world, id, position)) {
        return false;
    }
    world->store.entities.items[slot_of(id)].start = position;
    if (world->stage == STAGE_REACTING) {
        world->store.bodies.items[slot_of(id)].sits_out = world->tick;
    }
    return true;
}

bool rkt_set_velocity(rkt_world *world, rkt_id id, rkt_vec velocity) {
    if (!rkt_alive(world, id) || !world_check_vec(world, "velocity", velocity)) {
        return false;
    }
    world->store.entities.items[slot_of(id)].velocity = velocity;
    world->store.entities.items[slot_of(id)].changes |= CHANGED_VELOCITY;
    return true;
}

bool rkt_set_facing(rkt_world *world, rkt_id id, float facing) {
    if (!rkt_alive(world, id) || !world_check_vec(world, "facing", rkt_xy(facing, 0))) {
        return false;
    }
    world->store.entities.items[slot_of(id)].facing = facing;
    world->store.entities.items[slot_of(id)].changes |= CHANGED_FACING;
    return true;
}
