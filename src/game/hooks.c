/* Registering callbacks, on kinds and on collision events. dispatch.c runs them. */
#include "dispatch.h"
#include "game_state.h"
#include "suggest.h"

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

static void add_hook(rkt_kind *kind, enum hook hook, any_fn *fn, void *user) {
    if (!kind) {
        return; /* its definition has failed, and said why */
    }
    struct game *game = kind->mod->game;
    rkt_world *world = game->scene.world;
    rkt_mod *mod = mod_running(world);
    game->call_site.file = NULL;
    if (!fn) {
        mod_fail(game, mod, "a callback can't be NULL");
        return;
    }
    /* A callback on somebody else's kind must leave with the mod that added it. */
    rkt_kind *owner = mod && mod != kind->mod ? &mod->self : kind;
    const struct caller outer =
        game_act_as(game, owner->role == ROLE_ENGINE && !mod ? NULL : owner);
    const bool added = count_hooks(world, kind->hooks[hook]) < MAX_HOOKS_PER_LIST &&
                       callbacks_add(world_callbacks(world), &kind->hooks[hook], 0, fn, user);
    game_resume(game, outer);
    if (!added) {
        mod_fail(game, mod, "a kind can have at most %d callbacks of one sort", MAX_HOOKS_PER_LIST);
    }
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

/* Passes on what the core had against a call, as the mod's mistake. */
static bool fail_as_the_core_did(rkt_mod *mod, const struct suggestion *suggestion) {
    struct problem problem = problem_of(rkt_error(rkt_mod_world(mod)));
    suggest_append(suggestion, &problem);
    return mod_fail(mod->game, mod, "%s", problem.text);
}

bool rkt_add_event(rkt_mod *mod, const char *name, rkt_layer layer_a, rkt_layer layer_b) {
    if (!name || (unsigned)layer_a > RKT_BLAST || (unsigned)layer_b > RKT_BLAST) {
        return mod_fail(mod->game, mod, "an event needs a name and two layers");
    }
    return hooks_define_event(mod->game, name, (int)layer_a, (int)layer_b) ||
           fail_as_the_core_did(mod, &(struct suggestion){0});
}

rkt_token rkt_listen(rkt_mod *mod, const char *event, rkt_phase phase, rkt_contact_fn *fn,
                     void *user) {
    rkt_world *world = rkt_mod_world(mod);
    event = event ? event : "";
    const rkt_token token = rkt_on_contact(world, event, phase, 0, fn, user);
    if (!token) {
        struct suggestion suggestion = suggest_for(event);
        for (int i = 0; world_event_name(world, i); i++) {
            suggest_offer(&suggestion, world_event_name(world, i));
        }
        fail_as_the_core_did(mod, suggestion.distance > 0 ? &suggestion : &(struct suggestion){0});
    }
    return token;
}
