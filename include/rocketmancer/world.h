/* A world is a set of boxes (AABBs), called entities, and the callbacks that want to hear about
 * them.
 *
 * It has no rules of its own. Each call to rkt_step is one tick, which runs in this order:
 *
 *   1. Tick callbacks. This is where a game moves things.
 *   2. Contacts (contacts.h): the ends, then the begins, then the stays.
 *   3. Deaths (deaths.h): on-die callbacks, then the ends of the contacts of the departed.
 *
 * A callback may call anything here except rkt_step and rkt_world_destroy. A call that fails
 * returns zero or false, and rkt_error says why. Worlds share nothing, so any number can run at
 * once, each on one thread at a time. */
#ifndef ROCKETMANCER_WORLD_H
#define ROCKETMANCER_WORLD_H

#include <stddef.h>
#include <stdint.h>

#include "geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rkt_world rkt_world;

/* Stands for an entity; zero is none. Ids rise and are never reused, so one is safe to keep: when
 * its entity has gone, actions on it do nothing and questions about it answer zero. */
typedef uint64_t rkt_id;

/* An interned string: a number that stands for a text, such as a kind or a cause of death. Zero is
 * none. */
typedef uint32_t rkt_name;

/* Stands for one registered callback; zero is none. */
typedef uint64_t rkt_token;

enum {
    RKT_MAX_ENTITIES = 1 << 22,
    RKT_MAX_LAYERS = 16,
    RKT_MAX_NAMES = 4096,
    RKT_MAX_NAME_LENGTH = 63,
    RKT_MAX_CALLBACKS = 1 << 24,
    RKT_MAX_LISTENERS = 4096,    /* to one phase of one event, to one entity's death, and so on */
    RKT_MAX_DISTANCE = 100000000 /* for every coordinate and size, in pixels */
};

/* In every definition struct, a field left at zero gets its default, and `reserved` is where later
 * versions will put new ones. */
typedef struct rkt_world_def {
    uint64_t seed;         /* for rkt_random */
    uint32_t max_entities; /* default, and at most, RKT_MAX_ENTITIES */
    uint32_t max_contacts; /* at one time, over all events; default 4,194,304 */
    rkt_vec cell_size;     /* the grid in which a death reports its cell; default 16 x 16 */
    void *data;            /* yours; see rkt_world_data */
    uint64_t reserved[4];
} rkt_world_def;

typedef struct rkt_entity_def {
    rkt_name kind;
    int layer;        /* its role in collisions, below RKT_MAX_LAYERS */
    rkt_vec position; /* the centre of its box */
    rkt_vec size;
    rkt_vec velocity; /* kept for whoever asks; the world itself moves nothing */
    float facing;
    bool swept;              /* test its whole path each tick, so that it can't tunnel */
    bool ignores_birthplace; /* no contact with what it is spawned inside, until they part */
    void *data;              /* yours; see rkt_data */
    uint64_t reserved[2];
} rkt_entity_def;

/* Totals since the world was made. */
typedef struct rkt_stats {
    uint64_t spawns, deaths;
    uint64_t begins, ends;
    uint64_t wall_hits; /* counted among the begins; they have no end */
    uint64_t refusals;  /* calls and ticks that failed */
    uint64_t reserved[2];
} rkt_stats;

typedef void rkt_tick_fn(rkt_world *world, void *user);
typedef void rkt_spawn_fn(rkt_world *world, rkt_id id, void *user);

/* The caller owns the world. `def` may be NULL. Returns NULL if memory runs out. */
rkt_world *rkt_world_create(const rkt_world_def *def);

/* Frees the world without running any callback. NULL is harmless. */
void rkt_world_destroy(rkt_world *world);

/* Runs one tick. False means that there were more contacts than the limit or memory allows. In that
 * case no contact began or parted in this tick, and pairs that still overlap will begin as soon as
 * there is room. */
bool rkt_step(rkt_world *world);

/* The tick that is running or ran last. The first is 1. */
uint32_t rkt_tick(const rkt_world *world);

void *rkt_world_data(const rkt_world *world);
rkt_stats rkt_world_stats(const rkt_world *world);

/* A digest of the entities and the random state, for checking that two runs went alike. */
uint64_t rkt_world_hash(const rkt_world *world);

/* Why the latest failed call failed. The world owns the text, and the next failure replaces it. */
const char *rkt_error(const rkt_world *world);

/* From 0 up to, but never, 1. The same seed gives the same numbers. */
float rkt_random(rkt_world *world);

/* The same text always gives the same name. The text is copied. */
rkt_name rkt_intern(rkt_world *world, const char *text);

/* Lasts as long as the world. Zero and unknown names give "". */
const char *rkt_name_text(const rkt_world *world, rkt_name name);

/* Callbacks run in the order of registration. `user` is handed back to them and stays yours. */
rkt_token rkt_watch_ticks(rkt_world *world, rkt_tick_fn *fn, void *user);
rkt_token rkt_watch_spawns(rkt_world *world, rkt_spawn_fn *fn, void *user);

/* Removes one callback of any sort, even while it runs. A used or stale token is harmless. */
void rkt_cancel(rkt_world *world, rkt_token token);

/* Removes every callback that was registered with this pointer. Call it before freeing `user`.
 * Passing NULL removes nothing. */
void rkt_cancel_all(rkt_world *world, const void *user);

/* Makes an entity and tells the spawn callbacks. It first collides in the next tick to start. */
rkt_id rkt_spawn(rkt_world *world, const rkt_entity_def *def);

/* Takes an entity away without a death: its contacts end, and no on-die callback runs. */
void rkt_remove(rkt_world *world, rkt_id id);

/* An entity that dies or is removed stops being alive at once, and can no longer be changed. It
 * still exists, and can be read, until the end of the tick. If it went between ticks, that is the
 * end of the next one. */
bool rkt_alive(const rkt_world *world, rkt_id id);
bool rkt_exists(const rkt_world *world, rkt_id id);

/* 1 for a world's first entity, 2 for its second, and so on: the id in short, for logs. */
uint64_t rkt_serial(rkt_id id);

rkt_name rkt_kind_of(const rkt_world *world, rkt_id id);
rkt_vec rkt_position(const rkt_world *world, rkt_id id);
rkt_box rkt_bounds(const rkt_world *world, rkt_id id);
rkt_vec rkt_velocity(const rkt_world *world, rkt_id id);
float rkt_facing(const rkt_world *world, rkt_id id);
void *rkt_data(const rkt_world *world, rkt_id id);

/* Moves an entity. A swept one collides with all that lies on the line from where it began the
 * tick. This and the next three refuse NaN, infinity and anything past RKT_MAX_DISTANCE. */
bool rkt_move(rkt_world *world, rkt_id id, rkt_vec position);

/* Moves an entity without colliding with anything on the way. Called from a contact callback, it
 * also cancels the entity's begins that are still waiting to be delivered in this tick. */
bool rkt_teleport(rkt_world *world, rkt_id id, rkt_vec position);

bool rkt_set_velocity(rkt_world *world, rkt_id id, rkt_vec velocity);
bool rkt_set_facing(rkt_world *world, rkt_id id, float facing);

#ifdef __cplusplus
}
#endif
#endif
