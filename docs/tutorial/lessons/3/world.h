/* Everything in the room is an entity, and the world is an array of them. */
#ifndef WORLD_H
#define WORLD_H

#include "arena.h"
#include "kinds.h"

enum {
    MAX_ENTITIES = 2048
};

struct entity {
    const struct kind *kind;
    bool alive; /* if not, its slot is free */
    struct box box;
    struct vec velocity; /* pixels a second */
    int health;
};

struct world {
    struct entity entities[MAX_ENTITIES];
    int count; /* slots from here on have never been used */
};

struct entity *world_spawn(struct world *world, const struct kind *kind, struct vec at);
void world_kill(struct entity *entity);
void world_move(struct world *world, float seconds);

#endif
