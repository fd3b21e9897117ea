#include "rosters.h"

#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "hooks.h"

enum {
    ROSTER_COUNT = LAYER_COUNT + HINT_COUNT + 2,
    FEW = 64, /* so many are quicker to go through than to search for */
    /* One with less life left than this stays awake, so the alarm goes no more often. */
    SHORTEST_SLEEP_TICKS = TICKS_PER_SECOND / 2
};

/* They all have room for every actor, so nothing can fail in the middle of a match. */
bool rosters_create(struct rosters *rosters, size_t capacity) {
    rosters->capacity = capacity;
    rosters->found_ids = calloc(capacity, sizeof *rosters->found_ids);
    rosters->found = calloc(capacity, (1 + ROSTER_COUNT) * sizeof(struct actor *));
    if (!rosters->found_ids || !rosters->found) {
        return false;
    }
    struct actor **room = rosters->found;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        rosters->by_layer[layer].items = room += capacity;
    }
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        rosters->by_hint[hint].items = room += capacity;
    }
    rosters->audience.items = room + capacity;
    rosters->awake.items = room + 2 * capacity;
    return true;
}

void rosters_free(struct rosters *rosters) {
    free(rosters->found_ids);
    free((void *)rosters->found);
}

/* ---- One roster. Ids rise, so to be in order of age is to be in order of id ---- */

/* Where the actor is, or would go: a binary search. */
static size_t place_in(const struct roster *roster, const struct actor *actor) {
    size_t low = 0;
    size_t high = roster->count;
    if (high == 0 || roster->items[high - 1]->id < actor->id) {
        return high; /* as for every newborn */
    }
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (roster->items[middle]->id < actor->id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void put_on(struct roster *roster, struct actor *actor) {
    const size_t place = place_in(roster, actor);
    if (place == roster->count || roster->items[place] != actor) {
        memmove((void *)&roster->items[place + 1], (void *)&roster->items[place],
                (roster->count++ - place) * sizeof(struct actor *));
        roster->items[place] = actor;
    }
}

static void take_off(struct roster *roster, const struct actor *actor) {
    const size_t place = place_in(roster, actor);
    if (place < roster->count && roster->items[place] == actor) {
        memmove((void *)&roster->items[place], (void *)&roster->items[place + 1],
                (--roster->count - place) * sizeof(struct actor *));
    }
}

/* ---- Coming and going ---- */

void rosters_wake(struct game *game, struct actor *actor) {
    if (!actor->is_awake) {
        actor->is_awake = true;
        put_on(&game->rosters.awake, actor);
    }
}

void rosters_add(struct game *game, struct actor *actor) {
    put_on(&game->rosters.by_layer[actor->kind->layer], actor);
    put_on(&game->rosters.by_hint[actor->kind->def.hint], actor);
    if (collisions_concern(game, actor)) {
        put_on(&game->rosters.audience, actor);
    }
    rosters_wake(game, actor);
}

void rosters_remove(struct game *game, const struct actor *actor) {
    struct roster live = {game->actors.live, game->actors.live_count--};
    take_off(&live, actor);
    take_off(&game->rosters.by_layer[actor->kind->layer], actor);
    take_off(&game->rosters.by_hint[actor->kind->def.hint], actor);
    take_off(&game->rosters.audience, actor);
    take_off(&game->rosters.awake, actor);
}

void rosters_rebuild(struct game *game) {
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        game->rosters.by_hint[hint].count = 0;
    }
    game->rosters.audience.count = game->rosters.awake.count = 0;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        game->actors.live[i]->is_awake = false;
        rosters_add(game, game->actors.live[i]);
    }
}

/* ---- Sleep ---- */

static bool expires_soon(const struct game *game, const struct actor *actor) {
    return actor->expires_at && actor->expires_at <= game_now(game) + SHORTEST_SLEEP_TICKS;
}

static bool has_something_to_do(const struct game *game, const struct actor *actor) {
    const rkt_vec velocity = rkt_velocity(game->scene.world, actor->id);
    return velocity.x != 0 || velocity.y != 0 || actor_walks(actor) || actor->status_count > 0 ||
           expires_soon(game, actor) || hooks_hear_ticks(game, actor);
}

