#include "timers.h"

#include "game_state.h"

enum {
    USUAL_TIMERS = 1024
};

bool timers_create(struct timers *timers) {
    return ARRAY_RESERVE(&timers->all, USUAL_TIMERS);
}

static bool set(struct game *game, rkt_id id, float seconds, any_fn *fn, void *user) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && !mod->is_builtin && mod->timers >= MAX_TIMERS_PER_MOD) {
        return mod_over_budget(game, "timers", MAX_TIMERS_PER_MOD, EXCESS_DROPPED);
    }
    const struct timer timer = {game_now(game) + ticks_in(max_float(seconds, SECONDS_PER_TICK)),
                                id,
                                fn,
                                user,
                                world_running_owner(game->scene.world),
                                !game_has_started(game) || (mod && !mod->in_play)};
    if (!ARRAY_PUSH(&game->timers.all, timer)) {
        return false;
    }
    if (mod) {
        mod->timers++;
    }
    return true;
}

static bool check(rkt_world *world, float seconds, bool has_callback) {
    return (has_callback && seconds >= 0 && seconds <= LARGEST_FIGURE) ||
           game_blame_mod(world, false, "a timer needs a callback, and from 0 to 100000 seconds");
}

bool rkt_after(rkt_world *world, rkt_id id, float seconds, rkt_entity_fn *fn, void *user) {
    return check(world, seconds, fn) && rkt_alive(world, id) &&
           set(game_of(world), id, seconds, (any_fn *)fn, user);
}

bool rkt_later(rkt_world *world, float seconds, rkt_tick_fn *fn, void *user) {
    return check(world, seconds, fn) && set(game_of(world), 0, seconds, (any_fn *)fn, user);
}

static void retire(struct timer *timer) {
    if (timer->fn && timer->owner) {
        timer->owner->mod->timers--;
    }
    timer->fn = NULL;
}

/* A timer runs only once, so to switch off a faulty one is to keep it from setting itself again. */
static void run_one(struct game *game, const struct timer *timer) {
    struct timers *timers = &game->timers;
    const size_t first_new = timers->all.count;
    const struct caller outer = game_act_as(game, timer->owner);
    timers->mistaken = false;
    game->call_site.file = NULL;
    const struct callback_pool *pool = world_callbacks(game->scene.world);
    if (pool->spy) {
        pool->spy(&(struct callback){.fn = timer->fn, .user = timer->user, .owner = timer->owner},
                  "timer", pool->spy_user);
    }
    timers->is_running = true;
    if (timer->id) {
        game->acting_for = timer->id;
        ((rkt_entity_fn *)timer->fn)(game->scene.world, timer->id, timer->user);
        game->acting_for = 0;
    } else {
        ((rkt_tick_fn *)timer->fn)(game->scene.world, timer->user);
    }
    timers->is_running = false;
    game_resume(game, outer);
    for (size_t i = first_new; timers->mistaken && i < timers->all.count; i++) {
        if (timers->all.items[i].fn == timer->fn && timers->all.items[i].owner == timer->owner) {
            retire(&timers->all.items[i]);
        }
    }
}

void timers_run(struct game *game) {
    struct timers *timers = &game->timers;
    rkt_world *world = game->scene.world;
    size_t kept = 0;
    /* Callbacks may add timers, and so move the array: we work on a copy of each. */
    for (size_t i = 0; i < timers->all.count; i++) {
        const struct timer timer = timers->all.items[i];
        const bool wanted = timer.fn && (!timer.id || rkt_alive(world, timer.id));
        if (wanted && timer.due > game_now(game)) {
            timers->all.items[kept++] = timer;
            continue;
        }
        retire(&timers->all.items[i]);
        if (wanted) {
            run_one(game, &timer);
        }
    }
    timers->all.count = kept;
}

void timers_postpone(struct timers *timers) {
    for (size_t i = 0; i < timers->all.count; i++) {
        timers->all.items[i].due++;
    }
}

void timers_drop(struct timers *timers, const rkt_mod *mod) {
    for (size_t i = 0; i < timers->all.count; i++) {
        const struct timer *timer = &timers->all.items[i];
        if (mod ? timer->owner && timer->owner->mod == mod
                : !timer->id && !timer->is_from_loading) {
            retire(&timers->all.items[i]);
        }
    }
}

bool game_awaits(const rkt_world *world, const void *user) {
    const struct game *game = game_of(world);
    for (size_t i = 0; i < game->timers.all.count; i++) {
        if (game->timers.all.items[i].fn && game->timers.all.items[i].user == user) {
            return true;
        }
    }
    for (int i = 0; i < game->scene.match.player_count; i++) {
        if (game->scene.match.players[i].offer.count > 0 && game->players[i].offer.user == user) {
            return true;
        }
    }
    return false;
}
