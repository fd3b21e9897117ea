#include "internals.h"

#include "deaths.h"
#include "world_state.h"

rkt_name world_find_name(const rkt_world *world, const char *text) {
    return names_find(&world->names, text);
}

void world_limit_entities(rkt_world *world, uint32_t most) {
    world->store.limit = most < RKT_MAX_ENTITIES ? most : RKT_MAX_ENTITIES;
}

void world_set_cell_size(rkt_world *world, rkt_vec size) {
    world->cell_size = size.x >= 1 && size.y >= 1 ? size : world->cell_size;
}

rkt_id world_killer_of(const rkt_world *world, rkt_id id) {
    const struct entity *entity = entities_find(&world->store, id);
    return entity ? entity->killer : 0;
}

bool world_take_change(rkt_world *world, rkt_id id, enum change change) {
    struct entity *entity = entities_find(&world->store, id);
    if (!entity || !(entity->changes & change)) {
        return false;
    }
    entity->changes &= (uint8_t)~change;
    return true;
}

void world_on_stir(rkt_world *world, rkt_spawn_fn *fn, void *user) {
    world->on_stir = fn;
    world->on_stir_user = user;
}

size_t world_find_in_box(rkt_world *world, unsigned layer_bits, rkt_box area, rkt_id *out,
                         size_t room) {
    size_t count = 0;
    for (int layer = 0; layer < RKT_MAX_LAYERS && layer_bits >> layer; layer++) {
        if (layer_bits >> layer & 1) {
            count += broad_phase_find(&world->broad_phase, &world->store, layer, area, out + count,
                                      room - count);
        }
    }
    return count;
}

const char *world_event_name(const rkt_world *world, int index) {
    return index < world->events.count ? world->events.events[index].name : NULL;
}

void world_each_contact(rkt_world *world, rkt_contact_fn *fn, void *user) {
    for (int i = 0; i < world->events.count; i++) {
        const struct event *source = &world->events.events[i];
        for (size_t each = 0; each < source->list.contacts.count; each++) {
            const struct contact *live = &source->list.contacts.items[each];
            if (live->state == CONTACT_OPEN) {
                const rkt_contact report = contact_report(world, source, live->slots, RKT_STAY);
                fn(&report, user);
            }
        }
    }
}

bool world_path_start(const rkt_world *world, rkt_id id, rkt_vec *start) {
    const struct body *body = entities_body(&world->store, id);
    if (!body || !body->swept) {
        return false;
    }
    *start = entities_find(&world->store, id)->start;
    return true;
}

/* The first of those that move, or else of those that stand still. NULL if there is neither. */
static const struct grid *main_grid(const rkt_world *world, int layer) {
    const struct collision_layer *bodies = &world->broad_phase.layers[layer];
    const bool any_awake = layer_count(bodies) > bodies->sleeper_count;
    const struct grid_stack *stack = any_awake ? &bodies->awake : &bodies->asleep;
    return stack->grid_count > 0 ? &stack->grids[0] : NULL;
}

struct grid_plan world_grid(const rkt_world *world, int layer) {
    const struct grid *grid = main_grid(world, layer);
    if (!grid) {
        return (struct grid_plan){.boxes = 0};
    }
    return (struct grid_plan){
        .cell_size = {1 / grid->cells_per_unit.x, 1 / grid->cells_per_unit.y},
        .boxes = grid->count,
        .sorted = grid->cell_count > 1,
    };
}

rkt_vec world_grid_corner(const rkt_world *world, int layer, uint32_t box) {
    return main_grid(world, layer)->filed.boxes[box].min;
}

struct callback_list world_on_die_list(const rkt_world *world, rkt_id id) {
    const struct entity *entity = entities_find(&world->store, id);
    return entity ? entity->on_die : (struct callback_list){0};
}

void world_inject_first(rkt_world *world, rkt_id id, rkt_death_fn *fn, void *user) {
    if (rkt_alive(world, id)) {
        world_register(world, &entities_find(&world->store, id)->on_die, 1, (any_fn *)fn, user);
    }
}

void world_repeat_begins(rkt_world *world, bool repeat) {
    world->repeats_begins = repeat;
}

int world_layer_of(const rkt_world *world, rkt_id id) {
    const struct body *body = entities_body(&world->store, id);
    return body ? body->layer : 0;
}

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
