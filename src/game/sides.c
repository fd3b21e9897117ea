#include "sides.h"

#include "game_state.h"

enum relation sides_relation(const struct game *game, const struct origin *a,
                             const struct origin *b) {
    if (a->of_monsters || b->of_monsters) {
        return a->of_monsters == b->of_monsters ? RELATION_ALLY : RELATION_NONE;
    }
    if (!match_are_allies(&game->scene.match, a->credit.player, b->credit.player)) {
        return RELATION_NONE;
    }
    return a->credit.player == b->credit.player ? RELATION_SELF : RELATION_ALLY;
}

bool sides_spare(const struct game *game, const struct origin *origin, const struct thing *target) {
    return !game->rules.friendly_fire &&
           sides_relation(game, origin, &target->origin) == RELATION_ALLY;
}

bool sides_let_pass(const struct game *game, const struct thing *shot, const struct thing *target) {
    return sides_relation(game, &shot->origin, &target->origin) == RELATION_SELF ||
           sides_spare(game, &shot->origin, target);
}
