/* Survival: the wizards are all on one side, against ever larger waves of monsters. */
#include "damage.h"
#include "game_state.h"
#include "graves.h"
#include "match.h"
#include "offers.h"

/* This long after the last monster came in, the arena closes in on wizards and monsters alike. */
enum {
    PATIENCE_TICKS = 45 * TICKS_PER_SECOND,
    BOSS_PATIENCE_TICKS = 90 * TICKS_PER_SECOND
};

static const float HEALTH_BETWEEN_WAVES = 40;

static void begin(struct game *game) {
    game->scene.match.round = game->rules.first_wave;
    wave_plan(game);
}

static void end_wave(struct game *game) {
    const struct match_record *match = &game->scene.match;
    horde_banish(game);
    for (int i = 0; i < match->player_count; i++) {
        struct actor *wizard = actor_of(game->scene.world, match->players[i].wizard);
        if (wizard) {
            damage_heal(game, wizard, HEALTH_BETWEEN_WAVES, 0);
            inventory_resupply(game, i);
        } else {
            grave_raise(game, i, 1);
        }
    }
    offers_begin_interval(game, NO_PLAYER);
}

static void play(struct game *game) {
    const struct match_record *match = &game->scene.match;
    horde_scout(game);
    wave_update(game);
    const uint32_t patience = match->boss ? BOSS_PATIENCE_TICKS : PATIENCE_TICKS;
    if (match_count_standing(game) == 0) {
        match_finish(game, NO_PLAYER);
    } else if (match->monsters_left == 0) {
        end_wave(game);
    } else if (match->closing_in || game_now(game) - game->wave.last_arrival > patience) {
        storm_rage(game);
    }
}

static void rest(struct game *game) {
    if (offers_settle(game)) {
        game->scene.match.round++;
        match_enter_phase(game, MATCH_PLAYING, 0);
        wave_plan(game);
    }
}

static void bury(struct game *game, const rkt_death *death, int victim, int killer) {
    (void)killer;
    if (game->scene.match.player_count > 1) {
        grave_dig(game, victim, death->position);
    }
}

const struct mode SURVIVAL_MODE = {
    .info = {.name = "survival", .description = "Alone or together, against waves of monsters"},
    .offers_runes = true,
    .begin = begin,
    .play = play,
    .rest = rest,
    .wizard_died = bury,
};
