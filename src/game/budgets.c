#include "budgets.h"

#include "game_state.h"

/* The running mod, with its counts for this tick. NULL if it is the game itself. */
static rkt_mod *spender(struct game *game) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && mod->budget_tick != game_now(game)) {
        mod->budget_tick = game_now(game);
        mod->actions = mod->evictions = 0;
    }
    return mod;
}

bool action_enter(struct game *game) {
    rkt_mod *mod = spender(game);
    if (mod && mod->actions++ >= MAX_ACTIONS_PER_TICK) {
        mod->actions = MAX_ACTIONS_PER_TICK;
        return mod_over_budget(game, "actions in a tick", MAX_ACTIONS_PER_TICK, EXCESS_DROPPED);
    }
    if (game->nesting == MAX_NESTING) {
        return mod_over_budget(game, "callbacks within callbacks", MAX_NESTING, EXCESS_DROPPED);
    }
    game->nesting++;
    return true;
}

void action_leave(struct game *game) {
    game->nesting--;
    game->call_site.file = NULL;
}

int *budget_count(rkt_mod *mod, rkt_layer layer) {
    return layer == RKT_BLAST || layer == RKT_MELEE ? &mod->attacks : &mod->entities;
}

/* A shot if it has any, so that a turret doesn't give way to its own bullets. */
static struct thing *oldest_of(const struct game *game, rkt_mod *mod) {
    struct thing *oldest = NULL;
    for (size_t i = 0; i < game->things.live_count; i++) {
        struct thing *thing = game->things.live[i];
        if (thing->maker == mod && thing->kind->layer == RKT_SHOT) {
            return thing;
        }
        if (thing->maker == mod && !oldest &&
            budget_count(mod, thing->kind->layer) == &mod->entities) {
            oldest = thing;
        }
    }
    return oldest;
}

bool budget_make_room(struct game *game, rkt_layer layer) {
    rkt_mod *mod = spender(game);
    if (mod && budget_count(mod, layer) == &mod->attacks) {
        return mod->attacks < MAX_ATTACKS_PER_MOD ||
               mod_over_budget(game, "blasts and melee attacks at once", MAX_ATTACKS_PER_MOD,
                               EXCESS_DROPPED);
    }
    if (!mod || mod->entities < MAX_ENTITIES_PER_MOD) {
        return true;
    }
    /* For a built-in, such as the mine, this is a rule of the game and nobody's fault. */
    if (!mod->is_builtin) {
        mod_over_budget(game, "entities at once", MAX_ENTITIES_PER_MOD, "the oldest give way");
    }
    if (mod->evictions == MAX_EVICTIONS_PER_TICK) {
        return false;
    }
    struct thing *oldest = oldest_of(game, mod);
    rkt_remove(game->scene.world, oldest->id);
    oldest->maker = NULL;
    mod->entities--;
    mod->evictions++;
    return true;
}
