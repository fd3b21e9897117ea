#include "match.h"

#include <stdio.h>
#include <string.h>

#include "credit.h"
#include "game_state.h"
#include "hooks.h"
#include "wizards.h"

enum {
    COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS,
    MOST_POINTS = 1000000
};

/* ---- The mode ---- */

static void play_music(struct game *game, const char *name) {
    struct mode_record *record = &game->scene.match.mode;
    const bool is_a_mods = strchr(name, '/') != NULL; /* its art is named "mod/name" */
    record->own_music = is_a_mods ? world_find_name(game->scene.world, name) : 0;
    snprintf(record->music, sizeof record->music, "%s", is_a_mods ? "" : name);
}

void rkt_set_music(rkt_world *world, const char *name) {
    rkt_name piece = 0;
    if (mod_find_art(game_of(world), ART_MUSIC, name, &piece) && piece) {
        play_music(game_of(world), rkt_name_text(world, piece));
    }
}

/* Copies what the screen needs to know of it. */
static void take_up_mode(struct game *game, const rkt_kind *mode) {
    struct match_record *match = &game->scene.match;
    struct mode_record *record = &match->mode;
    for (int i = 0; mode->mode.sides != game->mode.sides && i < match->player_count; i++) {
        match->players[i].team = mode->mode.sides == RKT_TEAMS ? i % TEAM_COUNT : NO_TEAM;
    }
    game->report_count = 0;
    game->mode_number = mode->number;
    game->mode = mode->mode;
    game->mode.name = mode->def.name;
    game->mode_has_failed = false;
    *record =
        (struct mode_record){.sides = mode->mode.sides, .is_practice = mode->mode.is_practice};
    snprintf(record->name, sizeof record->name, "%s", mode->def.name);
    snprintf(record->description, sizeof record->description, "%s", mode->mode.description);
    snprintf(record->score_name, sizeof record->score_name, "%s", mode->mode.score_name);
    play_music(game, mode->mode.music);
}

const rkt_mode_def *game_find_mode(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *mode = kinds_choose(game, name, ROLE_MODE, problem);
    return mode ? &mode->mode : NULL;
}

bool game_choose_mode(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *mode = kinds_choose(game, name, ROLE_MODE, problem);
    if (mode) {
        take_up_mode(game, mode);
    }
    return mode != NULL;
}

const rkt_mode_def *game_mode(const struct game *game) {
    return &game->mode;
}

void match_refresh_mode(struct game *game, const rkt_mod *changed) {
    const rkt_kind *mode = game_kind(game, game->mode_number);
    if (mode && mode->mod == changed) {
        take_up_mode(game, mode);
        game->rematch_wanted = game_has_started(game);
    }
    game->mode_has_failed |= game->mode_number && !mode;
}

/* The players' choice, if the mode has such a limit at all. */
static int score_limit(const struct game *game) {
    return game->mode.score_limit > 0 && game->rules.score_limit > 0 ? game->rules.score_limit
                                                                     : game->mode.score_limit;
}

static float time_limit(const struct game *game) {
    const bool is_chosen = game->mode.time_limit > 0 && game->rules.time_limit >= SECONDS_PER_TICK;
    return is_chosen ? game->rules.time_limit : game->mode.time_limit;
}

void game_change_rules(struct game *game, const struct game_rules *rules) {
    game->rules.score_limit = rules->score_limit;
    game->rules.time_limit = rules->time_limit;
    game->rules.friendly_fire = rules->friendly_fire && game->mode.sides == RKT_TEAMS;
    game->scene.match.score_limit = score_limit(game);
    game->scene.match.lobby.seconds = (int)time_limit(game);
}

/* ---- Stages ---- */

/* Zero ticks is a stage with no time limit. The mode hears of it from announce_stage. */
static void enter_stage(struct game *game, enum match_phase phase, uint32_t ticks) {
    struct match_record *match = &game->scene.match;
    match->phase = phase;
    match->phase_began = game_now(game);
    match->phase_ends = ticks ? match->phase_began + ticks : UINT32_MAX;
    match->has_safe_area = false;
    match->hud_count = 0;
}

