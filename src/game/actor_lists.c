#include "actor_lists.h"

#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "hooks.h"

enum {
    LIST_COUNT = LAYER_COUNT + HINT_COUNT + 3,
    FEW = 64, /* so many are quicker to go through than to search for */
    /* One with less life left than this stays awake, so the alarm goes no more often. */
    SHORTEST_SLEEP_TICKS = TICKS_PER_SECOND / 2
};

/* They all have room for every actor, so nothing can fail in the middle of a match. */
bool lists_create(struct actor_lists *lists, size_t capacity) {
    lists->capacity = capacity;
    lists->found_ids = calloc(capacity, sizeof *lists->found_ids);
    lists->found = calloc(capacity, (1 + LIST_COUNT) * sizeof(struct actor *));
    if (!lists->found_ids || !lists->found) {
        return false;
    }
    struct actor **room = lists->found;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        lists->by_layer[layer].items = room += capacity;
    }
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        lists->by_hint[hint].items = room += capacity;
    }
    lists->audience.items = room + capacity;
    lists->awake.items = room + 2 * capacity;
    lists->mortal.items = room + 3 * capacity;
    return true;
}

void lists_free(struct actor_lists *lists) {
    free(lists->found_ids);
    free((void *)lists->found);
}

/* ---- One list. Ids rise, so to be in order of age is to be in order of id ---- */

/* Where the actor is, or would go: a binary search. */
static size_t place_in(const struct actor_list *list, const struct actor *actor) {
    size_t low = 0;
    size_t high = list->count;
    if (high == 0 || list->items[high - 1]->id < actor->id) {
        return high; /* as for every newborn */
    }
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (list->items[middle]->id < actor->id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void put_on(struct actor_list *list, struct actor *actor) {
    const size_t place = place_in(list, actor);
    if (place == list->count || list->items[place] != actor) {
        memmove((void *)&list->items[place + 1], (void *)&list->items[place],
                (list->count++ - place) * sizeof(struct actor *));
        list->items[place] = actor;
    }
}

static void take_off(struct actor_list *list, const struct actor *actor) {
    const size_t place = place_in(list, actor);
    if (place < list->count && list->items[place] == actor) {
        memmove((void *)&list->items[place], (void *)&list->items[place + 1],
                (--list->count - place) * sizeof(struct actor *));
    }
}

/* ---- Coming and going ---- */

void lists_wake(struct game *game, struct actor *actor) {
    if (!actor->is_awake) {
        actor->is_awake = true;
        put_on(&game->lists.awake, actor);
    }
}

/* See collisions.h. */
static bool is_in_audience(const struct game *game, const struct actor *actor) {
    const rkt_mod *mod = actor->kind->mod;
    bool concerns = actor->kind->has_mods_touch || (mod->is_builtin && mod->names_events);
    for (int i = 0; i < actor->origin.runes.count; i++) {
        const rkt_kind *rune = game_kind(game, actor->origin.runes.numbers[i]);
        concerns |= rune && rune->has_mods_touch;
    }
    for (int i = 0; i < actor->status_count; i++) {
        concerns |= actor->statuses[i].status->has_mods_touch;
    }
    return concerns;
}

/* Whether its kind or any of its runes has a tick callback. */
static bool actor_hears_ticks(const struct game *game, const struct actor *actor) {
    for (int i = 0; i < actor->origin.runes.count; i++) {
        const rkt_kind *rune = game_kind(game, actor->origin.runes.numbers[i]);
        if (rune && rune->hooks[HOOK_TICK].first) {
            return true;
        }
    }
    return actor->kind->hooks[HOOK_TICK].first;
}

void lists_add(struct game *game, struct actor *actor) {
    put_on(&game->lists.by_layer[actor->kind->layer], actor);
    put_on(&game->lists.by_hint[actor->kind->def.hint], actor);
    if (is_in_audience(game, actor)) {
        put_on(&game->lists.audience, actor);
    }
    lists_wake(game, actor);
}

void lists_remove(struct game *game, const struct actor *actor) {
    struct actor_list live = {game->actors.live, game->actors.live_count--};
    take_off(&live, actor);
    take_off(&game->lists.by_layer[actor->kind->layer], actor);
    take_off(&game->lists.by_hint[actor->kind->def.hint], actor);
    take_off(&game->lists.audience, actor);
    take_off(&game->lists.awake, actor);
    take_off(&game->lists.mortal, actor);
}

void lists_rebuild(struct game *game) {
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        game->lists.by_hint[hint].count = 0;
    }
    game->lists.audience.count = game->lists.awake.count = 0;
    for (size_t i = 0; i < game->actors.live_count; i++) {
        game->actors.live[i]->is_awake = false;
        lists_add(game, game->actors.live[i]);
    }
}

/* ---- Sleep ---- */

static bool expires_soon(const struct game *game, const struct actor *actor) {
    return actor->expires_at && actor->expires_at <= game_now(game) + SHORTEST_SLEEP_TICKS;
}

static bool has_something_to_do(const struct game *game, const struct actor *actor) {
    const rkt_vec velocity = rkt_velocity(game->scene.world, actor->id);
    return velocity.x != 0 || velocity.y != 0 || actor_walks(actor) || actor->status_count > 0 ||
           expires_soon(game, actor) || actor_hears_ticks(game, actor);
}

static void set_alarm_for(struct actor_lists *lists, const struct actor *sleeper) {
    if (sleeper->expires_at && sleeper->expires_at < lists->alarm) {
        lists->alarm = sleeper->expires_at;
    }
}

void lists_put_to_sleep(struct game *game) {
    struct actor_list *awake = &game->lists.awake;
    size_t kept = 0;
    for (size_t i = 0; i < awake->count; i++) {
        struct actor *actor = awake->items[i];
        actor->is_awake = has_something_to_do(game, actor);
        if (actor->is_awake) {
            awake->items[kept++] = actor;
        } else if (actor->expires_at) {
            put_on(&game->lists.mortal, actor);
            set_alarm_for(&game->lists, actor);
        }
    }
    awake->count = kept;
}

void lists_sound_alarm(struct game *game) {
    if (game_now(game) < game->lists.alarm) {
        return;
    }
    game->lists.alarm = UINT32_MAX;
    for (size_t i = 0; i < game->lists.mortal.count; i++) {
        struct actor *actor = game->lists.mortal.items[i];
        if (expires_soon(game, actor)) {
            lists_wake(game, actor);
        } else if (!actor->is_awake) {
            set_alarm_for(&game->lists, actor);
        }
    }
}

/* ---- Searching ---- */

struct layer_walk layer_walk_start(const struct game *game, unsigned layers) {
    struct layer_walk walk = {.count = 0};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (layers & RKT_LAYER_BIT(layer) && game->lists.by_layer[layer].count > 0) {
            walk.left[walk.count++] = game->lists.by_layer[layer];
        }
    }
    return walk;
}

