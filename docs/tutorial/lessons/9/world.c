/* Entities are born, move and die. */
#include "world.h"

static struct entity *free_slot(struct world *world) {
    for (int i = 0; i < world->count; i++) {
        if (!world->entities[i].alive && !world->entities[i].just_died) {
            return &world->entities[i];
        }
    }
    if (world->count == MAX_ENTITIES) {
        fail("the world is full");
    }
    return &world->entities[world->count++];
}

struct entity *world_spawn(struct world *world, const struct kind *kind, struct vec at) {
    struct entity *entity = free_slot(world);
    *entity = (struct entity){
        .kind = kind,
        .id = ++world->last_id,
        .alive = true,
        .box = {at, vec(kind->size / 2, kind->size / 2)},
        .health = kind->health,
    };
    for (int i = 0; i < world->on_spawn_count; i++) {
        world->on_spawn[i].fn(entity, world->on_spawn[i].user);
    }
    return entity;
}

void world_kill(struct entity *entity) {
    if (!entity->alive) {
        return;
    }
    entity->alive = false;
    entity->just_died = true;
    const struct entity corpse = *entity;
    for (int i = 0; i < corpse.on_die_count; i++) {
        corpse.on_die[i].fn(&corpse, corpse.on_die[i].user);
    }
}

void world_move(struct world *world, float seconds) {
    for (int i = 0; i < world->count; i++) {
        struct entity *entity = &world->entities[i];
        if (entity->alive) {
            entity->from = entity->box.centre;
            const struct vec step = vec_scale(entity->velocity, seconds);
            if (entity->kind->flies) {
                entity->hit_wall = arena_fly(&entity->box, step);
            } else {
                entity->hit_wall = arena_move(&entity->box, step);
            }
        }
    }
}

void world_crash_into_walls(struct world *world) {
    for (int i = 0; i < world->count; i++) {
        if (world->entities[i].hit_wall && world->entities[i].kind->flies) {
            world_kill(&world->entities[i]);
        }
    }
}

void world_on_spawn(struct world *world, spawn_fn *fn, void *user) {
    if (world->on_spawn_count == MAX_LISTENERS) {
        fail("too many on-spawn callbacks");
    }
    world->on_spawn[world->on_spawn_count++] = (struct on_spawn){fn, user};
}

void inject_on_die(struct entity *entity, death_fn *fn, void *user) {
    if (entity->on_die_count == MAX_LISTENERS) {
        fail("too many on-die callbacks on a %s", entity->kind->name);
    }
    entity->on_die[entity->on_die_count++] = (struct on_die){fn, user};
}

void world_free_the_dead(struct world *world) {
    for (int i = 0; i < world->count; i++) {
        world->entities[i].just_died = false;
    }
}
