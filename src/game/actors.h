/* An actor is the side of an entity that the rules care about: its look, its health, whom it counts
 * for. The world keeps the box, and hands the actor back as the data of the entity. Whatever only
 * one kind needs is in that kind's own state; see rkt_state. */
#ifndef ACTORS_H
#define ACTORS_H

#include "kinds.h"
#include "movement.h"

enum {
    MAX_STATUSES = 8, /* on one actor */
    STATE_BUCKETS = 8
};

#define FASTEST_PACE 4.0F /* of one status, and of all that an actor has */

#define FIGHTER_LAYERS (RKT_LAYER_BIT(RKT_WIZARD) | RKT_LAYER_BIT(RKT_MONSTER))
#define FLEETING_LAYERS \
    (RKT_LAYER_BIT(RKT_SHOT) | RKT_LAYER_BIT(RKT_BLAST) | RKT_LAYER_BIT(RKT_MELEE))

/* Whose doing something is. It outlasts the wizard, so a dead player's rocket still scores. */
struct credit {
    int player;
    rkt_id wizard;
};

#define NO_CREDIT ((struct credit){NO_PLAYER, 0})

/* Those that a player or a shot carries, in the order of their numbers. */
struct runes {
    uint8_t count;
    uint8_t levels[MAX_RUNES];
    kind_number numbers[MAX_RUNES];
};

/* What is behind the harm that an actor does. A child starts with a copy of its parent's. */
struct origin {
    const rkt_kind *kind; /* its own, or for a blast that of what exploded */
    rkt_name weapon;
    rkt_name icon; /* for the kill feed */
    struct credit credit;
    bool of_monsters; /* it is on their side, and to no player's credit */
    float power;
    int generation;
    int chain; /* how many deaths have led to it, each setting off the next */
    struct runes runes;
    kind_number author;  /* the monster behind it, or else the first of its line */
    kind_number made_by; /* the rune or the spell without which it wouldn't be, or zero */
    bool spares_wizard;  /* it can't hurt its own */
};

struct active_status {
    kind_number author, made_by; /* as in the origin of what applied it */
    const rkt_kind *status;
    uint32_t until;
    struct credit credit;
    rkt_name icon;
};

/* The few bytes that one mod keeps on one actor or player. */
struct state_block {
    const rkt_mod *mod;
    struct state_block *next;
    union {
        unsigned char bytes[RKT_STATE_BYTES];
        max_align_t alignment;
    } contents;
};

/* All the blocks on one actor or player: a small hash table, chained, whose key is the mod. */
struct states {
    struct state_block *buckets[STATE_BUCKETS];
};

/* A wizard or a monster that goes on foot. */
struct walker {
    struct motion motion;
    rkt_vec last_footing;   /* where to go back to if it is teleported into a wall */
    uint32_t teleported_at; /* zero for never */

    /* A monster's orders; a wizard has its player's command instead. */
    rkt_vec stride;  /* the velocity that it wants... */
    rkt_vec jostled; /* ...and what the crowd adds to that */
    float aim;
    bool rushing;
    bool blocked;  /* something stopped its last step */
    bool queueing; /* another monster is in its way */
};

/* A blast or a melee attack. */
struct attack {
    rkt_id source;
    float damage, knockback;
    float radius;     /* of a blast */
    uint32_t ends_at; /* of a melee attack */
};

struct actor {
    struct look look; /* first, so that look_of finds it */
    rkt_id id;
    const rkt_kind *kind;
    bool is_awake; /* see actor_lists.h */
    uint32_t born;
    uint32_t expires_at; /* zero for never */
    rkt_name expiry_cause;
    int status_count;
    struct origin origin;
    rkt_mod *maker; /* whose budget it counts against, or NULL */
    struct active_status statuses[MAX_STATUSES];
    struct states states;
    struct actor *next; /* among the departed, or among the spare */

    struct credit attacker; /* the last other player to hurt it, and when */
    uint32_t attacked_at;
    rkt_name killed_by_icon, killed_by_weapon;
    int deaths_before; /* the chain of what killed it */
    kind_number killed_by;
    kind_number badge;
    uint32_t shielded_until;
    float unshown_damage; /* what rounding has kept out of its health: from -0.5 to 0.5 */

