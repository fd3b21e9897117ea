#include "match.h"

#include "game_state.h"
#include "wizards.h"

enum {
    COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS,
    RESPAWN_TICKS = 2 * TICKS_PER_SECOND,
    RESULTS_TICKS = 4 * TICKS_PER_SECOND /* before a rematch that nobody has to ask for */
};

static void enter_phase(struct game *game, enum match_phase phase, uint32_t ticks) {
    struct match_record *match = &game->scene.match;
    match->phase = phase;
    match->phase_began = game_now(game);
    match->phase_ends = match->phase_began + ticks;
}

static void finish(struct game *game) {
    struct match_record *match = &game->scene.match;
    int order[MAX_PLAYERS] = {NO_PLAYER};
    match_standings(match, order);
    const bool draw =
        match->player_count > 1 && match->players[order[0]].score == match->players[order[1]].score;
    match->winner = draw ? NO_PLAYER : order[0];
    game->matches_finished++;
    enter_phase(game, MATCH_OVER, RESULTS_TICKS);
}

static void score_death(struct game *game, int victim, int killer) {
    struct match_record *match = &game->scene.match;
    match->players[victim].deaths++;
    game->players[victim].career.deaths++;
    if (killer == NO_PLAYER) {
        match->players[victim].score = max_int(0, match->players[victim].score - 1);
        return;
    }
    match->players[killer].kills++;
    game->players[killer].career.kills++;
    match->players[killer].score++;
}

/* A mod may name any entity as the killer. The rules name the attacker's wizard, dead or alive. */
static int killer_of(const rkt_death *death, const struct thing *wizard) {
    const struct thing *killer = thing_of(death->world, death->killer);
    if (killer) {
        return on_same_side(killer, wizard) ? NO_PLAYER : killer->origin.credit.player;
    }
    return death->killer ? wizard->attacker.player : NO_PLAYER;
}

/* Runs for every wizard. */
static void on_wizard_dies(const rkt_death *death, void *user) {
    struct game *game = user;
    const struct thing *wizard = thing_of(death->world, death->id);
    const int victim = wizard->origin.credit.player;
    if (game->scene.match.players[victim].wizard != death->id) {
        return; /* a rematch began between the kill and this news of it */
    }
    game->scene.match.players[victim].wizard = 0;
    game->scene.match.players[victim].respawn_at = death->tick + RESPAWN_TICKS;
    if (game->scene.match.phase == MATCH_OVER) {
        return;
    }
    const int killer = killer_of(death, wizard);
    score_death(game, victim, killer);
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

static void respawn_those_due(struct game *game) {
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (!match->players[i].wizard && game_now(game) >= match->players[i].respawn_at) {
            wizard_spawn(game, i, wizard_safe_spawn_point(game));
        }
    }
}

void match_begin(struct game *game) {
    /* Removed and not killed: a reset shouldn't set off every barrel in the arena. */
    for (size_t i = 0; i < game->things.live_count; i++) {
        const rkt_kind *kind = game->things.live[i]->kind;
        if (kind != &game->kinds.lava && kind != &game->kinds.pit) {
            rkt_remove(game->scene.world, game->things.live[i]->id);
        }
    }
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *player = &match->players[i];
        player->wizard = 0;
        player->respawn_at = 0;
        player->score = player->kills = player->deaths = 0;
    }
    match->number++;
    match->score_limit = game->rules.score_limit;
    match->winner = NO_PLAYER;
    game->rematch_wanted = false;
    match->winning_team = NO_TEAM;
    enter_phase(game, MATCH_COUNTDOWN, match->mode == MODE_RANGE ? 1 : COUNTDOWN_TICKS);
    fixtures_reset(game);
    respawn_those_due(game);
}

static bool somebody_has_won(const struct match_record *match) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].score >= match->score_limit) {
            return true;
        }
    }
    return false;
}

/* A person may stay on the range for as long as they like. */
static bool is_endless(const struct match_record *match) {
    bool anybody = false;
    for (int i = 0; i < match->player_count; i++) {
        anybody = anybody || !match->players[i].bot;
    }
    return match->mode == MODE_RANGE && anybody;
}

void match_update(struct game *game) {
    const struct match_record *match = &game->scene.match;
    const bool time_is_up = game_now(game) >= match->phase_ends;
    if (game->rematch_wanted ||
        (match->phase == MATCH_OVER && time_is_up && game->rules.rematch_unasked)) {
        match_begin(game);
    } else if (match->phase == MATCH_COUNTDOWN && time_is_up) {
        enter_phase(game, MATCH_PLAYING, ticks_in(game->rules.time_limit));
    } else if (match->phase == MATCH_PLAYING && (time_is_up || somebody_has_won(match)) &&
               !is_endless(match)) {
        finish(game);
    }
    if (match->phase != MATCH_OVER) {
        respawn_those_due(game);
    }
}

void match_forget_removed(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (!rkt_exists(game->scene.world, match->players[i].wizard)) {
            match->players[i].wizard = 0;
        }
    }
}
