/* Keeps a sprite for every entity, and plays its death animation when it dies.
 *
 * Nothing in the rules mentions a sprite manager. It hears of each spawn, and injects its on-die
 * callback into the newcomer. When the entity dies, that callback is told where, how and of what,
 * and starts an animation which carries on after the entity itself has gone. */
#ifndef SPRITE_MANAGER_H
#define SPRITE_MANAGER_H

#include "stage.h"

enum {
    MAX_REMAINS = 96
};

struct sprite {
    rkt_id id;
    rkt_vec from, to; /* where it was on the tick before, and is now */
    rkt_vec velocity;
    float heading; /* of the velocity, or the last that it had */
    uint32_t born;
    rkt_name pose; /* its sprite, and when it changed to that */
    uint32_t posed_at;
    uint32_t hurt_at, fired_at; /* when it last flashed for each; zero for never */
};

/* A stand-in that has no entity. */
struct phantom {
    struct sprite sprite;
    struct look look;
    uint32_t fade; /* as a brush's */
};

struct death_animation {
    const struct sheet *sheet;
    rkt_vec position;
    uint32_t started;
    int player; /* whose it was */
    enum figure figure;
    bool is_shot;
    bool mirrored;
};

/* In the order that they are painted, with the living between them. */
enum death_depth {
    DEATHS_OF_FRIENDLY_THINGS, /* the viewers' own fireballs hide nothing */
    DEATHS_OF_MONSTERS,
    DEATHS_OF_OTHER_THINGS,
    DEATHS_OF_WIZARDS /* which must not be lost in the fireballs that caused them */
};

struct sprite_manager {
    struct scene *scene;
    struct art *art;
    ARRAY(struct sprite) sprites; /* in the order of their ids */
    ARRAY(struct phantom) phantoms;
    ARRAY(struct death_animation) deaths;
    struct death_animation remains[MAX_REMAINS]; /* finished ones; the newest replaces the oldest */
    size_t remains_made;
};

/* The manager must stay where it is until it is stopped, since callbacks point to it. */
void sprite_manager_start(struct sprite_manager *manager, struct scene *scene, struct art *art);
void sprite_manager_stop(struct sprite_manager *manager);

/* These drop every sprite and animation, or only the animations and their remains. */
void sprite_manager_forget(struct sprite_manager *manager);
void sprite_manager_forget_deaths(struct sprite_manager *manager);

/* Call after each tick. */
void sprite_manager_update(struct sprite_manager *manager);

/* NULL if the entity has gone. */
struct sprite *sprite_manager_find(const struct sprite_manager *manager, rkt_id id);

/* The last frame of a death animation stays on the floor for a while, as remains. */
void sprite_manager_paint_remains(const struct sprite_manager *manager, const struct stage *stage);
void sprite_manager_paint_deaths(const struct sprite_manager *manager, const struct stage *stage,
                                 enum death_depth depth);

static inline rkt_vec sprite_position(const struct sprite *sprite, float between) {
    return rkt_lerp(sprite->from, sprite->to, between);
}

#endif