    union { /* by its layer */
        struct walker walker;
        struct attack attack;
    };
};

/* Actors never move in memory, so a pointer to one is good until the end of its last tick. */
struct actor_pool {
    struct actor *storage;
    size_t used_count;     /* of the storage; the rest has never been touched */
    struct actor *spare;   /* the first of those that have been and gone */
    struct actor *newborn; /* the one that is being spawned, until it has its id */

    struct actor **live; /* those in the world, oldest first; actor_lists.h has shorter lists */
    size_t live_count;
    struct actor *departed; /* the latest of those that have died or been removed */

    struct state_block *blocks, *spare_blocks;
    size_t blocks_used;
    struct state_block scratch;
};

struct spawn {
    const rkt_kind *kind;
    rkt_vec position;
    rkt_vec velocity;
    rkt_vec size; /* default: the kind's */
    float facing;
    const struct origin *origin; /* default: nobody's */
};

void actors_install(struct game *game);
bool actors_create(struct actor_pool *pool, size_t capacity);
void actors_free(struct actor_pool *pool);

/* NULL if the world is full, which it counts among its refusals. The actor may be dead already. */
struct actor *actor_spawn(struct game *game, const struct spawn *spawn);

/* The same in two steps, with nothing else spawned between them. Whatever else the actor needs is
 * filled in after the first, so that spawn callbacks find it whole and have the last word. */
struct actor *actor_prepare(struct game *game, const struct spawn *spawn);
struct actor *actor_release(struct game *game, const struct spawn *spawn);

/* Kills those whose time is up, and takes off the statuses that have worn off. */
void actors_expire(struct game *game);

/* After a tick, takes back the actors whose entities have gone. */
void actors_recycle(struct game *game);

/* Removes a mod's entities, and takes its statuses and state off the rest. */
void actors_withdraw(struct game *game, const rkt_mod *mod);

/* Where a walker stands. If a mod has teleported it into a wall, it comes out. */
rkt_vec walker_footing(struct game *game, struct actor *actor);

/* The rules steer a walker through these three, which give way to a mod that has set its velocity
 * or its facing since they last ran. Such a velocity takes the place of this tick's walk, and then
 * fades as a throw does; the first says whether there was one. */
bool walker_obey_velocity(struct game *game, struct actor *actor);
void walker_step(struct game *game, struct actor *actor, rkt_vec from, rkt_vec to);
void walker_face(struct game *game, rkt_id id, float facing);

/* The running mod's block, which is added if need be. For NULL, scratch. */
void *states_find(struct game *game, struct states *states);

/* Gives back the blocks that belong to `mod`, or all of them if that is NULL. */
void states_drop(struct actor_pool *pool, struct states *states, const rkt_mod *mod);

/* NULL once the entity has gone. */
static inline struct actor *actor_of(const rkt_world *world, rkt_id id) {
    return rkt_data(world, id);
}

static inline bool actor_walks(const struct actor *actor) {
    return actor->kind->layer == RKT_WIZARD || actor->kind->def.walks;
}

/* What its statuses do to its speed, as a multiple. */
static inline float statuses_pace(const struct actor *actor) {
    float pace = 1;
    for (int i = 0; i < actor->status_count; i++) {
        pace *= actor->statuses[i].status->def.speed;
    }
    return min_float(pace, FASTEST_PACE);
}

/* Zero if it isn't among them. */
static inline int runes_level(const struct runes *runes, kind_number rune) {
    for (int i = 0; i < runes->count; i++) {
        if (runes->numbers[i] == rune) {
            return runes->levels[i];
        }
    }
    return 0;
}

/* An origin with nothing behind it but a kind, and perhaps a player. */
static inline struct origin plain_origin(const rkt_kind *kind, struct credit credit) {
    return (struct origin){
        .kind = kind, .icon = kind->icon, .credit = credit, .power = 1, .author = kind->number};
}

#endif
