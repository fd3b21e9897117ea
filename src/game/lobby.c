#include "lobby.h"

#include "game_state.h"
#include "match.h"
#include "wizards.h"

void game_open_lobby(struct game *game) {
    struct match_record *match = &game->scene.match;
    hud_withdraw_offers(game, NULL);
    match->phase = MATCH_LOBBY;
    match->phase_began = game_now(game);
    match->phase_ends = UINT32_MAX;
    match->has_safe_area = false;
    match->hud_count = 0;
    match->lobby = (struct lobby_record){.has_one_wizard = game->everyones_sort != 0};
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        record->wizard = 0;
        record->weapon_count = record->held = 0; /* a practice mode would let them keep these */
    }
    game->wants_arena = false;
    world_restart(game->scene.world, game_now(game));
    timers_drop(&game->timers, NULL);
}

/* People stand where they like, and each bot in turn joins whichever team is then the smaller. */
static void even_out_teams(struct match_record *match) {
    int sizes[TEAM_COUNT] = {0};
    for (int i = 0; i < match->player_count; i++) {
        sizes[match->players[i].team] += !match->players[i].bot;
    }
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].bot) {
            match->players[i].team = sizes[1] < sizes[0] ? 1 : 0;
            sizes[match->players[i].team]++;
        }
    }
}

void lobby_pass_tick(struct game *game) {
    world_restart(game->scene.world, game_now(game) + 1);
    timers_postpone(&game->timers);
    if (game->mode.sides == RKT_TEAMS) {
        even_out_teams(&game->scene.match);
    }
}

/* ---- Wishes ---- */

static int step_round(int from, int step, int count) {
    return (from + count + (step < 0 ? -1 : 1)) % count;
}

static void step_wizard(struct game *game, int player, int step) {
    const kind_list *all = &game->catalogue.by_role[ROLE_WIZARD];
    for (int i = 0; !game->everyones_sort && i < (int)all->count; i++) {
        if (all->items[i]->number == game->players[player].sort) {
            game->players[player].sort = all->items[step_round(i, step, (int)all->count)]->number;
            wizard_dress(game, player);
            return;
        }
    }
}

/* At worst it comes round to their own. */
static void step_colour(struct game *game, int player, int step) {
    const struct match_record *match = &game->scene.match;
    int colour = match->players[player].colour;
    int wearer = NO_PLAYER;
    do {
        colour = step_round(colour, step, MAX_PLAYERS);
        wearer = match_find_colour(match, colour);
    } while (wearer != NO_PLAYER && wearer != player && !match->players[wearer].bot);
    game_set_colour(game, player, colour);
}

void game_grant_wish(struct game *game, int player, struct wish wish) {
    struct match_record *match = &game->scene.match;
    if (match->phase != MATCH_LOBBY || match->lobby.is_closing || player == NO_PLAYER) {
        return;
    }
    if (wish.type == WISH_TEAM) {
        game_set_team(game, player, wish.value);
    } else if (wish.type == WISH_WIZARD) {
        step_wizard(game, player, wish.value);
    } else if (wish.type == WISH_COLOUR) {
        step_colour(game, player, wish.value);
    } else if (wish.type == WISH_READY) {
        match->players[player].is_ready = wish.value != 0;
    } else if (wish.type == WISH_VOTE && wish.value >= 0 &&
               wish.value <= match->lobby.candidate_count) {
        match->players[player].vote = wish.value;
    }
}
