/* The lists that the actors are on, so that no tick has to look at them all.
 *
 * An arena may have thousands of crates, and a match thousands of mines. Whoever wants one sort of
 * actor reads that sort's roster, and whoever wants those in one place asks the broad phase. An
 * actor with nothing to do is asleep, as in a physics engine: it still collides, but the tick's
 * loops pass it by. */
#ifndef ROSTERS_H
#define ROSTERS_H

#include "kinds.h"

enum {
    LAYER_COUNT = RKT_MELEE + 1,
    HINT_COUNT = RKT_TARGET + 1
};

#define ALL_LAYERS (RKT_LAYER_BIT(LAYER_COUNT) - 1)

struct actor;

/* Oldest first. The dead stay on it until the end of their tick. */
struct roster {
    struct actor **items;
    size_t count;
};

struct rosters {
    struct roster by_layer[LAYER_COUNT];
    struct roster by_hint[HINT_COUNT];
    struct roster audience; /* see collisions.h */
    struct roster awake;
    uint32_t alarm; /* the tick by which the sleeper with the shortest life must be woken */

    /* Room for the answer to a search. */
    rkt_id *found_ids;
    struct actor **found;
    size_t capacity;
};

bool rosters_create(struct rosters *rosters, size_t capacity);
void rosters_free(struct rosters *rosters);

/* For one that has been given something to do: a velocity, a status or a lifetime. */
void rosters_wake(struct game *game, struct actor *actor);

/* Puts it on each roster that it belongs on and isn't on yet, and wakes it. */
void rosters_add(struct game *game, struct actor *actor);
void rosters_remove(struct game *game, const struct actor *actor);

/* The rosters go by kinds' hints and callbacks, so this must follow a change to either. */
void rosters_rebuild(struct game *game);

/* These start and end a tick: one wakes those whose lives will soon end, and the other lets those
 * sleep that have nothing to do. */
void rosters_sound_alarm(struct game *game);
void rosters_put_to_sleep(struct game *game);

/* A walk through all that are on some layers, oldest first. None may come or go meanwhile. */
struct roster_walk {
    struct roster left[LAYER_COUNT];
    int count;
};

struct roster_walk rosters_walk(const struct game *game, unsigned layers);

/* NULL at the end. */
struct actor *rosters_next(struct roster_walk *walk);

/* Those on some layers whose boxes are within a pixel of an area, in no order. The answer is good
 * until the next search. */
struct roster actors_in_box(const struct game *game, unsigned layers, rkt_box area);

/* The same for all that a box could meet as it slides by `motion`, and perhaps more. */
struct roster actors_along(const struct game *game, unsigned layers, rkt_box box, rkt_vec motion);

/* The same for all with a hint that are within a radius, and perhaps more with that hint. */
struct roster actors_with_hint(const struct game *game, rkt_hint hint, rkt_vec centre,
                               float radius);

/* A match mustn't depend on the order of an answer. So either sort it with this... */
struct roster oldest_first(struct roster found);

/* ...or compare with this, by which the older of two wins a tie. */
static inline bool is_less(float measure, rkt_id id, float least, rkt_id least_id) {
    return measure < least || (measure == least && id < least_id);
}

static inline rkt_box square_around(rkt_vec centre, float radius) {
    return rkt_box_around(centre, rkt_xy(radius, radius));
}

#endif