static void set_alarm_for(struct rosters *rosters, const struct actor *sleeper) {
    if (sleeper->expires_at && sleeper->expires_at < rosters->alarm) {
        rosters->alarm = sleeper->expires_at;
    }
}

void rosters_put_to_sleep(struct game *game) {
    struct roster *awake = &game->rosters.awake;
    size_t kept = 0;
    for (size_t i = 0; i < awake->count; i++) {
        struct actor *actor = awake->items[i];
        actor->is_awake = has_something_to_do(game, actor);
        if (actor->is_awake) {
            awake->items[kept++] = actor;
        } else {
            set_alarm_for(&game->rosters, actor);
        }
    }
    awake->count = kept;
}

void rosters_sound_alarm(struct game *game) {
    if (game_now(game) < game->rosters.alarm) {
        return;
    }
    game->rosters.alarm = UINT32_MAX;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        if (expires_soon(game, actor)) {
            rosters_wake(game, actor);
        } else if (!actor->is_awake) {
            set_alarm_for(&game->rosters, actor);
        }
    }
}

/* ---- Searching ---- */

struct roster_walk rosters_walk(const struct game *game, unsigned layers) {
    struct roster_walk walk = {.count = 0};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (layers & RKT_LAYER_BIT(layer) && game->rosters.by_layer[layer].count > 0) {
            walk.left[walk.count++] = game->rosters.by_layer[layer];
        }
    }
    return walk;
}

struct actor *rosters_next(struct roster_walk *walk) {
    if (walk->count == 0) {
        return NULL;
    }
    struct roster *oldest = &walk->left[0];
    for (int i = 1; i < walk->count; i++) {
        oldest = walk->left[i].items[0]->id < oldest->items[0]->id ? &walk->left[i] : oldest;
    }
    struct actor *actor = *oldest->items++;
    if (--oldest->count == 0) {
        *oldest = walk->left[--walk->count];
    }
    return actor;
}

struct roster actors_in_box(const struct game *game, unsigned layers, rkt_box area) {
    const struct rosters *rosters = &game->rosters;
    const rkt_vec margin = {1, 1}; /* pixels: neither an edge nor rounding must leave one out */
    area = (rkt_box){rkt_sub(area.min, margin), rkt_add(area.max, margin)};
    const size_t count = world_find_in_box(game->scene.world, layers & ALL_LAYERS, area,
                                           rosters->found_ids, rosters->capacity);
    for (size_t i = 0; i < count; i++) {
        rosters->found[i] = actor_of(game->scene.world, rosters->found_ids[i]);
    }
    return (struct roster){rosters->found, count};
}

struct roster actors_along(const struct game *game, unsigned layers, rkt_box box, rkt_vec motion) {
    const rkt_vec back = {min_float(motion.x, 0), min_float(motion.y, 0)};
    const rkt_vec on = {max_float(motion.x, 0), max_float(motion.y, 0)};
    return actors_in_box(game, layers, (rkt_box){rkt_add(box.min, back), rkt_add(box.max, on)});
}

struct roster actors_with_hint(const struct game *game, rkt_hint hint, rkt_vec centre,
                               float radius) {
    if (game->rosters.by_hint[hint].count <= FEW || radius > LARGEST_FIGURE) {
        return game->rosters.by_hint[hint];
    }
    struct roster near = actors_in_box(game, ALL_LAYERS, square_around(centre, radius));
    size_t kept = 0;
    for (size_t i = 0; i < near.count; i++) {
        near.items[kept] = near.items[i];
        kept += near.items[i]->kind->def.hint == hint;
    }
    return (struct roster){near.items, kept};
}

static int by_age(const void *a, const void *b) {
    const rkt_id first = (*(const struct actor *const *)a)->id;
    const rkt_id second = (*(const struct actor *const *)b)->id;
    return (first > second) - (first < second);
}

struct roster oldest_first(struct roster found) {
    if (found.count > 1) {
        qsort((void *)found.items, found.count, sizeof(struct actor *), by_age);
    }
    return found;
}