static void announce_stage(struct game *game) {
    if (action_enter(game)) {
        rkt_world *world = game->scene.world;
        hooks_run_kind(game, game_kind(game, game->mode_number), HOOK_STAGE, world);
        hooks_run_kind(game, game->mode_hears_of_kill ? NULL : game->kinds.wizard, HOOK_STAGE,
                       world);
        game->stage_is_untold |= game->mode_hears_of_kill;
        action_leave(game);
    }
}

static bool time_is_up(const struct game *game) {
    return game_now(game) >= game->scene.match.phase_ends;
}

static void finish(struct game *game, int winner, int winning_team) {
    struct match_record *match = &game->scene.match;
    match->winner = winner;
    match->winning_team = winning_team;
    for (int i = 0; i < match->player_count; i++) {
        const bool is_in_team = winning_team != NO_TEAM && match->players[i].team == winning_team;
        match->players[i].career.wins += is_in_team || match_are_allies(match, i, winner);
    }
    game->matches_finished++;
    game->round_wanted = false;
    spellbook_publish(game);
    hud_withdraw_offers(game, NULL);
    enter_stage(game, MATCH_OVER, ticks_in(game->rules.rematch_after));
    announce_stage(game);
}

static int leader(const struct match_record *match) {
    int order[MAX_PLAYERS] = {NO_PLAYER};
    match_standings(match, order);
    const bool shared =
        match->player_count > 1 && match->players[order[0]].score == match->players[order[1]].score;
    return shared ? NO_PLAYER : order[0];
}

static bool is_limit_reached(const struct game *game) {
    const struct match_record *match = &game->scene.match;
    int best = 0;
    bool has_a_person = false;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *record = &match->players[i];
        best = max_int(best,
                       record->team == NO_TEAM ? record->score : match->team_scores[record->team]);
        has_a_person = has_a_person || !record->bot;
    }
    return !(game->mode.is_practice && has_a_person) &&
           (time_is_up(game) || (match->score_limit > 0 && best >= match->score_limit));
}

static void finish_by_score(struct game *game) {
    const int *scores = game->scene.match.team_scores;
    if (game->mode.sides != RKT_TEAMS) {
        finish(game, leader(&game->scene.match), NO_TEAM);
    } else if (scores[0] == scores[1]) {
        finish(game, NO_PLAYER, NO_TEAM);
    } else {
        finish(game, NO_PLAYER, scores[0] > scores[1] ? 0 : 1);
    }
}

/* Its callback has been switched off, so it might never end the match itself. */
static void finish_for_failure(struct game *game) {
    finish(game, NO_PLAYER, NO_TEAM);
    game->scene.match.hud_count = 0;
    const struct line text =
        line_of("The mode %.63s has failed, so the match is over", game->mode.name);
    scene_notify(&game->scene, true, text.text);
    rkt_show(game->scene.world, &(rkt_hud_def){.type = RKT_BANNER,
                                               .text = "The mode has failed",
                                               .detail = text.text,
                                               .seconds = LARGEST_FIGURE});
}

static void bring_in(struct game *game, int player) {
    game->scene.match.players[player].respawn_at = game_now(game) + 1; /* in case this fails */
    wizard_spawn(game, player, wizard_safe_spawn_point(game, player), 1);
}

/* Removed and not killed: a fresh start shouldn't set off every barrel in the arena. */
void match_lay_out(struct game *game, bool keeps_wizards) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        if (!keeps_wizards || game->actors.live[i]->kind != game->kinds.wizard) {
            rkt_remove(game->scene.world, game->actors.live[i]->id);
        }
    }
    for (int i = 0; i < game->scene.match.player_count; i++) {
        game->players[i].goal.radius = 0;
        game->scene.match.players[i].wizard =
            keeps_wizards ? game->scene.match.players[i].wizard : 0;
    }
    walkways_prune_shortcuts(&game->ways, game->scene.world);
    timers_drop(&game->timers, NULL);
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        objects_announce(mod);
    }
}

