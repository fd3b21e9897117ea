/* What happens when a mod makes a mistake: where it was, whom to tell, and what to switch off. */
#include <rocketmancer/mod.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "failure.h"
#include "game_state.h"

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
void mod_record_fault(rkt_mod *mod, const struct problem *fault) {
    if (mod->faults++ == 0) {
        mod->first_fault = *fault;
    }
    if (mod->in_play && !was_shown(mod, fault)) {
        mod->shown[mod->shown_count++ % REMEMBERED_FAULTS] = *fault;
        scene_notify(&mod->game->scene, true, fault->text);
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
        if (mod->in_play && world_running_owner(world)) {
            problem_append(&fault, " (that callback is off until the mod reloads)");
        }
        switch_off_running(game);
        mod_record_fault(mod, &fault);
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
