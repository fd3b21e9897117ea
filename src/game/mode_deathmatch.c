/* Deathmatch: a kill is a point, and the first to the limit wins, or the best when time is up. */
#include "game_state.h"
#include "match.h"

void deathmatch_score(struct game *game, const rkt_death *death, int victim, int killer) {
    (void)death;
    struct player_record *players = game->scene.match.players;
    if (killer == NO_PLAYER) {
        players[victim].score = max_int(0, players[victim].score - 1);
    } else {
        players[killer].score++;
    }
}

void deathmatch_play(struct game *game) {
    if (match_time_is_up(game) || match_limit_is_reached(&game->scene.match)) {
        match_finish(game, match_leader(&game->scene.match));
    }
}

const struct mode DEATHMATCH_MODE = {
    .info = {.name = "deathmatch",
             .description = "Every wizard against every other",
             .score_limit = 15,
             .time_limit = 300},
    .respawns = true,
    .play = deathmatch_play,
    .wizard_died = deathmatch_score,
};
