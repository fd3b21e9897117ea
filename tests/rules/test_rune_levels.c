/* The numbers on each rune's card, at each level. The weapon is a dart that does 10, and reloads in
 * half a second. */
#include <string.h>

#include "bout.h"

#define ROW "..............\n"

static const char LONE[] = ROW ROW "..0..D........\n" ROW "..............";

static const char DUEL[] = "0.#..1";

/* The first dummy is in the line of fire, and the other three are just beside it. */
static const char CROWD[] = ROW ROW "..0..D........\n"
                                    "....DDD.......\n"
                                    "..............";

/* ---- What the wizard does ---- */

static void stand(struct bout *bout) {
    play(bout, 1);
}

static void shoot(struct bout *bout) {
    fire(bout, 0, EAST);
}

static void shoot_times(struct bout *bout, int times) {
    for (int i = 0; i < times; i++) {
        shoot(bout);
        play(bout, 30);
    }
}

static void shoot_twice(struct bout *bout) {
    shoot_times(bout, 2);
}

static void shoot_five_times(struct bout *bout) {
    shoot_times(bout, 5);
}

static void keep_firing(struct bout *bout) {
    hold(bout, 0, (struct command){.aim = EAST, .fire = true}, 3 * TICKS_PER_SECOND - 1);
    hold(bout, 0, (struct command){0}, 0);
}

static void miss(struct bout *bout) {
    fire(bout, 0, WEST);
}

static void dash(struct bout *bout) {
    hold(bout, 0, (struct command){.move = {-1, 0}, .dash = true}, 1);
    hold(bout, 0, (struct command){0}, 0);
}

static void cast(struct bout *bout) {
    hold(bout, 0, (struct command){.spell = true}, 1);
    hold(bout, 0, (struct command){0}, 0);
}

static void wound(struct bout *bout, float amount) {
    rkt_damage(bout->world, &(rkt_damage_def){.target = wizard(bout, 0), .amount = amount});
}

static void take_a_blow(struct bout *bout) {
    wound(bout, 10);
}

static void take_a_blow_in_a_crowd(struct bout *bout) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(4, 2));
    take_a_blow(bout);
}

static void kill_one(struct bout *bout) {
    weaken(bout, dummy(bout, 0));
    shoot(bout);
}

static void kill_while_hurt(struct bout *bout) {
    set_health(bout, 0, 50);
    kill_one(bout);
}

static void kill_and_keep_firing(struct bout *bout) {
    for (int i = 0; i < 4; i++) {
        const rkt_id imp = set_down(bout, "imp", tile(12, 0));
        rkt_damage(bout->world,
                   &(rkt_damage_def){.source = wizard(bout, 0), .target = imp, .amount = 99});
    }
    play(bout, 2);
    keep_firing(bout);
}

/* It ends with them boiling over once, beside the dummy. */
static void kill_four_at_close_quarters(struct bout *bout) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(4, 2));
    for (int i = 0; i < 4; i++) {
        const rkt_id imp = set_down(bout, "imp", tile(12, 0));
        rkt_damage(bout->world,
                   &(rkt_damage_def){.source = wizard(bout, 0), .target = imp, .amount = 20});
    }
    play(bout, 5);
    rkt_teleport(bout->world, wizard(bout, 0), tile(13, 4));
}

static void take_a_blow_from_the_chilled(struct bout *bout) {
    const rkt_id imp = set_down(bout, "imp", tile(12, 0));
    rkt_apply_status(bout->world, imp, "chilled", 1, 0);
    rkt_damage(bout->world,
               &(rkt_damage_def){.source = imp, .target = wizard(bout, 0), .amount = 20});
    rkt_remove(bout->world, imp);
}

static void miss_and_walk_past(struct bout *bout) {
    miss(bout);
    rkt_teleport(bout->world, wizard(bout, 0), tile(8, 2));
}

/* A blow of 5 every 2 s, for 36 s. */
static void take_many_blows(struct bout *bout) {
    for (int i = 0; i < 18; i++) {
        wound(bout, 5);
        play(bout, 2 * TICKS_PER_SECOND + 1);
    }
}

/* A blow of 1 in each tick of the second after a dash. */
static void dash_through_fire(struct bout *bout) {
    dash(bout);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        wound(bout, 1);
        play(bout, 1);
    }
}

static void die_twice(struct bout *bout) {
    for (int i = 0; i < 2; i++) {
        wound(bout, 500);
        play(bout, 3);
    }
}

/* For nine seconds, and the first second's worth comes at once. */
static void drain_a_monster(struct bout *bout) {
    set_health(bout, 0, 50);
    rkt_set_side(bout->world, dummy(bout, 0), RKT_MONSTERS);
    shoot_times(bout, 18);
}