/* In a match's first, everybody joins: after the lay-out, which would undo what that sets going. */
static void begin_round(struct game *game, bool is_first) {
    struct match_record *match = &game->scene.match;
    game->round_wanted = false;
    enter_stage(game, MATCH_COUNTDOWN,
                game->mode.is_practice || game->mode.no_countdown ? 1 : COUNTDOWN_TICKS);
    match_lay_out(game, false);
    for (int i = 0; is_first && i < match->player_count; i++) {
        hooks_run_match(game, HOOK_JOIN,
                        &(struct entity_event){game->scene.world, game_ticket(game, i)});
    }
    for (int i = 0; i < match->player_count; i++) {
        if (!match->players[i].wizard) {
            bring_in(game, i);
        }
    }
    if (match->phase == MATCH_COUNTDOWN) { /* unless a callback has moved the match on already */
        announce_stage(game);
    }
}

void match_begin(struct game *game) {
    struct match_record *match = &game->scene.match;
    hud_withdraw_offers(game, NULL);
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        record->score = record->kills = record->deaths = record->vote = 0;
        record->is_ready = false;
        game->players[i].spellbook = (struct spellbook){0};
        inventory_drop_runes(game, i);
        states_drop(&game->actors, &game->players[i].states, NULL);
    }
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        memset(&mod->match_state, 0, sizeof mod->match_state);
    }
    play_music(game, game->mode.music ? game->mode.music : "");
    match->lobby = (struct lobby_record){0};
    match->number++;
    match->round = max_int(1, game->rules.first_round);
    match->score_limit = score_limit(game);
    match->team_scores[0] = match->team_scores[1] = 0;
    match->winner = NO_PLAYER;
    match->winning_team = NO_TEAM;
    match->departed_winner[0] = '\0';
    game->rematch_wanted = false;
    begin_round(game, true);
}

static void respawn_those_due(struct game *game) {
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *record = &match->players[i];
        if (!record->wizard && record->respawn_at && game_now(game) >= record->respawn_at) {
            bring_in(game, i);
        }
    }
}

static void move_on(struct game *game) {
    struct match_record *match = &game->scene.match;
    if (match->phase == MATCH_OVER) {
        return;
    }
    if (game->mode_has_failed) {
        finish_for_failure(game);
    } else if (game->round_wanted) {
        match->round++;
        begin_round(game, false);
    } else if (match->phase == MATCH_PLAYING && is_limit_reached(game)) {
        finish_by_score(game);
    } else if (match->phase != MATCH_PLAYING && time_is_up(game)) {
        match->round += match->phase == MATCH_INTERVAL;
        enter_stage(game, MATCH_PLAYING, ticks_in(time_limit(game)));
        announce_stage(game);
    }
}

void match_update(struct game *game) {
    const struct match_record *match = &game->scene.match;
    hud_age(game);
    if (game->rematch_wanted || (match->phase == MATCH_OVER && time_is_up(game))) {
        match_begin(game);
    }
    /* Before the mode takes stock, so that it counts whoever has just joined as standing. */
    if (match->phase == MATCH_COUNTDOWN || match->phase == MATCH_PLAYING) {
        respawn_those_due(game);
    }
    hud_settle_offers(game);
    hooks_run_kind(game, game_kind(game, game->mode_number), HOOK_TICK,
                   &(struct entity_event){game->scene.world, 0});
    move_on(game);
}

/* ---- Kills ---- */

static void lose_wizard(struct game *game, struct player_record *record, float seconds) {
    const bool waits = game->mode.one_life && game->scene.match.phase == MATCH_PLAYING;
    record->wizard = 0;
    record->respawn_at = waits ? 0 : game_now(game) + ticks_in(seconds);
}

