/* A thing is the game's side of an entity: its look, its health, whom it counts for. The world
 * keeps the box and hands the thing back as the entity's data. A kind is what things of one sort
 * have in common, callbacks included. */
#ifndef THINGS_H
#define THINGS_H

#include <rocketmancer/mod.h>

#include "callbacks.h"
#include "look.h"
#include "movement.h"

struct game;

enum layer {
    RKT_WIZARD,
    RKT_SHOT,
    RKT_BLAST,
    RKT_PROP,
    RKT_HAZARD,
    RKT_PICKUP
};

struct kind {
    rkt_name name;
    enum layer layer;
    rkt_vec size;
    struct look look;
    rkt_name icon;           /* in the kill feed */
    rkt_name hurt_sound;     /* when it is hurt... */
    rkt_name harm_sound;     /* ...unless what hurt it has a sound for that */
    float damage, knockback; /* of a shot */
    uint32_t fuse_ticks;     /* from lethal damage to death */
    struct callback_list on_hit;
    struct callback_list on_die; /* injected into each one as it spawns */
};

/* Whose doing something is. It outlasts the wizard, so a dead player's rocket still scores. */
struct credit {
    int player;
    rkt_id wizard;
};

#define NO_CREDIT ((struct credit){NO_PLAYER, 0})

struct thing {
    struct look look; /* first, so that look_of finds it */
    rkt_id id;
    const struct kind *kind;
    uint32_t born;
    struct credit credit; /* for the harm that it does */

    uint32_t expires_at; /* zero for never */
    rkt_name expiry_cause;

    struct credit attacker; /* the last other player to hurt it, and when */
    uint32_t attacked_at;
    rkt_name killed_by_icon;

    struct { /* wizards only */
        struct motion motion;
        uint32_t shielded_until;
        uint32_t scorched_at; /* by lava; zero for never */
    } wizard;

    struct { /* blasts only */
        rkt_blast_def def;
        const struct kind *source_kind;
    } blast;
};

/* Things never move in memory, so a pointer to one is good until the end of its last tick. */
struct thing_pool {
    struct thing *storage;
    struct thing **live; /* oldest first; after them come the spare ones that have been used */
    size_t live_count;
    size_t used_count;
    size_t capacity;
};

struct spawn {
    const struct kind *kind;
    rkt_vec position;
    rkt_vec velocity;
    rkt_vec size; /* default: the kind's */
    float facing;
    struct credit credit;
};

bool things_create(struct thing_pool *pool, size_t capacity);
void things_free(struct thing_pool *pool);
void things_install(struct game *game);

/* NULL if the world is full, which it counts among its refusals. */
struct thing *thing_spawn(struct game *game, const struct spawn *spawn);

/* Kills those whose time is up. */
void things_expire(struct game *game);

/* Takes back the things whose entities have gone. */
void things_recycle(struct game *game);

void kind_on_hit(struct game *game, struct kind *kind, rkt_hit_fn *fn, void *user);
void kind_on_die(struct game *game, struct kind *kind, rkt_death_fn *fn, void *user);

/* NULL once the entity has gone. */
static inline struct thing *thing_of(const rkt_world *world, rkt_id id) {
    return rkt_data(world, id);
}

#endif
