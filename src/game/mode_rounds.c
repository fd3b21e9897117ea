/* Rounds: the last wizard standing wins the round, and everybody else chooses a rune. */
#include "game_state.h"
#include "match.h"
#include "offers.h"

enum {
    CALM_TICKS = 20 * TICKS_PER_SECOND, /* before the arena closes in */
    MOST_DRAWS_IN_A_ROW = 3             /* or idle wizards could draw for ever */
};

static void begin(struct game *game) {
    game->scene.match.round = 1;
    game->draws_in_a_row = 0;
}

static int survivor(const struct match_record *match) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard) {
            return i;
        }
    }
    return NO_PLAYER;
}

static void end_round(struct game *game, int winner) {
    struct match_record *match = &game->scene.match;
    game->draws_in_a_row = winner == NO_PLAYER ? game->draws_in_a_row + 1 : 0;
    if (winner != NO_PLAYER) {
        match->players[winner].score++;
    }
    if (match_limit_is_reached(match) || match->player_count < 2 ||
        game->draws_in_a_row == MOST_DRAWS_IN_A_ROW) {
        match_finish(game, match->player_count < 2 ? NO_PLAYER : match_leader(match));
        return;
    }
    match->winner = winner;
    offers_begin_interval(game, winner);
}

/* A wizard with no rivals plays against the storm, until it wins or somebody joins. */
static void play(struct game *game) {
    const struct match_record *match = &game->scene.match;
    const int standing = match_count_standing(game);
    if (standing == 0 || (standing == 1 && match->player_count > 1)) {
        end_round(game, survivor(match));
    } else if (game_now(game) >= match->phase_began + CALM_TICKS) {
        storm_rage(game);
    }
}

static void rest(struct game *game) {
    if (offers_settle(game)) {
        game->scene.match.round++;
        match_lay_out(game);
    }
}

const struct mode ROUNDS_MODE = {
    .info = {.name = "rounds",
             .description = "Last wizard standing wins the round, and the losers pick a rune",
             .score_limit = 5},
    .offers_runes = true,
    .begin = begin,
    .play = play,
    .rest = rest,
};
