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
    long long id; /* no other entity has had it, or ever will */
    bool alive;
    bool just_died; /* its slot is not free yet */
    struct box box;
    bool hit_wall;       /* in its last move */
    struct vec from;     /* where its centre was before its last move */
    struct vec velocity; /* pixels a second */
    int health;
    int load; /* how many things are on it, if it is a plate */
    struct on_die on_die[MAX_LISTENERS];
    int on_die_count;
};

struct world {
    struct entity entities[MAX_ENTITIES];
    int count; /* slots from here on have never been used */
    struct on_spawn on_spawn[MAX_LISTENERS];
    int on_spawn_count;
    long long last_id;
};

struct entity *world_spawn(struct world *world, const struct kind *kind, struct vec at);
void world_kill(struct entity *entity);
void world_free_the_dead(struct world *world);
void world_move(struct world *world, float seconds);
void world_crash_into_walls(struct world *world);
void world_on_spawn(struct world *world, spawn_fn *fn, void *user);
void inject_on_die(struct entity *entity, death_fn *fn, void *user);

#endif
