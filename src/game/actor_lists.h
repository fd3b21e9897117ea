/* The lists that the actors are on, so that no tick has to look at them all.
 *
 * An arena may have thousands of crates, and a match thousands of mines. Whoever wants one sort of
 * actor reads that sort's list, and whoever wants those in one place asks the broad phase. An
 * actor with nothing to do is asleep, as in a physics engine: it still collides, but the tick's
 * loops pass it by. */
#ifndef ACTOR_LISTS_H
#define ACTOR_LISTS_H

#include "kinds.h"

enum {
    LAYER_COUNT = RKT_MELEE + 1,
    HINT_COUNT = RKT_TARGET + 1
};

#define ALL_LAYERS (RKT_LAYER_BIT(LAYER_COUNT) - 1)

struct actor;

/* Oldest first. The dead stay on it until the end of their tick. */
struct actor_list {
    struct actor **items;
    size_t count;
};

struct actor_lists {
    struct actor_list by_layer[LAYER_COUNT];
    struct actor_list by_hint[HINT_COUNT];
    struct actor_list audience; /* see collisions.h */
    struct actor_list awake;
    struct actor_list mortal; /* those that have fallen asleep with a lifetime */
    uint32_t alarm; /* the tick by which the sleeper with the shortest life must be woken */

    /* Room for the answer to a search. */
    rkt_id *found_ids;
    struct actor **found;
    size_t capacity;
};

bool lists_create(struct actor_lists *lists, size_t capacity);
void lists_free(struct actor_lists *lists);

/* For one that has been given something to do: a velocity, a status or a lifetime. */
void lists_wake(struct game *game, struct actor *actor);

/* Puts it on each list that it belongs on and isn't on yet, and wakes it. */
void lists_add(struct game *game, struct actor *actor);
void lists_remove(struct game *game, const struct actor *actor);

/* The lists go by kinds' hints and callbacks, so this must follow a change to either. */
void lists_rebuild(struct game *game);

/* These start and end a tick: one wakes those whose lives will soon end, and the other lets those
 * sleep that have nothing to do. */
void lists_sound_alarm(struct game *game);
void lists_put_to_sleep(struct game *game);

/* A walk through all that are on some layers, oldest first. None may come or go meanwhile. */
struct layer_walk {
    struct actor_list left[LAYER_COUNT];
    int count;
};

struct layer_walk layer_walk_start(const struct game *game, unsigned layers);

/* NULL at the end. */
struct actor *layer_walk_next(struct layer_walk *walk);

/* Those on some layers whose boxes are within a pixel of an area, in no order. The answer is good
 * until the next search. */
struct actor_list actors_in_box(const struct game *game, unsigned layers, rkt_box area);

/* The same for all that a box could meet as it slides by `motion`, and perhaps more. */
struct actor_list actors_along(const struct game *game, unsigned layers, rkt_box box,
                               rkt_vec motion);

/* The same for all with a hint that are within a radius, and perhaps more with that hint. */
struct actor_list actors_with_hint(const struct game *game, rkt_hint hint, rkt_vec centre,
                                   float radius);

/* A match mustn't depend on the order of an answer. So either sort it with this... */
struct actor_list oldest_first(struct actor_list found);

/* ...or compare with this, by which the older of two wins a tie. */
static inline bool is_less(float measure, rkt_id id, float least, rkt_id least_id) {
    return measure < least || (measure == least && id < least_id);
}

static inline rkt_box square_around(rkt_vec centre, float radius) {
    return rkt_box_around(centre, rkt_xy(radius, radius));
}

#endif