/* The mode hears first, and may end the match. The kind "wizard" must still hear of the kill before
 * it hears of that. */
static void announce_kill(struct game *game, rkt_kill_event *kill) {
    game->mode_hears_of_kill = true;
    hooks_run_kind(game, game_kind(game, game->mode_number), HOOK_KILL, kill);
    game->mode_hears_of_kill = false;
    hooks_run_kill(game, kill);
    if (game->stage_is_untold) {
        game->stage_is_untold = false;
        hooks_run_kind(game, game->kinds.wizard, HOOK_STAGE, game->scene.world);
    }
}

/* Injected into every wizard and monster. */
static void count_kill(const rkt_death *death, void *user) {
    struct game *game = user;
    struct match_record *match = &game->scene.match;
    const struct actor *dead = actor_of(death->world, death->id);
    const bool is_wizard = dead->kind->layer == RKT_WIZARD;
    const int victim = is_wizard ? dead->origin.credit.player : NO_PLAYER;
    const int killer = origin_killer(game, dead).player;
    if (is_wizard && (victim == NO_PLAYER || match->players[victim].wizard != death->id)) {
        return; /* they left, or a rematch began, between the kill and this news of it */
    }
    if (is_wizard) {
        lose_wizard(game, &match->players[victim], game->mode.respawn);
    }
    if (match->phase != MATCH_PLAYING) {
        return;
    }
    if (killer != NO_PLAYER &&
        (is_wizard ? !match_are_allies(match, killer, victim) : dead->origin.of_monsters)) {
        match->players[killer].kills++;
        match->players[killer].career.kills++;
    }
    if (is_wizard) {
        match->players[victim].deaths++;
        match->players[victim].career.deaths++;
        scene_send_cue(&game->scene, &(struct cue){.type = CUE_KILL,
                                                   .id = death->id,
                                                   .name = dead->killed_by_icon,
                                                   .position = death->position,
                                                   .player = killer,
                                                   .victim = victim});
    }
    const rkt_kind *by = game_kind(game, dead->killed_by);
    rkt_kill_event kill = {.world = death->world,
                           .by = by && by->role != ROLE_ENGINE ? kind_name_for(NULL, by) : "",
                           .id = death->id,
                           .victim = game_ticket(game, victim),
                           .killer = game_ticket(game, killer),
                           .weapon = rkt_name_text(death->world, dead->killed_by_weapon),
                           .cause = rkt_name_text(death->world, death->cause),
                           .position = death->position,
                           .chain = dead->deaths_before + 1};
    announce_kill(game, &kill);
}

static void watch_for_death(rkt_world *world, rkt_id id, void *game) {
    /* What a mod makes with rkt_spawn is on a layer of its own, and its data is no actor. */
    const int layer = world_layer_of(world, id);
    if ((layer == RKT_WIZARD || layer == RKT_MONSTER) && actor_of(world, id)) {
        rkt_inject_on_die(world, id, count_kill, game);
    }
}

void match_install(struct game *game) {
    rkt_watch_spawns(game->scene.world, watch_for_death, game);
    LABEL_CALLBACK(&game->scene, count_kill);
}

void match_forget_removed(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard && !rkt_exists(game->scene.world, match->players[i].wizard)) {
            lose_wizard(game, &match->players[i], 0);
        }
    }
}

/* ---- For modes ---- */

