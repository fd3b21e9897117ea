/* Teams: a deathmatch between two sides, each of which pools its points. */
#include "game_state.h"
#include "match.h"

static void award(struct match_record *match, int player, int points) {
    struct player_record *record = &match->players[player];
    record->score = max_int(0, record->score + points);
    match->team_scores[record->team] = max_int(0, match->team_scores[record->team] + points);
}

static void score(struct game *game, const rkt_death *death, int victim, int killer) {
    (void)death;
    struct match_record *match = &game->scene.match;
    if (killer == NO_PLAYER) {
        award(match, victim, -1);
    } else {
        award(match, killer, match_are_allies(match, killer, victim) ? -1 : 1);
    }
}

static void play(struct game *game) {
    struct match_record *match = &game->scene.match;
    const int *scores = match->team_scores;
    if (!match_time_is_up(game) && max_int(scores[0], scores[1]) < match->score_limit) {
        return;
    }
    if (scores[0] != scores[1]) {
        match->winning_team = scores[0] > scores[1] ? 0 : 1;
    }
    match_finish(game, NO_PLAYER);
}

const struct mode TEAMS_MODE = {
    .info = {.name = "teams",
             .description = "Two teams, each of which pools its kills",
             .score_limit = 30,
             .time_limit = 300},
    .respawns = true,
    .has_teams = true,
    .play = play,
    .wizard_died = score,
};
