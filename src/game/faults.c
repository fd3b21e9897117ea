/* What happens when a mod makes a mistake or breaks a budget. */
#include <rocketmancer/mod.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "failure.h"
#include "game_state.h"

enum {
    MAX_NOTICES_PER_TICK = 16
};

/* Declared in mod_glue.h, which the engine doesn't include. */
rkt_mod *rkt_mod_at(rkt_mod *mod, const char *file, int line);
rkt_world *rkt_world_at(rkt_world *world, const char *file, int line);

rkt_world *rkt_world_at(rkt_world *world, const char *file, int line) {
    game_of(world)->call_site = (struct call_site){file, line};
    return world;
}

rkt_mod *rkt_mod_at(rkt_mod *mod, const char *file, int line) {
    rkt_world_at(rkt_mod_world(mod), file, line);
    return mod;
}

void game_notify(struct game *game, bool is_error, const char *text) {
    scene_send_cue(
        &game->scene,
        &(struct cue){.type = CUE_NOTICE, .player = NO_PLAYER, .text = text, .is_error = is_error});
}

void rkt_print(rkt_world *world, const char *text) {
    struct game *game = game_of(world);
    if (game->printed_at != game_now(game)) {
        game->printed_at = game_now(game);
        game->lines_printed = 0;
    }
    if (game->lines_printed++ < MAX_NOTICES_PER_TICK) {
        const rkt_mod *mod = mod_running(world);
        struct problem line;
        problem_set(&line, "%s: %s", mod ? mod->name : "game", text ? text : "");
        game_notify(game, false, line.text);
    }
}

/* Every shot may bring a fresh timer or injected callback that makes the same mistake. */
static bool was_shown(const rkt_mod *mod, const struct problem *fault) {
    for (int i = 0; i < REMEMBERED_FAULTS; i++) {
        if (strcmp(fault->text, mod->shown[i].text) == 0) {
            return true;
        }
    }
    return false;
}

/* While loading, whoever is loading it will report the first fault. In play, we have to. */
static void record(struct game *game, rkt_mod *mod, const struct problem *fault) {
    if (mod->faults++ == 0) {
        mod->first_fault = *fault;
    }
    if (mod->in_play && !was_shown(mod, fault)) {
        mod->shown[mod->shown_count++ % REMEMBERED_FAULTS] = *fault;
        game_notify(game, true, fault->text);
    }
}

static void switch_off_running(struct game *game) {
    const rkt_token token = world_callbacks(game->scene.world)->running.token;
    if (token) {
        rkt_cancel(game->scene.world, token);
    } else {
        game->timers.mistaken = true; /* timers have no tokens */
    }
}

static bool blame(struct game *game, rkt_mod *mod, bool located, const char *text) {
    rkt_world *world = game->scene.world;
    struct problem fault = problem_of(text);
    if (mod) {
        char place[512] = "";
        if (!located && mod->host.locate) {
            mod->host.locate(mod->host.data, place, sizeof place);
        }
        if (!located && !place[0] && game->call_site.file) {
            snprintf(place, sizeof place, "%s:%d", game->call_site.file, game->call_site.line);
        }
        problem_set(&fault, "mod %s: %s%s%s", mod->name, place, place[0] ? ": " : "", text);
        switch_off_running(game);
        record(game, mod, &fault);
    }
    game->call_site.file = NULL;
    return world_fail(world, "%s", fault.text);
}

bool game_blame_mod(rkt_world *world, bool located, const char *text) {
    return blame(game_of(world), mod_running(world), located, text);
}

bool mod_fail(struct game *game, rkt_mod *mod, const char *format, ...) {
    struct problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return blame(game, mod, false, cause.text);
}

int game_mod_faults(const rkt_mod *mod) {
    return mod->faults;
}

bool mod_over_budget(struct game *game, const char *what, int limit) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && !mod->warned_of_budget) {
        mod->warned_of_budget = true;
        struct problem fault;
        problem_set(&fault, "mod %s: over its budget of %d %s, so the excess is dropped", mod->name,
                    limit, what);
        record(game, mod, &fault);
    }
    return false;
}

bool action_enter(struct game *game) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && mod->budget_tick != game_now(game)) {
        mod->budget_tick = game_now(game);
        mod->actions = 0;
    }
    if (mod && mod->actions++ >= MAX_ACTIONS_PER_TICK) {
        mod->actions = MAX_ACTIONS_PER_TICK;
        return mod_over_budget(game, "actions in a tick", MAX_ACTIONS_PER_TICK);
    }
    if (game->nesting == MAX_NESTING) {
        return mod_over_budget(game, "callbacks within callbacks", MAX_NESTING);
    }
    game->nesting++;
    return true;
}

void action_leave(struct game *game) {
    game->nesting--;
}
