#include "match.h"

#include <stdio.h>
#include <string.h>

#include "credit.h"
#include "game_state.h"
#include "wizards.h"

enum {
    COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS,
    RESPAWN_TICKS = 2 * TICKS_PER_SECOND
};

void match_enter_phase(struct game *game, enum match_phase phase, uint32_t ticks) {
    struct match_record *match = &game->scene.match;
    match->phase = phase;
    match->phase_began = game_now(game);
    match->phase_ends = ticks ? match->phase_began + ticks : UINT32_MAX;
    match->closing_in = false;
}

void match_finish(struct game *game, int winner) {
    game->scene.match.winner = winner;
    game->matches_finished++;
    match_enter_phase(game, MATCH_OVER, ticks_in(game->rules.rematch_after));
}

bool match_time_is_up(const struct game *game) {
    return game_now(game) >= game->scene.match.phase_ends;
}

bool match_limit_is_reached(const struct match_record *match) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].score >= match->score_limit) {
            return true;
        }
    }
    return false;
}

int match_count_standing(const struct game *game) {
    int count = 0;
    for (int i = 0; i < game->scene.match.player_count; i++) {
        count += game->scene.match.players[i].wizard != 0;
    }
    return count;
}

int match_leader(const struct match_record *match) {
    int order[MAX_PLAYERS] = {NO_PLAYER};
    match_standings(match, order);
    const bool shared =
        match->player_count > 1 && match->players[order[0]].score == match->players[order[1]].score;
    return shared ? NO_PLAYER : order[0];
}

void match_count_kill(struct game *game, int player) {
    game->scene.match.players[player].kills++;
    game->scene.match.players[player].career.kills++;
}

int match_killer_of(const rkt_death *death) {
    return origin_killer(game_of(death->world), actor_of(death->world, death->id)).player;
}

/* Runs for every wizard. */
static void on_wizard_dies(const rkt_death *death, void *user) {
    struct game *game = user;
    struct match_record *match = &game->scene.match;
    const struct actor *wizard = actor_of(death->world, death->id);
    const int victim = wizard->origin.credit.player;
    if (victim == NO_PLAYER || match->players[victim].wizard != death->id) {
        return; /* they left, or a rematch began, between the kill and this news of it */
    }
    struct player_record *record = &match->players[victim];
    const bool in_play = match->phase == MATCH_PLAYING;
    record->wizard = 0;
    record->respawn_at = game->mode->respawns || !in_play ? death->tick + RESPAWN_TICKS : 0;
    if (!in_play) {
        return;
    }
    const int killer = match_killer_of(death);
    record->deaths++;
    record->career.deaths++;
    if (killer != NO_PLAYER && !match_are_allies(match, killer, victim)) {
        match_count_kill(game, killer);
    }
    if (game->mode->wizard_died) {
        game->mode->wizard_died(game, death, victim, killer);
    }
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_KILL,
                                               .id = death->id,
                                               .name = wizard->killed_by_icon,
                                               .position = death->position,
                                               .player = killer,
                                               .victim = victim});
}

void match_install(struct game *game) {
    rkt_on_die(&game->kinds.wizard, on_wizard_dies, game);
    LABEL_CALLBACK(&game->scene, on_wizard_dies);
}

void match_bring_in(struct game *game, int player) {
    game->scene.match.players[player].respawn_at = game_now(game) + 1; /* in case this fails */
    wizard_spawn(game, player, wizard_safe_spawn_point(game, player), 1);
}

static void respawn_those_due(struct game *game) {
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *record = &match->players[i];
        if (!record->wizard && record->respawn_at && game_now(game) >= record->respawn_at) {
            match_bring_in(game, i);
        }
    }
}

void match_lay_out(struct game *game) {
    /* Removed and not killed: a reset shouldn't set off every barrel in the arena. */
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const rkt_kind *kind = game->actors.live[i]->kind;
        if (kind != &game->kinds.lava && kind != &game->kinds.pit) {
            rkt_remove(game->scene.world, game->actors.live[i]->id);
        }
    }
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        match->players[i].wizard = match->players[i].grave = 0;
        match->players[i].revival = 0;
    }
    match->winner = NO_PLAYER;
    match->winning_team = NO_TEAM;
    match->departed_winner[0] = '\0';
    match_enter_phase(game, MATCH_COUNTDOWN, game->mode->skips_countdown ? 1 : COUNTDOWN_TICKS);
    fixtures_reset(game);
    for (int i = 0; i < match->player_count; i++) {
        match_bring_in(game, i);
    }
}

void match_begin(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        record->score = record->kills = record->deaths = record->offer_count = 0;
        inventory_drop_runes(game, i);
    }
    match->number++;
    match->score_limit = game->rules.score_limit;
    match->team_scores[0] = match->team_scores[1] = 0;
    game->rematch_wanted = false;
    match_lay_out(game);
    if (game->mode->begin) {
        game->mode->begin(game);
    }
}

void match_update(struct game *game) {
    const struct match_record *match = &game->scene.match;
    if (game->rematch_wanted || (match->phase == MATCH_OVER && match_time_is_up(game))) {
        match_begin(game);
    }
    /* Before the mode takes stock, so that it counts whoever has just joined as standing. */
    if (match->phase == MATCH_COUNTDOWN || match->phase == MATCH_PLAYING) {
        respawn_those_due(game);
    }
    if (match->phase == MATCH_COUNTDOWN && match_time_is_up(game)) {
        match_enter_phase(game, MATCH_PLAYING, ticks_in(game->rules.time_limit));
    } else if (match->phase == MATCH_PLAYING) {
        game->mode->play(game);
    } else if (match->phase == MATCH_INTERVAL) {
        game->mode->rest(game);
    }
    for (int i = 0; i < match->player_count; i++) {
        game->commands[i].choice = 0;
    }
}

void match_forget_removed(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        if (record->wizard && !rkt_exists(game->scene.world, record->wizard)) {
            record->wizard = 0;
            record->respawn_at = game->mode->respawns ? game_now(game) : 0;
        }
        if (!rkt_exists(game->scene.world, record->grave)) {
            record->grave = 0;
        }
    }
}

/* Joining and leaving a game, and the colours and teams that players have. See game.h. */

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

void game_remove_player(struct game *game, int player) {
    struct match_record *match = &game->scene.match;
    rkt_remove(game->scene.world, match->players[player].wizard);
    rkt_remove(game->scene.world, match->players[player].grave);
    renumber_actors(game, player);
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
