/* Entities are born, move and die. */
#include "world.h"

static struct entity *free_slot(struct world *world) {
    for (int i = 0; i < world->count; i++) {
        if (!world->entities[i].alive) {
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
        .alive = true,
        .box = {at, vec(kind->size / 2, kind->size / 2)},
        .health = kind->health,
    };
    return entity;
}

void world_kill(struct entity *entity) {
    entity->alive = false;
}

void world_move(struct world *world, float seconds) {
    for (int i = 0; i < world->count; i++) {
        struct entity *entity = &world->entities[i];
        if (entity->alive) {
            const bool hit_wall = arena_move(&entity->box, vec_scale(entity->velocity, seconds));
            if (hit_wall && entity->kind->flies) {
                world_kill(entity);
            }
        }
    }
}