rkt_match rkt_this_match(const rkt_world *world) {
    const struct game *game = game_of(world);
    const struct match_record *match = &game->scene.match;
    const rkt_mod *mod = mod_running(world);
    const rkt_kind *sidearm = inventory_sidearm(game);
    const uint32_t left = time_is_up(game) ? 0 : match->phase_ends - game_now(game);
    const char *arena = game->scene.arena->name;
    const bool keeps_data = game->read_mod_data && !game->rules.has_no_owner;
    return (rkt_match){
        .mode = game->mode.name ? game->mode.name : "",
        .stage = match->phase == MATCH_LOBBY ? RKT_OVER : (rkt_stage)match->phase,
        .seconds = (float)(game_now(game) - match->phase_began) / TICKS_PER_SECOND,
        .seconds_left = match->phase_ends == UINT32_MAX ? (float)RKT_MAX_DISTANCE
                                                        : (float)left / TICKS_PER_SECOND,
        .round = match->round,
        .score_limit = match->score_limit,
        .arena = *arena ? rkt_name_text(world, rkt_intern(game->scene.world, arena)) : "",
        .keeps_runes = game->mode.keeps_runes,
        .own_weapons = game->mode.own_weapons,
        .is_practice = game->mode.is_practice,
        .has_one_weapon = game->loadout.fixed,
        .has_one_wizard = game->everyones_sort != 0,
        .has_one_arena = game->rules.has_one_arena,
        .sidearm = sidearm ? kind_name_for(mod, sidearm) : "",
        .keeps_data = keeps_data,
        .day = keeps_data ? game->rules.day : 0,
    };
}

void *rkt_match_state(rkt_world *world) {
    rkt_mod *mod = mod_running(world);
    return (mod ? mod : game_of(world)->own_mod)->match_state.bytes;
}

/* Several kills may each end the match in one tick, so to be too late is no mistake. */
static bool is_under_way(struct game *game) {
    return game_has_started(game)
               ? game->scene.match.phase != MATCH_OVER
               : mod_warn(game, "the match hasn't started; call this from a callback");
}

void rkt_begin_interval(rkt_world *world, float seconds) {
    struct game *game = game_of(world);
    if (!(seconds >= 0 && seconds <= LARGEST_FIGURE)) {
        game_blame_mod(world, false, "an interval lasts from 0 to 100000 seconds");
    } else if (game->scene.match.phase == MATCH_INTERVAL) {
        game->scene.match.phase_ends = game_now(game) + ticks_in(seconds);
    } else if (is_under_way(game)) {
        enter_stage(game, MATCH_INTERVAL, ticks_in(max_float(seconds, SECONDS_PER_TICK)));
        announce_stage(game);
    }
}

void rkt_begin_round(rkt_world *world) {
    game_of(world)->round_wanted = is_under_way(game_of(world));
}

void rkt_end_match(rkt_world *world, rkt_player winner) {
    struct game *game = game_of(world);
    const int player = game_find_player(game, winner);
    const int team = player == NO_PLAYER ? NO_TEAM : game->scene.match.players[player].team;
    if (is_under_way(game)) {
        finish(game, team == NO_TEAM ? player : NO_PLAYER, team);
    }
}

rkt_player rkt_leader(const rkt_world *world) {
    return game_ticket(game_of(world), leader(&game_of(world)->scene.match));
}

void rkt_set_safe_area(rkt_world *world, rkt_box area) {
    struct game *game = game_of(world);
    if (!is_in_range(area.min) || !is_in_range(area.max) || area.min.x > area.max.x ||
        area.min.y > area.max.y) {
        mod_warn(game, "a safe area's min must come before its max, and both be within 100000");
        return;
    }
    game->scene.match.has_safe_area = true;
    game->scene.match.safe = area;
}

void rkt_add_score(rkt_world *world, rkt_player player, int points) {
    struct match_record *match = &game_of(world)->scene.match;
    const int index = game_find_player(game_of(world), player);
    if (index == NO_PLAYER || match->phase == MATCH_OVER) {
        return;
    }
    struct player_record *record = &match->players[index];
    points = clamp_int(points, -MOST_POINTS, MOST_POINTS);
    record->score = clamp_int(record->score + points, 0, MOST_POINTS);
    if (record->team != NO_TEAM) {
        int *total = &match->team_scores[record->team];
        *total = clamp_int(*total + points, 0, MOST_POINTS);
    }
}
