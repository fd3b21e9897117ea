/* Joining and leaving a game, and the colours and teams that players have. See game.h. */
#include <stdio.h>
#include <string.h>

#include "game_state.h"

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
    record->ticket = ++game->tickets_given;
    record->bot = bot;
    record->team = game->mode->has_teams ? smaller_team(match) : NO_TEAM;
    while (match_find_colour(match, record->colour) != NO_PLAYER) {
        record->colour++;
    }
    record->respawn_at = game_now(game) + 1;
    return match->player_count++;
}

static void renumber(int *player, int leaver) {
    *player = *player == leaver ? NO_PLAYER : *player - (*player > leaver);
}

/* What they have fired flies on, and is nobody's. */
static void renumber_things(struct game *game, int leaver) {
    for (size_t i = 0; i < game->things.live_count; i++) {
        struct thing *thing = game->things.live[i];
        renumber(&thing->look.player, leaver);
        renumber(&thing->origin.credit.player, leaver);
        renumber(&thing->attacker.player, leaver);
        for (int status = 0; status < thing->affliction_count; status++) {
            renumber(&thing->afflictions[status].credit.player, leaver);
        }
    }
}

void game_remove_player(struct game *game, int player) {
    struct match_record *match = &game->scene.match;
    rkt_remove(game->scene.world, match->players[player].wizard);
    rkt_remove(game->scene.world, match->players[player].grave);
    renumber_things(game, player);
    if (match->winner == player) {
        memcpy(match->departed_winner, match->players[player].name, MAX_PLAYER_NAME);
    }
    renumber(&match->winner, player);
    const size_t after = (size_t)(--match->player_count - player);
    memmove(&match->players[player], &match->players[player + 1], after * sizeof *match->players);
    memmove(&game->commands[player], &game->commands[player + 1], after * sizeof *game->commands);
    match->players[match->player_count] = (struct player_record){0};
    game->commands[match->player_count] = (struct command){0};
}

void game_set_colour(struct game *game, int player, int colour) {
    struct match_record *match = &game->scene.match;
    const int wearer = match_find_colour(match, colour);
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
