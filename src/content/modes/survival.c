/* Survival: the wizards are all on one side, against ever larger waves of monsters. A wave is a
 * round of the match, and between two is an interval in which everybody chooses a rune. */
#include "monsters/monster.h"
#include "parts.h"

enum {
    STRAGGLERS = 10, /* the last so many are pointed out */
    MOST_BOSS_BARS = 3,
    MOST_LEFTOVERS = 4096
};

/* This long after the last monster came in, the arena closes in on wizards and monsters alike. */
static const float PATIENCE_SECONDS = 45;
static const float BOSS_PATIENCE_SECONDS = 90;
static const float HEALTH_BETWEEN_WAVES = 40;
static const float TITLE_SECONDS = 1.33F;
static const float ADVICE_SECONDS = 7;

struct survival {
    struct wave wave;
    struct acquaintance met;
    rkt_id storm;
};

_Static_assert(sizeof(struct survival) <= RKT_MATCH_STATE_BYTES, "it must fit in the match state");

static bool is_boss(rkt_world *world, const struct wave *wave, rkt_id id) {
    for (int i = 0; i < wave->breed_count && wave->breeds[i].is_boss; i++) {
        if (strcmp(rkt_kind_name(world, id), wave->breeds[i].kind) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns whether there is a boss among them. */
static bool show_monsters(rkt_world *world, const struct wave *wave, const rkt_id *monsters,
                          int count) {
    const int left = count + wave_count_to_come(wave);
    int bosses = 0;
    rkt_show(world,
             &(rkt_hud_def){.type = RKT_COUNTER,
                            .icon = "icon-skull",
                            .text = words("Wave %d", rkt_this_match(world).round).text,
                            .detail = words("%d monster%s left", left, left == 1 ? "" : "s").text});
    for (int i = 0; i < count; i++) {
        if (bosses < MOST_BOSS_BARS && is_boss(world, wave, monsters[i])) {
            bosses++;
            monster_show_boss(world, monsters[i]);
        } else if (left <= STRAGGLERS && rkt_layer_of(world, monsters[i]) == RKT_MONSTER) {
            rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER, .entity = monsters[i]});
        }
    }
    return bosses > 0;
}

static void end_wave(rkt_world *world) {
    rkt_id all[MOST_LEFTOVERS];
    const int count = rkt_find_all(world, ~RKT_LAYER_BIT(RKT_WIZARD), all, MOST_LEFTOVERS);
    for (int i = 0; i < count; i++) {
        if (rkt_side_of(world, all[i]) == RKT_MONSTERS) {
            rkt_remove(world, all[i]);
        }
    }
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        if (!wizard) {
            graves_raise(world, roster.players[i], 1);
            continue;
        }
        rkt_heal(world, wizard, HEALTH_BETWEEN_WAVES);
        const char *starter = rkt_starting_weapon(world, wizard);
        if (*starter) {
            rkt_give(world, wizard, starter);
        }
    }
    rune_offers_begin(world, 0);
}

static void play(rkt_world *world, struct survival *survival) {
    struct wave *wave = &survival->wave;
    rkt_id monsters[MOST_MONSTERS];
    const int count = portal_roll_call(world, monsters);
    if (roster_of(world).standing == 0) {
        rkt_end_match(world, 0);
        return;
    }
    if (count + wave_count_to_come(wave) == 0) {
        end_wave(world);
        return;
    }
    const float patience =
        show_monsters(world, wave, monsters, count) ? BOSS_PATIENCE_SECONDS : PATIENCE_SECONDS;
    wave_send(world, wave, MOST_MONSTERS - count);
    if (!rkt_alive(world, survival->storm) &&
        rkt_this_match(world).seconds - wave->last_arrival > patience) {
        survival->storm = storm_gather(world);
    }
}

static void show_interval(rkt_world *world) {
    const rkt_match match = rkt_this_match(world);
    const int seconds = seconds_to_go(world);
    const struct words next =
        words("Next wave starts in %d second%s", seconds, seconds == 1 ? "" : "s");
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .colour = GREEN,
                                   .text = words("Wave %d cleared", match.round).text,
                                   .detail = next.text});
}

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    if (rkt_this_match(world).stage == RKT_PLAYING) {
        play(world, rkt_match_state(world));
    }
    const rkt_match match = rkt_this_match(world); /* which play may have moved on */
    if (match.stage == RKT_INTERVAL) {
        rune_offers_hurry(world);
        show_interval(world);
    } else if (match.stage == RKT_OVER) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                       .text = words("You reached wave %d", match.round).text});
    } else if (match.stage == RKT_COUNTDOWN && roster_of(world).count > 1) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                       .text = "Stand on a friend's grave to revive them."});
    }
}

/* A boss has its bar to say what it is. */
static void introduce(rkt_world *world, const char *kind) {
    const rkt_kind_def def = rkt_definition(world, kind);
    if (def.wave->is_boss) {
        return;
    }
    const struct words title = words("New monster: %s", def.name);
    const char *lines[] = {title.text, def.description};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        if (lines[i] && *lines[i] && strlen(lines[i]) <= RKT_MAX_TEXT) {
            rkt_show(world,
                     &(rkt_hud_def){.type = RKT_LINE, .text = lines[i], .seconds = ADVICE_SECONDS});
        }
    }
}

static void begin_wave(rkt_world *world, void *user) {
    (void)user;
    const rkt_match match = rkt_this_match(world);
    struct survival *survival = rkt_match_state(world);
    if (match.stage != RKT_PLAYING) {
        return;
    }
    wave_plan(world, &survival->wave, &survival->met);
    rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                   .text = words("WAVE %d", match.round).text,
                                   .sound = "wave",
                                   .seconds = TITLE_SECONDS});
    if (survival->wave.newcomer) {
        introduce(world, survival->wave.newcomer);
    }
}

static void score_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (kill->killer && rkt_side_of(kill->world, kill->id) == RKT_MONSTERS) {
        rkt_add_score(kill->world, kill->killer, 1);
    }
}

void add_survival(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "survival",
        .description = "Hold out for as many waves as you can.",
        .icon = "mode-survival",
        .music = "survival",
        .score_name = "",
        .sides = RKT_COOPERATIVE,
        .one_life = true,
        .keeps_runes = true,
    };
    rkt_kind *survival = rkt_add_mode(mod, &def);
    rkt_on_stage(survival, begin_wave, NULL);
    rkt_on_tick(survival, tick, NULL);
    rkt_on_kill(survival, score_kill, NULL);
    graves_add(survival);
    rkt_add_sprite(mod, "icon-skull");
    rkt_add_sound(mod, "wave");
}
