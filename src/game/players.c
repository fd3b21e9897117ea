/* Joining and leaving a game, and what a mod can ask of a player. */
#include <stdio.h>
#include <string.h>

#include "game_state.h"
#include "hooks.h"
#include "wizards.h"

static int smaller_team(const struct match_record *match) {
    int sizes[TEAM_COUNT] = {0};
    for (int i = 0; i < match->player_count; i++) {
        sizes[match->players[i].team]++;
    }
    return sizes[1] < sizes[0] ? 1 : 0;
}

/* Bots take the sorts in turn, from a start that the seed chooses. */
static kind_number first_sort(const struct game *game, const struct player_record *record) {
    const kind_list *all = &game->catalogue.by_role[ROLE_WIZARD];
    if (game->everyones_sort || all->count == 0) {
        return game->everyones_sort;
    }
    return all->items[record->bot ? (game->rules.seed + record->ticket) % all->count : 0]->number;
}

int game_add_player(struct game *game, const char *name, bool bot) {
    struct match_record *match = &game->scene.match;
    if (match->player_count == MAX_PLAYERS) {
        return NO_PLAYER;
    }
    const int player = match->player_count;
    struct player_record *record = &match->players[player];
    snprintf(record->name, sizeof record->name, "%s", name);
    record->ticket = ++game->tickets_given;
    record->bot = bot;
    record->team = match->mode.sides == RKT_TEAMS ? smaller_team(match) : NO_TEAM;
    while (match_find_colour(match, record->colour) != NO_PLAYER) {
        record->colour++;
    }
    record->respawn_at = game_now(game) + 1;
    match->player_count++;
    game->players[player].sort = first_sort(game, record);
    wizard_dress(game, player);
    inventory_drop_runes(game, player);
    if (game_has_started(game)) {
        hooks_run_match(game, HOOK_JOIN, &(struct entity_event){game->scene.world, record->ticket});
    }
    return player;
}

static void renumber(int *player, int leaver) {
    *player = *player == leaver ? NO_PLAYER : *player - (*player > leaver);
}

/* What they have fired flies on, and is nobody's. */
static void renumber_actors(struct game *game, int leaver) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        renumber(&actor->look.player, leaver);
        renumber(&actor->origin.credit.player, leaver);
        renumber(&actor->attacker.player, leaver);
        for (int status = 0; status < actor->status_count; status++) {
            renumber(&actor->statuses[status].credit.player, leaver);
        }
    }
}

/* What was for them goes with them, and so do their awards. */
static void renumber_hud(struct match_record *match, int leaver) {
    int kept = 0;
    for (int i = 0; i < match->hud_count; i++) {
        const bool is_their_award =
            match->hud[i].type == RKT_AWARD && match->hud[i].about == leaver;
        if (match->hud[i].to != leaver && !is_their_award) {
            renumber(&match->hud[i].to, leaver);
            renumber(&match->hud[i].about, leaver);
            match->hud[kept++] = match->hud[i];
        }
    }
    match->hud_count = kept;
}

void game_remove_player(struct game *game, int player) {
    struct match_record *match = &game->scene.match;
    if (game_has_started(game)) {
        hooks_run_match(game, HOOK_LEAVE,
                        &(struct entity_event){game->scene.world, game_ticket(game, player)});
    }
    rkt_remove(game->scene.world, match->players[player].wizard);
    states_drop(&game->actors, &game->players[player].states, NULL);
    renumber_actors(game, player);
    renumber_hud(match, player);
    if (match->winner == player) {
        memcpy(match->departed_winner, match->players[player].name, MAX_PLAYER_NAME);
    }
    renumber(&match->winner, player);

    const size_t after = (size_t)(--match->player_count - player);
    memmove(&match->players[player], &match->players[player + 1], after * sizeof *match->players);
    memmove(&game->players[player], &game->players[player + 1], after * sizeof *game->players);
    match->players[match->player_count] = (struct player_record){0};
    game->players[match->player_count] = (struct player){0};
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
    if (game->scene.match.mode.sides == RKT_TEAMS && team >= 0 && team < TEAM_COUNT) {
        game->scene.match.players[player].team = team;
    }
}

