/* The range: dummies, and every weapon and rune to try on them. */
#include "game_state.h"

/* A person may stay for as long as they like. Bots on their own play a deathmatch, which ends. */
static void play(struct game *game) {
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (!match->players[i].bot) {
            return;
        }
    }
    deathmatch_play(game);
}

const struct mode RANGE_MODE = {
    .info = {.name = "range",
             .description = "Try weapons on dummies, and see the damage",
             .score_limit = 15,
             .time_limit = 300},
    .skips_countdown = true,
    .respawns = true,
    .is_armoury = true,
    .needs_dummies = true,
    .restock_ticks = 90,
    .play = play,
    .wizard_died = deathmatch_score,
};
