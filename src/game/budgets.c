#include "budgets.h"

#include "game_state.h"

bool mod_over_budget(struct game *game, const char *what, int limit) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && !mod->warned_of_budget) {
        mod->warned_of_budget = true;
        struct problem fault;
        problem_set(&fault, "mod %s: over its budget of %d %s, so the excess is dropped", mod->name,
                    limit, what);
        mod_record_fault(mod, &fault);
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

bool budget_allows_entity(struct game *game) {
    const rkt_mod *mod = mod_running(game->scene.world);
    return !mod || mod->entities < MAX_ENTITIES_PER_MOD ||
           mod_over_budget(game, "entities at once", MAX_ENTITIES_PER_MOD);
}
