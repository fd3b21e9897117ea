/* The life of a mod: opened, run, committed and closed. */
#include "mods.h"

#include <stdio.h>
#include <stdlib.h>

#include "game_state.h"
#include "match.h"

rkt_mod *game_open_mod(struct game *game, const char *name, const struct mod_host *host,
                       rkt_mod *replaces) {
    rkt_mod *mod = calloc(1, sizeof *mod);
    if (!mod) {
        return NULL;
    }
    mod->game = game;
    mod->host = host ? *host : (struct mod_host){0};
    mod->replaces = replaces;
    mod->self.mod = mod;
    snprintf(mod->name, sizeof mod->name, "%s", name);
    rkt_mod **end = &game->mods;
    while (*end) {
        end = &(*end)->next;
        mod->number++;
    }
    *end = mod;
    return mod;
}

bool game_run_mod(rkt_mod *mod, void (*init)(rkt_mod *mod), struct problem *problem) {
    rkt_world *world = mod->game->scene.world;
    const uint64_t refusals = rkt_world_stats(world).refusals;
    const struct caller outer = game_act_as(mod->game, &mod->self);
    init(mod);
    if (mod->faults == 0 && rkt_world_stats(world).refusals > refusals) {
        const struct problem cause = problem_of(rkt_error(world)); /* from a call to the core */
        mod->game->call_site.file = NULL;
        mod_fail(mod->game, mod, "%s", cause.text);
    }
    game_resume(mod->game, outer);
    *problem = mod->first_fault;
    return mod->faults == 0;
}

static void prune_hooks(struct game *game) {
    for (size_t i = 0; i < game->catalogue.by_number.count; i++) {
        rkt_kind *kind = game->catalogue.by_number.items[i];
        for (int hook = 0; kind && hook < HOOK_COUNT; hook++) {
            callbacks_prune(world_callbacks(game->scene.world), &kind->hooks[hook]);
        }
    }
}

/* What other mods have added to a kind passes to its new version. */
static void hand_over_hooks(const rkt_kind *old, rkt_kind *heir) {
    rkt_world *world = rkt_mod_world(old->mod);
    struct callback_pool *pool = world_callbacks(world);
    heir->has_mods_touch |= old->has_mods_touch;
    for (int hook = 0; hook < HOOK_COUNT; hook++) {
        struct callback_loop loop = callbacks_loop(pool, old->hooks[hook], NULL);
        while (callbacks_next(&loop)) {
            /* The loop runs as each entry's owner, so the copy has the same one. */
            if (mod_running(world) != old->mod) {
                callbacks_add(pool, &heir->hooks[hook], 0, loop.fn, loop.user);
            }
        }
    }
}

static void withdraw(rkt_mod *mod) {
    struct game *game = mod->game;
    struct callback_pool *pool = world_callbacks(game->scene.world);
    actors_withdraw(game, mod);
    timers_drop(&game->timers, mod);
    hud_withdraw_offers(game, mod);
    objects_withdraw(mod);
    for (int i = 0; i < game->scene.match.player_count; i++) {
        states_drop(&game->actors, &game->players[i].states, mod);
    }
    callbacks_cancel_owner(pool, &mod->self);
    for (const rkt_kind *each = mod->stand_ins; each; each = each->next_in_mod) {
        callbacks_cancel_owner(pool, each);
    }
    for (rkt_kind *kind = mod->kinds; kind; kind = kind->next_in_mod) {
        callbacks_cancel_owner(pool, kind);
        for (int hook = 0; hook < HOOK_COUNT; hook++) {
            callbacks_clear(pool, &kind->hooks[hook]);
        }
    }
    prune_hooks(game);
    collisions_withdraw(mod);
    mod_art_withdraw(mod);
    mod->in_play = false;
    mod->host = (struct mod_host){0};
    game->call_site.file = NULL; /* it points into the library */
}

static void refresh(const rkt_mod *changed) {
    definitions_publish(changed->game);
    inventory_refresh(changed->game);
    match_refresh_mode(changed->game, changed);
}

/* So that a reload changes nobody's turn, in a list or in a clash. */
static void take_place_of(rkt_mod *mod, rkt_mod *old) {
    rkt_mod **link = &mod->game->mods;
    while (*link != mod) {
        link = &(*link)->next;
    }
    *link = mod->next;
    mod->next = old->next;
    old->next = mod;
}

void game_commit_mod(rkt_mod *mod) {
    for (rkt_kind *kind = mod->kinds; kind; kind = kind->next_in_mod) {
        if (game_kind(mod->game, kind->number)) {
            hand_over_hooks(game_kind(mod->game, kind->number), kind);
        }
    }
    if (mod->replaces) {
        withdraw(mod->replaces);
        take_place_of(mod, mod->replaces);
    }
    mod->replaces = NULL;
    mod->in_play = true;
    refresh(mod);
    if (game_has_started(mod->game)) {
        objects_announce(mod);
    }
}

void game_close_mod(rkt_mod *mod) {
    withdraw(mod);
    refresh(mod);
}

bool game_add_builtin(struct game *game, const char *name, void (*init)(rkt_mod *mod),
                      struct problem *problem) {
    rkt_mod *mod = game_open_mod(game, name, NULL, NULL);
    if (!mod) {
        return problem_set(problem, "out of memory");
    }
    mod->is_builtin = true;
    if (!game_run_mod(mod, init, problem)) {
        game_close_mod(mod);
        return false;
    }
    game_commit_mod(mod);
    return true;
}

static void free_kinds(rkt_kind *list) {
    while (list) {
        rkt_kind *next = list->next_in_mod;
        free(list);
        list = next;
    }
}

void mods_free(struct game *game) {
    while (game->mods) {
        rkt_mod *mod = game->mods;
        game->mods = mod->next;
        free_kinds(mod->kinds);
        free_kinds(mod->stand_ins);
        mod->in_play = false;
        mod_art_withdraw(mod);
        for (size_t i = 0; i < mod->object_listeners.count; i++) {
            free(mod->object_listeners.items[i].told);
        }
        free(mod->object_listeners.items);
        free(mod->art.items);
        free(mod->settings.items);
        free(mod->replacements.items);
        free(mod->redefinitions.items);
        free(mod->deaths.items);
        free(mod->events.items);
        free(mod->registrations.items);
        free(mod);
    }
}