/* At 30% after the hit. */
static void shoot_the_weak(struct bout *bout) {
    struct look *look = &actor_of(bout->world, dummy(bout, 0))->look;
    look->max_health = 1000;
    look->health = 310;
    shoot(bout);
}

static void shoot_the_weak_and_chilled(struct bout *bout) {
    shoot_the_weak(bout);
    actor_of(bout->world, dummy(bout, 0))->look.health = 430;
    rkt_apply_status(bout->world, dummy(bout, 0), "chilled", 1, 0);
}

/* ---- What comes of it ---- */

enum measure {
    DEALT,  /* to all the dummies */
    BOOKED, /* the damage that the spellbook puts down to the rune */
    MADE,   /* how many of a kind */
    VOLLEYS,
    HEALTH,
    ALIVE,      /* how many of a kind are left */
    STRANGERS,  /* shots of other weapons */
    SPELL_SHARE /* its time to recharge, as a percentage of the usual */
};

static const struct trial {
    const char *rune;
    const char *map;
    void (*act)(struct bout *bout);
    enum measure measure;
    int at_level[RKT_MAX_LEVEL];
    const char *kind;
} TRIALS[] = {
    {"pierce", LONE, shoot, DEALT, {12, 14, 16}, NULL},
    {"bounce", CROWD, shoot, DEALT, {14, 16, 18}, NULL},
    {"split", LONE, shoot, MADE, {3, 5, 7}, "dart"},
    {"seek", LONE, shoot_twice, DEALT, {23, 26, 29}, NULL},
    {"ignite", LONE, shoot, DEALT, {10 + 24, 10 + 96, 10 + 216}, NULL},
    {"echo", LONE, shoot, DEALT, {15, 20, 25}, NULL},
    {"rime", LONE, shoot_five_times, DEALT, {56, 62, 68}, NULL},
    {"rime", LONE, take_a_blow_from_the_chilled, HEALTH, {83, 86, 89}, NULL},
    {"arc", CROWD, shoot, DEALT, {16, 22, 28}, NULL},
    {"shatter", LONE, shoot_twice, DEALT, {20 + 30, 20 + 50, 20 + 70}, NULL},
    {"reap", LONE, shoot_the_weak, DEALT, {10, 310, 310}, NULL},
    {"reap", LONE, shoot_the_weak_and_chilled, DEALT, {10, 10, 430}, NULL},
    {"barrage", LONE, shoot_five_times, MADE, {4 + 3, 4 + 5, 4 + 7}, "dart"},
    {"sentry", LONE, miss, DEALT, {120, 180, 240}, NULL},
    {"sentry", LONE, miss_and_walk_past, DEALT, {120 + 200, 180 + 400, 240 + 600}, NULL},
    {"shrapnel", LONE, miss, MADE, {4, 6, 8}, "shrapnel-shard"},
    {"aftershock", LONE, shoot_twice, DEALT, {20 + 45, 20 + 75, 20 + 105}, NULL},
    {"flurry", LONE, dash, DEALT, {25, 40, 55}, NULL},
    {"parry", LONE, dash_through_fire, HEALTH, {40 + 24, 40 + 33, 40 + 42}, NULL},
    {"mirage", LONE, dash, DEALT, {8 * 6, 8 * 9, 8 * 12}, NULL},
    {"starfall", LONE, cast, BOOKED, {6 * 40, 10 * 40, 14 * 40}, NULL},
    {"corona", LONE, cast, MADE, {8, 13, 18}, "dart"},
    {"thorns", LONE, take_a_blow, MADE, {10, 16, 22}, "thorn"},
    {"thorns", CROWD, take_a_blow_in_a_crowd, HEALTH, {95, 95, 95}, NULL},
    {"aegis", LONE, take_many_blows, HEALTH, {10 + 2 * 5, 10 + 3 * 5, 10 + 5 * 5}, NULL},
    {"rebirth", LONE, die_twice, MADE, {1, 0, 0}, "wizard"},
    {"frenzy", LONE, kill_and_keep_firing, VOLLEYS, {9, 10, 11}, NULL},
    {"frenzy", LONE, kill_four_at_close_quarters, DEALT, {80 + 15, 80 + 30, 80 + 45}, NULL},
    {"haunt", CROWD, kill_one, MADE, {1, 2, 3}, "haunt-spirit"},
    {"starfall", DUEL, cast, BOOKED, {6 * 5, 10 * 5, 14 * 5}, NULL},
    {"glass", LONE, shoot, DEALT, {20, 26, 32}, NULL},
    {"bloodpact", LONE, shoot, MADE, {3, 5, 7}, "blood-spear"},
    {"anchor", LONE, keep_firing, VOLLEYS, {12, 15, 17}, NULL},
    {"hunger", LONE, kill_while_hurt, HEALTH, {52, 53, 54}, NULL},
    {"mania", LONE, cast, SPELL_SHARE, {50, 40, 33}, NULL},
    /* A blast is at its full only in the very middle. */
    {"powder", LONE, shoot_twice, DEALT, {20 + 106, 20 + 155, 20 + 204}, NULL},
    {"wild", LONE, keep_firing, STRANGERS, {2, 3, 6}, NULL},
    {"orbit", LONE, stand, ALIVE, {2, 3, 4}, "orbit-blade"},
    /* Three neighbours, who each burn for 42. */
    {"wildfire", CROWD, kill_one, DEALT, {10 + 3 * 54, 10 + 3 * 66, 10 + 3 * 78}, NULL},
    /* Three neighbours, who get about four fifths of the blast. */
    {"volatile", CROWD, kill_one, DEALT, {10 + 108, 10 + 165, 10 + 220}, NULL},
    /* The ember, and then the fire that it lights. */
    {"cinders", LONE, shoot, DEALT, {10 + 15 + 30, 10 + 60 + 54, 10 + 135 + 72}, NULL},
    {"leech", LONE, drain_a_monster, MADE, {6, 12, 18}, "leech-spear"},
    {"leech", LONE, drain_a_monster, HEALTH, {51, 53, 54}, NULL}, /* 0.25 a sip, rounded down */
};

