/* Registering callbacks, on kinds. dispatch.c runs them. */
#include <stdlib.h>

#include "dispatch.h"
#include "game_state.h"
#include "line.h"

enum {
    MAX_HOOKS_PER_LIST = 256
};

static int count_hooks(rkt_world *world, struct callback_list list) {
    int count = 0;
    struct callback_loop loop = callbacks_loop(world_callbacks(world), list, NULL);
    while (callbacks_next(&loop)) {
        count++;
    }
    return count;
}

/* It lets a callback on another mod's rune or status act as that one's own do, with its level or
 * its credit. NULL if memory runs out. */
static rkt_kind *stand_in_for(rkt_mod *mod, const rkt_kind *kind) {
    rkt_kind **place = &mod->stand_ins;
    while (*place && (*place)->stands_for != kind->name) {
        place = &(*place)->next_in_mod;
    }
    if (!*place) {
        *place = calloc(1, sizeof **place);
    }
    if (*place) {
        (*place)->stands_for = kind->name;
        (*place)->role = kind->role;
        (*place)->icon = kind->icon;
        (*place)->mod = mod;
    }
    return *place;
}

/* A callback on somebody else's kind must leave with the mod that added it. */
static rkt_kind *owner_of_hook(rkt_mod *mod, rkt_kind *kind) {
    if (!mod) {
        return kind->role == ROLE_ENGINE ? NULL : kind;
    }
    if (mod == kind->mod) {
        return kind;
    }
    rkt_kind *stand_in =
        kind->role == ROLE_RUNE || kind->role == ROLE_STATUS ? stand_in_for(mod, kind) : NULL;
    return stand_in ? stand_in : &mod->self;
}

/* NULL if it can. */
static const char *why_never_run(const rkt_kind *kind, enum hook hook) {
    const bool walks = kind->layer == RKT_WIZARD || kind->look.figure == FIGURE_CREATURE;
    const bool fires = kind->role > ROLE_ENTITY || kind->layer == RKT_WIZARD;
    if (hook == HOOK_FIRE && !fires) {
        return "only weapons, runes, statuses and the wizard hear of firing";
    }
    return hook == HOOK_WALL && walks ? "it slides along walls, and never flies into one" : NULL;
}

static void add_hook(rkt_kind *kind, enum hook hook, any_fn *fn, void *user) {
    if (!kind) {
        return; /* its definition has failed, and said why */
    }
    struct game *game = kind->mod->game;
    rkt_world *world = game->scene.world;
    rkt_mod *mod = mod_running(world);
    if (!fn) {
        mod_fail(game, mod, "a callback can't be NULL");
        return;
    }
    const bool is_touch = hook >= HOOK_BEGIN && hook <= HOOK_END;
    const struct line what = line_of("%s of %s", is_touch ? "on_touch" : HOOK_NAMES[hook],
                                     rkt_name_text(world, kind->name));
    if (why_never_run(kind, hook)) {
        mod_warn(game, "%s will never run: %s", what.text, why_never_run(kind, hook));
        return;
    }
    const struct caller outer = game_act_as(game, owner_of_hook(mod, kind));
    const rkt_token token =
        count_hooks(world, kind->hooks[hook]) < MAX_HOOKS_PER_LIST
            ? callbacks_add(world_callbacks(world), &kind->hooks[hook], 0, fn, user)
            : 0;
    game_resume(game, outer);
    if (!token) {
        mod_fail(game, mod, "a kind can have at most %d callbacks of one sort", MAX_HOOKS_PER_LIST);
    }
    mod_note_registration(game, token, kind->name, what.text);
}

void rkt_on_fire(rkt_kind *kind, rkt_volley_fn *fn, void *user) {
    add_hook(kind, HOOK_FIRE, (any_fn *)fn, user);
}

void rkt_on_spawn(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_SPAWN, (any_fn *)fn, user);
}

void rkt_on_tick(rkt_kind *kind, rkt_entity_fn *fn, void *user) {
    add_hook(kind, HOOK_TICK, (any_fn *)fn, user);
}

void rkt_on_touch(rkt_kind *kind, rkt_phase phase, rkt_contact_fn *fn, void *user) {
    if (kind && (unsigned)phase > RKT_END) {
        game_blame_mod(rkt_mod_world(kind->mod), false, "a phase is begin, stay or end");
        return;
    }
    add_hook(kind, (enum hook)(HOOK_BEGIN + (int)phase), (any_fn *)fn, user);
}

void rkt_on_hit(rkt_kind *kind, rkt_hit_fn *fn, void *user) {
    add_hook(kind, HOOK_HIT, (any_fn *)fn, user);
}

void rkt_on_wall(rkt_kind *kind, rkt_wall_fn *fn, void *user) {
    add_hook(kind, HOOK_WALL, (any_fn *)fn, user);
}

void rkt_on_modify_damage(rkt_kind *kind, rkt_modify_fn *fn, void *user) {
    add_hook(kind, HOOK_MODIFY_DAMAGE, (any_fn *)fn, user);
}

void rkt_on_damaged(rkt_kind *kind, rkt_damaged_fn *fn, void *user) {
    add_hook(kind, HOOK_DAMAGED, (any_fn *)fn, user);
}

void rkt_on_die(rkt_kind *kind, rkt_death_fn *fn, void *user) {
    add_hook(kind, HOOK_DIE, (any_fn *)fn, user);
}
