/* Joining a game, and the colours and teams that players have. See game.h. */
#include <stdio.h>

#include "game_state.h"

static int wearer_of(const struct match_record *match, int colour) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].colour == colour) {
            return i;
        }
    }
    return NO_PLAYER;
}

static int smaller_team(const struct match_record *match) {
    int sizes[TEAM_COUNT] = {0};
    for (int i = 0; i < match->player_count; i++) {
        sizes[match->players[i].team]++;
    }
    return sizes[1] < sizes[0] ? 1 : 0;
}

int game_add_player(struct game *game, const char *name, bool bot) {
    struct match_record *match = &game->scene.match;
    if (match->player_count == MAX_PLAYERS) {
        return NO_PLAYER;
    }
    struct player_record *record = &match->players[match->player_count];
    snprintf(record->name, sizeof record->name, "%s", name);
    record->bot = bot;
    record->team = game->mode->has_teams ? smaller_team(match) : NO_TEAM;
    while (wearer_of(match, record->colour) != NO_PLAYER) {
        record->colour++;
    }
    record->respawn_at = game_now(game) + 1;
    return match->player_count++;
}

void game_set_colour(struct game *game, int player, int colour) {
    struct match_record *match = &game->scene.match;
    const int wearer = wearer_of(match, colour);
    if (wearer != NO_PLAYER) {
        match->players[wearer].colour = match->players[player].colour;
    }
    match->players[player].colour = colour;
}

void game_set_team(struct game *game, int player, int team) {
    if (game->mode->has_teams && team >= 0 && team < TEAM_COUNT) {
        game->scene.match.players[player].team = team;
    }
}
