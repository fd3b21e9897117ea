/* An actor is the side of an entity that the rules care about: its look, its health, whom it counts
 * for. The world keeps the box, and hands the actor back as the data of the entity. */
#ifndef ACTORS_H
#define ACTORS_H

#include <rocketmancer/mod.h>

#include "breed.h"
#include "kinds.h"
#include "movement.h"

/* Whose doing something is. It outlasts the wizard, so a dead player's rocket still scores. */
struct credit {
    int player;
    rkt_id wizard;
};

#define NO_CREDIT ((struct credit){NO_PLAYER, 0})

/* By their places in the catalogue. */
struct runes {
    uint32_t present; /* a bit for each that has a level */
    uint8_t levels[MAX_RUNES];
};

/* What is behind the harm that an actor does. A child starts with a copy of its parent's. */
struct origin {
    const rkt_kind *kind; /* its own, or for a blast that of what exploded */
    rkt_name weapon;
    rkt_name icon; /* for the kill feed */
    struct credit credit;
    bool of_monsters; /* it is on their side, and to no player's credit */
    struct runes runes;
    float power;
    int generation;
};

struct active_status {
    const rkt_kind *status;
    uint32_t until;
    struct credit credit;
    rkt_name icon;
};

struct actor {
    struct look look; /* first, so that look_of finds it */
    rkt_id id;
    const rkt_kind *kind;
    uint32_t born;
    uint32_t expires_at; /* zero for never */
    rkt_name expiry_cause;
    int status_count;
    struct origin origin;
    rkt_mod *maker; /* whose budget it counts against, or NULL */
    struct active_status statuses[MAX_STATUSES];
    struct state_block *states;
    struct actor *next_spare;

    struct credit attacker; /* the last other player to hurt it, and when */
    uint32_t attacked_at;
    rkt_name killed_by_icon;
    uint32_t shielded_until;
    float unshown_damage;   /* what rounding has kept out of its health: from -0.5 to 0.5 */
    uint32_t teleported_at; /* by a teleporter; zero for never */

    struct { /* wizards only */
        struct motion motion;
        rkt_vec last_footing; /* where to go back to if it is teleported into a wall */
        uint32_t scorched_at; /* by lava; zero for never */
    } wizard;

    struct monster monster;

    struct { /* portals only: either a newcomer steps out, or one that was cut off */
        const struct breed *breed;
        rkt_id traveller;
    } portal;

    rkt_blast_def blast; /* blasts only */
    rkt_melee_def melee; /* melee attacks only */
    rkt_name item;       /* pickups only: the weapon or rune */
    rkt_vec target;      /* teleporters and jump pads only */
    int mourners;        /* graves only: the wizards who are standing on it */
};

#define FLEETING_LAYERS \
    (RKT_LAYER_BIT(RKT_SHOT) | RKT_LAYER_BIT(RKT_BLAST) | RKT_LAYER_BIT(RKT_MELEE))

/* Actors never move in memory, so a pointer to one is good until the end of its last tick. */
struct actor_pool {
    struct actor *storage;
    size_t used_count;     /* of the storage; the rest has never been touched */
    struct actor *spare;   /* the first of those that have been and gone */
    struct actor *newborn; /* the one that is being spawned, until it has its id */

    struct actor **live; /* those in the world, oldest first */
    size_t live_count;

    /* Those on no fleeting layer, so that a search need not wade through a barrage. */
    struct actor **bodies;
    size_t body_count;
};

struct spawn {
    const rkt_kind *kind;
    rkt_vec position;
    rkt_vec velocity;
    rkt_vec size; /* default: the kind's */
    float facing;
    const struct origin *origin; /* default: nobody's */
    rkt_mod *maker;
};

bool actors_create(struct actor_pool *pool, size_t capacity);
void actors_free(struct actor_pool *pool);
void actors_install(struct game *game);

/* NULL if the world is full, which it counts among its refusals. The actor may be dead already. */
struct actor *actor_spawn(struct game *game, const struct spawn *spawn);

/* The same in two steps, with nothing else spawned between them. Whatever else the actor needs is
 * filled in after the first, so that spawn callbacks find it whole and have the last word. */
struct actor *actor_prepare(struct game *game, const struct spawn *spawn);
struct actor *actor_release(struct game *game, const struct spawn *spawn);

/* Where a wizard or a monster stands. If a mod has teleported it into a wall, it comes out. */
rkt_vec actor_footing(struct game *game, const struct actor *actor, rkt_vec last_footing);

/* The rules steer wizards and monsters through these three, which give way to a mod that has set
 * the velocity or the facing since they last ran. Such a velocity takes the place of this tick's
 * walk, and then fades as a throw does; the first says whether there was one. */
bool actor_obey_velocity(struct game *game, const struct actor *actor, struct motion *motion);
void actor_walk(struct game *game, rkt_id id, rkt_vec from, rkt_vec to);
void actor_face(struct game *game, rkt_id id, float facing);

/* Kills those whose time is up. */
void actors_expire(struct game *game);

/* Takes back the actors whose entities have gone. */
void actors_recycle(struct game *game);

/* NULL once the entity has gone. */
static inline struct actor *actor_of(const rkt_world *world, rkt_id id) {
    return rkt_data(world, id);
}

/* An origin with nothing behind it but a kind, and perhaps a player. */
static inline struct origin plain_origin(const rkt_kind *kind, struct credit credit) {
    return (struct origin){.kind = kind, .icon = kind->icon, .credit = credit, .power = 1};
}

/* The few bytes that each mod may keep on each entity; see rkt_state. */

struct state_block {
    const rkt_mod *mod;
    struct state_block *next;
    union {
        unsigned char bytes[RKT_STATE_BYTES];
        max_align_t alignment;
    } contents;
};

struct state_pool {
    struct state_block *storage;
    size_t used;
    struct state_block *spare;
    struct state_block scratch;
};

bool states_create(struct state_pool *pool);

/* Gives back the blocks in a list that belong to `mod`, or all of them if that is NULL. */
void states_drop(struct state_pool *pool, struct state_block **list, const rkt_mod *mod);

#endif
