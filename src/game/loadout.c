/* What everybody starts with, as the program chooses it through game.h. */
#include "game_state.h"

void game_set_loadout(struct game *game, const char *sidearm, const char *starter) {
    game->loadout.sidearm = rkt_intern(game->scene.world, sidearm);
    game->loadout.starter = rkt_intern(game->scene.world, starter);
}

static bool add_choices(const struct game *game, enum item_type type, struct problem *problem) {
    struct item item;
    problem_append(problem, " (choose from:");
    for (int i = 0; game_item(game, type, i, &item); i++) {
        problem_append(problem, " %s", item.name);
    }
    problem_append(problem, ")");
    return false;
}

bool game_choose_weapon(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *weapon = kinds_find(game, NULL, name, ROLE_BIT(ROLE_WEAPON), problem);
    if (!weapon) {
        return add_choices(game, ITEM_WEAPON, problem);
    }
    game->loadout.sidearm = weapon->name;
    game->loadout.fixed = true;
    for (int player = 0; player < game->scene.match.player_count; player++) {
        game->scene.match.players[player].weapon_count = 0;
    }
    inventory_refresh(game);
    return true;
}

bool game_give_rune(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *rune = kinds_find(game, NULL, name, ROLE_BIT(ROLE_RUNE), problem);
    if (!rune) {
        return add_choices(game, ITEM_RUNE, problem);
    }
    for (int i = 0; i < MAX_RUNES; i++) {
        if (game->catalogue.runes[i] == rune->name &&
            game->loadout.runes.levels[i] < RKT_MAX_LEVEL) {
            game->loadout.runes.levels[i]++;
        }
    }
    inventory_refresh(game);
    return true;
}
