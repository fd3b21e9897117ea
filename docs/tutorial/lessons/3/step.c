/* Moves everything, and then deals with what has run into what. */
#include "game.h"

void game_step(struct game *game) {
    world_move(&game->world, TICK_SECONDS);
    find_pairs(&game->world, &game->overlaps);
    for (int i = 0; i < game->overlaps.count; i++) {
        const struct pair pair = game->overlaps.items[i];
        rules_hit(game, pair.a, pair.b);
        rules_hit(game, pair.b, pair.a);
    }
}
