#include "entities.h"

#include <stdlib.h>

#include "internals.h"
#include "world_state.h"

static void queue_push(struct entity_store *store, struct slot_queue *queue, uint32_t slot) {
    store->entities.items[slot].next = NO_SLOT;
    if (queue->first == NO_SLOT) {
        queue->first = slot;
    } else {
        store->entities.items[queue->last].next = slot;
    }
    queue->last = slot;
}

static uint32_t queue_pop(struct entity_store *store, struct slot_queue *queue) {
    const uint32_t slot = queue->first;
    queue->first = store->entities.items[slot].next;
    return slot;
}

void entities_init(struct entity_store *store, uint32_t limit) {
    *store =
        (struct entity_store){.departed.first = NO_SLOT, .vacant.first = NO_SLOT, .limit = limit};
}

void entities_free(struct entity_store *store) {
    free(store->bodies.items);
    free(store->entities.items);
}

static uint32_t take_slot(struct entity_store *store) {
    if (store->vacant.first != NO_SLOT) {
        return queue_pop(store, &store->vacant);
    }
    const size_t slot = store->bodies.count;
    if (slot == store->limit || !ARRAY_RESERVE(&store->bodies, slot + 1) ||
        !ARRAY_RESERVE(&store->entities, slot + 1)) {
        return NO_SLOT;
    }
    store->bodies.count = store->entities.count = slot + 1;
    return (uint32_t)slot;
}

static bool check_definition(rkt_world *world, const rkt_entity_def *def) {
    if (def->layer < 0 || def->layer >= RKT_MAX_LAYERS) {
        return world_fail(world, "layer %d is not from 0 to %d", def->layer, RKT_MAX_LAYERS - 1);
    }
    if (def->size.x < 0 || def->size.y < 0) {
        return world_fail(world, "a size can't be negative");
    }
    return world_check_vec(world, "position", def->position) &&
           world_check_vec(world, "size", def->size) &&
           world_check_vec(world, "velocity", def->velocity) &&
           world_check_vec(world, "facing", rkt_xy(def->facing, 0));
}

static void announce_spawn(rkt_world *world, rkt_id id) {
    struct callback_loop loop = callbacks_loop(&world->callbacks, world->on_spawn, "on_spawn");
    while (callbacks_next(&loop)) {
        ((rkt_spawn_fn *)loop.fn)(world, id, loop.user);
    }
}

rkt_id rkt_spawn(rkt_world *world, const rkt_entity_def *def) {
    struct entity_store *store = &world->store;
    if (!check_definition(world, def)) {
        return 0;
    }
    const bool has_room = broad_phase_make_room(&world->broad_phase, def->layer);
    const uint32_t slot = has_room ? take_slot(store) : NO_SLOT;
    if (slot == NO_SLOT) {
        world_fail(world, "no room for another entity: the limit is %u", store->limit);
        return 0;
    }

    const rkt_id id = ++store->generation * RKT_MAX_ENTITIES + slot;
    store->bodies.items[slot] = (struct body){
        .id = id,
        .data = def->data,
        .position = def->position,
        .half_size = rkt_scale(def->size, 0.5F),
        .sits_out = world->tick,
        .life = LIFE_ALIVE,
        .layer = (uint8_t)def->layer,
        .swept = def->swept,
    };
    store->entities.items[slot] = (struct entity){
        .ignores_birthplace = def->ignores_birthplace,
        .kind = def->kind,
        .velocity = def->velocity,
        .facing = def->facing,
        .born = world->tick,
        .start = def->position,
        .stop_time = 1,
    };
    store->swept_in_layer[def->layer] += def->swept;
    broad_phase_add(&world->broad_phase, store, slot);
    world->stats.spawns++;
    announce_spawn(world, id);
    return id;
}

void rkt_remove(rkt_world *world, rkt_id id) {
    if (rkt_alive(world, id)) {
        entities_depart(&world->store, slot_of(id), LIFE_REMOVED);
        world_stir(world, id);
    }
}

void entities_depart(struct entity_store *store, uint32_t slot, enum life how) {
    store->bodies.items[slot].life = (uint8_t)how;
    queue_push(store, &store->departed, slot);
}

void entities_release_departed(rkt_world *world) {
    struct entity_store *store = &world->store;
    while (store->departed.first != NO_SLOT) {
        const uint32_t slot = queue_pop(store, &store->departed);
        struct body *gone = &store->bodies.items[slot];
        store->swept_in_layer[gone->layer] -= gone->swept;
        broad_phase_remove(&world->broad_phase, store, slot);
        *gone = (struct body){.life = LIFE_VACANT};
        callbacks_clear(&world->callbacks, &store->entities.items[slot].on_die);
        queue_push(store, &store->vacant, slot);
    }
}

/* Reading and changing an entity through its id. Every function here shrugs off a stale one. */

static struct body *living_body(const rkt_world *world, rkt_id id) {
    if (slot_of(id) >= world->store.bodies.count) {
        return NULL;
    }
    struct body *found = &world->store.bodies.items[slot_of(id)];
    return found->id == id && found->life == LIFE_ALIVE ? found : NULL;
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
    broad_phase_move(&world->broad_phase, &world->store, moved, position);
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
    world_stir(world, id);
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
