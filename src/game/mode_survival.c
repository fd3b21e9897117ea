/* Survival: the wizards are all on one side, and the fallen stay down. */
#include "game_state.h"
#include "match.h"

static void play(struct game *game) {
    if (match_count_standing(game) == 0) {
        match_finish(game, NO_PLAYER);
    } else if (game_now(game) > game->scene.match.phase_began + 60 * TICKS_PER_SECOND) {
        storm_rage(game);
    }
}

const struct mode SURVIVAL_MODE = {
    .info = {.name = "survival", .description = "Alone or together, against waves of monsters"},
    .offers_runes = true,
    .play = play,
};