bool game_set_wizard(struct game *game, int player, const char *name, struct problem *problem) {
    const rkt_kind *sort = kinds_choose(game, name, ROLE_WIZARD, problem);
    if (sort && !game->everyones_sort) {
        game->players[player].sort = sort->number;
        wizard_dress(game, player);
    }
    return sort != NULL;
}

bool game_choose_wizard(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *sort = kinds_choose(game, name, ROLE_WIZARD, problem);
    game->everyones_sort = sort ? sort->number : 0;
    for (int player = 0; sort && player < game->scene.match.player_count; player++) {
        game->players[player].sort = sort->number;
        wizard_dress(game, player);
    }
    return sort != NULL;
}

/* ---- For mods ---- */

/* One who has left has a record of zeros. */
static const struct player_record *record_of(const rkt_world *world, rkt_player player) {
    static const struct player_record NOBODY = {.team = NO_TEAM};
    const int index = game_find_player(game_of(world), player);
    return index == NO_PLAYER ? &NOBODY : &game_of(world)->scene.match.players[index];
}

int rkt_players(const rkt_world *world, rkt_player *found, int most) {
    const struct match_record *match = &game_of(world)->scene.match;
    int count = 0;
    for (; count < match->player_count && count < most; count++) {
        found[count] = match->players[count].ticket;
    }
    return count;
}

rkt_player rkt_player_of(const rkt_world *world, rkt_id id) {
    return record_of(world, id)->ticket;
}

rkt_id rkt_wizard_of(const rkt_world *world, rkt_player player) {
    return record_of(world, player)->wizard;
}

const char *rkt_player_name(const rkt_world *world, rkt_player player) {
    return record_of(world, player)->name;
}

rkt_team rkt_team_of(const rkt_world *world, rkt_player player) {
    return (rkt_team)(record_of(world, player)->team + 1);
}

bool rkt_is_bot(const rkt_world *world, rkt_player player) {
    return record_of(world, player)->bot;
}

const char *rkt_wizard_sort(const rkt_world *world, rkt_player player) {
    const rkt_kind *sort = player_sort(game_of(world), game_find_player(game_of(world), player));
    return sort ? kind_name_for(mod_running(world), sort) : "";
}

void rkt_set_wizard_sort(rkt_world *world, rkt_player player, const char *name) {
    struct game *game = game_of(world);
    const rkt_kind *sort = game_find_kind(game, name, ROLE_BIT(ROLE_WIZARD));
    const int index = game_find_player(game, player);
    if (sort && index != NO_PLAYER) {
        game->players[index].sort = sort->number;
        wizard_dress(game, index);
    }
}

int rkt_score(const rkt_world *world, rkt_player player) {
    return record_of(world, player)->score;
}

int rkt_team_score(const rkt_world *world, rkt_team team) {
    return team == RKT_BLUE || team == RKT_RED
               ? game_of(world)->scene.match.team_scores[team - RKT_BLUE]
               : 0;
}

bool rkt_are_allies(const rkt_world *world, rkt_player a, rkt_player b) {
    const struct game *game = game_of(world);
    return match_are_allies(&game->scene.match, game_find_player(game, a),
                            game_find_player(game, b));
}

void *rkt_player_state(rkt_world *world, rkt_player player) {
    struct game *game = game_of(world);
    const int index = game_find_player(game, player);
    return states_find(game, index == NO_PLAYER ? NULL : &game->players[index].states);
}

void rkt_set_goal(rkt_world *world, rkt_player player, rkt_vec position, float radius) {
    struct game *game = game_of(world);
    const int index = game_find_player(game, player);
    if (!is_in_range(position) || !(radius >= 0 && radius <= LARGEST_FIGURE)) {
        mod_warn(game, "a goal needs a position within 100000, and a radius of zero or more");
    } else if (index != NO_PLAYER) {
        game->players[index].goal.position = position;
        game->players[index].goal.radius = radius;
    }
}
