/* Everything in the room is an entity, and the world is an array of them. */
#ifndef WORLD_H
#define WORLD_H

#include "arena.h"
#include "kinds.h"

enum {
    MAX_ENTITIES = 2048,
    MAX_LISTENERS = 8
};

struct entity;

/* The corpse is a copy of the entity as it died, and lasts until the callback returns. */
typedef void death_fn(const struct entity *corpse, void *user);
typedef void spawn_fn(struct entity *entity, void *user);

struct on_die {
    death_fn *fn;
    void *user;
};

struct on_spawn {
    spawn_fn *fn;
    void *user;
};

struct entity {
    const struct kind *kind;
    bool alive; /* if not, its slot is free */
    struct box box;
    struct vec velocity; /* pixels a second */
    int health;
    struct on_die on_die[MAX_LISTENERS];
    int on_die_count;
};

struct world {
    struct entity entities[MAX_ENTITIES];
    int count; /* slots from here on have never been used */
    struct on_spawn on_spawn[MAX_LISTENERS];
    int on_spawn_count;
};

struct entity *world_spawn(struct world *world, const struct kind *kind, struct vec at);
void world_kill(struct entity *entity);
void world_move(struct world *world, float seconds);
void world_on_spawn(struct world *world, spawn_fn *fn, void *user);
void inject_on_die(struct entity *entity, death_fn *fn, void *user);

#endif