struct tally {
    const char *kind;
    rkt_id wizard;
    int made, strangers, dealt;
};

static void count_spawn(rkt_world *world, rkt_id id, void *user) {
    struct tally *tally = user;
    const char *kind = rkt_kind_name(world, id);
    tally->made += tally->kind && strcmp(kind, tally->kind) == 0;
    tally->strangers += actor_of(world, id)->kind->role == ROLE_WEAPON && strcmp(kind, "dart") != 0;
}

static void count_damage(const struct cue *cue, void *user) {
    struct tally *tally = user;
    tally->dealt +=
        cue->type == CUE_DAMAGE && cue->player == 0 && cue->id != tally->wizard ? cue->amount : 0;
}

static int result_of(const struct trial *trial, int level) {
    struct bout *bout = bout_open((struct bout_def){.map = trial->map, .weapon = "wand"});
    const struct player_record *player = &bout->match->players[0];
    struct tally tally = {.kind = trial->kind, .wizard = wizard(bout, 0)};
    add_dart(bout, 240);
    choose_weapon(bout, "dart");
    give_rune(bout, trial->rune, level);
    rkt_watch_spawns(bout->world, count_spawn, &tally);
    scene_on_cue(game_scene(bout->game), count_damage, &tally);

    trial->act(bout);
    const float spell_ticks = (float)(player->spell.until - rkt_tick(bout->world));
    play(bout, (trial->measure == VOLLEYS ? 0 : 6) * TICKS_PER_SECOND);
    const float usual_ticks = kind_called(bout, "rocketeer")->def.cooldown * TICKS_PER_SECOND;
    const int results[] = {
        [DEALT] = tally.dealt,
        [BOOKED] = player->runes[0].damage,
        [MADE] = tally.made,
        [VOLLEYS] = bout->cues[CUE_FIRE],
        [HEALTH] = health(bout, 0),
        [ALIVE] = trial->kind ? count_alive(bout, trial->kind) : 0,
        [STRANGERS] = tally.strangers,
        [SPELL_SHARE] =
            trial->measure == SPELL_SHARE ? round_int(100 * spell_ticks / usual_ticks) : 0,
    };
    assert_string_equal(bout->last_notice.text, "");
    bout_close(bout);
    return results[trial->measure];
}

TEST(each_rune_does_what_its_card_says_at_each_level) {
    int wrong = 0;
    for (const struct trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        for (int level = 1; level <= RKT_MAX_LEVEL; level++) {
            const int result = result_of(trial, level);
            if (result != trial->at_level[level - 1]) {
                print_error("%s at level %d gives %d, not %d\n", trial->rune, level, result,
                            trial->at_level[level - 1]);
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

BOUT_TEST(every_rune_has_a_trial, "0", .weapon = "wand") {
    for (int i = 0; rkt_list(bout->world, RKT_RUNES, i); i++) {
        size_t at = 0;
        while (at < COUNT_OF(TRIALS) &&
               strcmp(TRIALS[at].rune, rkt_list(bout->world, RKT_RUNES, i)) != 0) {
            at++;
        }
        assert_true(at < COUNT_OF(TRIALS));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rune_does_what_its_card_says_at_each_level),
        cmocka_unit_test(every_rune_has_a_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