struct actor *layer_walk_next(struct layer_walk *walk) {
    if (walk->count == 0) {
        return NULL;
    }
    struct actor_list *oldest = &walk->left[0];
    for (int i = 1; i < walk->count; i++) {
        oldest = walk->left[i].items[0]->id < oldest->items[0]->id ? &walk->left[i] : oldest;
    }
    struct actor *actor = *oldest->items++;
    if (--oldest->count == 0) {
        *oldest = walk->left[--walk->count];
    }
    return actor;
}

struct actor_list actors_in_box(const struct game *game, unsigned layers, rkt_box area) {
    const struct actor_lists *lists = &game->lists;
    const rkt_vec margin = {1, 1}; /* pixels: neither an edge nor rounding must leave one out */
    area = (rkt_box){rkt_sub(area.min, margin), rkt_add(area.max, margin)};
    const size_t count = world_find_in_box(game->scene.world, layers & ALL_LAYERS, area,
                                           lists->found_ids, lists->capacity);
    for (size_t i = 0; i < count; i++) {
        lists->found[i] = actor_of(game->scene.world, lists->found_ids[i]);
    }
    return (struct actor_list){lists->found, count};
}

struct actor_list actors_along(const struct game *game, unsigned layers, rkt_box box,
                               rkt_vec motion) {
    return actors_in_box(game, layers, box_along(box, motion, 0));
}

struct actor_list actors_with_hint(const struct game *game, rkt_hint hint, rkt_vec centre,
                                   float radius) {
    if (game->lists.by_hint[hint].count <= FEW || radius > LARGEST_FIGURE) {
        return game->lists.by_hint[hint];
    }
    struct actor_list near = actors_in_box(game, ALL_LAYERS, square_around(centre, radius));
    size_t kept = 0;
    for (size_t i = 0; i < near.count; i++) {
        near.items[kept] = near.items[i];
        kept += near.items[i]->kind->def.hint == hint;
    }
    return (struct actor_list){near.items, kept};
}

static int by_age(const void *a, const void *b) {
    const rkt_id first = (*(const struct actor *const *)a)->id;
    const rkt_id second = (*(const struct actor *const *)b)->id;
    return (first > second) - (first < second);
}

struct actor_list oldest_first(struct actor_list found) {
    if (found.count > 1) {
        qsort((void *)found.items, found.count, sizeof(struct actor *), by_age);
    }
    return found;
}
