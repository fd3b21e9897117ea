/* What chapter 11 of the tutorial says of each of its steps, which are typed out of its listings.
 */
#include <stdio.h>

#include "bout.h"
#include "mod_set.h"

#define MODS ROOT "/docs/tutorial/mods"
#define YARD "............\n............\n..0.........\n............\n............"

/* The chapter's `run` marks, in order. */
enum step {
    WALKS = 1,
    PRICKS_EVERY_TICK,
    PRICKS_ONCE,
    ONLY_BRISTLES,
    ROLLS,
    HAS_A_HITBOX,
    BURSTS_HARMLESSLY,
    BURSTS,
    JOINS_THE_GAME,
    HAS_A_MODE,
    DROPS_APPLES,
    TEMPTS_BOTS
};

enum {
    WARNING_TICKS = 36
};

static struct mod_set mods;

static void load(const char *path) {
    struct mod_folder folder;
    struct problem problem;
    if (!mod_folder_open(&folder, path, &problem) || !mod_set_add(&mods, &folder, &problem) ||
        !mod_set_load_waiting(&mods, mods.count, &problem)) {
        fail_msg("%s", problem.text);
    }
}

static void load_step(struct bout *bout, enum step step) {
    char path[1024];
    snprintf(path, sizeof path, "%s/step-%d", MONSTER_STEPS, step);
    mods = (struct mod_set){.game = bout->game, .assets = ASSETS};
    load(path);
}

/* The chapter's own practice hedgehog is put beyond the yard's walls, where it does nothing. */
static rkt_id meet(struct bout *bout, enum step step, int column) {
    load_step(bout, step);
    return set_down(bout, "hedgehog", tile(column, 2));
}

static void start_mode(struct bout *bout, enum step step, const char *mode) {
    load_step(bout, step);
    struct problem problem;
    game_open_lobby(bout->game);
    assert_true(game_choose_mode(bout->game, mode, &problem));
    game_change_rules(bout->game, &(struct game_rules){0});
    game_rematch(bout->game);
    do {
        play(bout, 1);
    } while (bout->match->phase == MATCH_COUNTDOWN);
}

/* A test in the yard, whose mods must make no mistake. */
#define YARD_TEST(name)                                  \
    static void name##_steps(struct bout *bout);         \
    BOUT_TEST(name, YARD) {                              \
        name##_steps(bout);                              \
        assert_string_equal(bout->last_notice.text, ""); \
        mod_set_close(&mods);                            \
    }                                                    \
    static void name##_steps(struct bout *bout)

YARD_TEST(the_first_hedgehog_catches_a_wizard_and_does_nothing) {
    const rkt_id hedgehog = meet(bout, WALKS, 5);
    play(bout, 55);
    assert_true(rkt_distance(position(bout, 0), rkt_position(bout->world, hedgehog)) < 15);
    assert_int_equal(health(bout, 0), 100);
}

YARD_TEST(pricking_whoever_is_close_kills_in_ten_ticks) {
    meet(bout, PRICKS_EVERY_TICK, 4);
    play_until(bout, CUE_DAMAGE, 60);
    play(bout, 8);
    assert_int_equal(health(bout, 0), 10);
    play(bout, 1);
    assert_int_equal(health(bout, 0), 0);
}

YARD_TEST(pricking_as_a_contact_begins_hurts_once) {
    meet(bout, PRICKS_ONCE, 4);
    play(bout, 180);
    assert_int_equal(health(bout, 0), 90);
}

YARD_TEST(a_hedgehog_that_forgets_its_attack_never_rolls) {
    const rkt_id hedgehog = meet(bout, ONLY_BRISTLES, 5);
    play(bout, 180);
    assert_true(rkt_distance(tile(5, 2), rkt_position(bout->world, hedgehog)) < 1);
}

YARD_TEST(a_roll_comes_after_the_warning_and_can_be_dodged) {
    const rkt_id hedgehog = meet(bout, ROLLS, 5);
    hold(bout, 0, (struct command){.move = {0, 1}}, WARNING_TICKS - 1);
    assert_true(rkt_distance(tile(5, 2), rkt_position(bout->world, hedgehog)) < 1);
    play(bout, 30);
    assert_true(rkt_position(bout->world, hedgehog).x < tile(2, 2).x);
    assert_int_equal(health(bout, 0), 100);
}

YARD_TEST(a_hitbox_hits_once_even_if_the_two_were_already_touching) {
    meet(bout, HAS_A_HITBOX, 2);
    play(bout, WARNING_TICKS - 1);
    assert_int_equal(health(bout, 0), 100);
    play(bout, 60);
    assert_int_equal(health(bout, 0), 85);
}

static void kill_as_it_bristles(struct bout *bout, enum step step) {
    const rkt_id hedgehog = meet(bout, step, 4);
    play(bout, 5);
    rkt_slay(bout->world, hedgehog, wizard(bout, 0), "impact");
    play(bout, 1);
    assert_int_equal(count_alive(bout, "quill"), 8);
    play(bout, 50);
}

YARD_TEST(quills_with_no_side_are_the_killers) {
    kill_as_it_bristles(bout, BURSTS_HARMLESSLY);
    assert_int_equal(health(bout, 0), 100);
}

YARD_TEST(a_dead_hedgehog_hurts_with_a_quill_and_not_with_its_roll) {
    kill_as_it_bristles(bout, BURSTS);
    assert_int_equal(health(bout, 0), 95);
}

YARD_TEST(two_hedgehogs_come_in_the_first_wave_of_survival) {
    start_mode(bout, JOINS_THE_GAME, "survival");
    make_untouchable(bout, 0);
    play(bout, 14 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "hedgehog"), 2);
    assert_true(rkt_has_tag(bout->world, "hedgehog", "crypt"));
}

YARD_TEST(the_orchard_fills_with_six_hedgehogs) {
    start_mode(bout, HAS_A_MODE, "orchard");
    make_untouchable(bout, 0);
    play(bout, 15 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "hedgehog"), 6);
}

YARD_TEST(an_orchards_hedgehog_drops_an_apple_that_scores_once) {
    start_mode(bout, DROPS_APPLES, "orchard");
    play(bout, 2 * TICKS_PER_SECOND);
    rkt_kill(bout->world, first_alive(bout, "hedgehog"), 0, 0);
    play(bout, 1);
    rkt_teleport(bout->world, first_alive(bout, "apple"), position(bout, 0));
    play(bout, 10);
    assert_int_equal(score(bout, 0), 1);
    assert_int_equal(count_alive(bout, "apple"), 0);
}

YARD_TEST(a_thick_coat_halves_shots_and_neither_blasts_nor_quills) {
    const rkt_id hedgehog = meet(bout, TEMPTS_BOTS, 5);
    load(MODS "/thick-coat");
    launch(bout, 0, add_dart(bout, 600), position(bout, 0), EAST);
    play_until(bout, CUE_DAMAGE, 30);
    assert_int_equal(health_lost(bout, hedgehog), 5);
    const rkt_vec there = rkt_position(bout->world, hedgehog);
    rkt_blast(bout->world, &(rkt_blast_def){.position = there, .radius = 16, .damage = 35});
    play(bout, 50);
    assert_false(rkt_alive(bout->world, hedgehog));
    assert_int_equal(health(bout, 0), 95);
}

YARD_TEST(with_ole_a_hedgehog_that_misses_bursts_on_the_wall) {
    const rkt_id hedgehog = meet(bout, TEMPTS_BOTS, 5);
    load(MODS "/ole");
    hold(bout, 0, (struct command){.move = {0, 1}}, WARNING_TICKS + 30);
    assert_false(rkt_alive(bout->world, hedgehog));
    assert_true(count_alive(bout, "quill") > 0);
}

YARD_TEST(with_butterfingers_only_a_wizard_with_a_point_drops_one) {
    start_mode(bout, TEMPTS_BOTS, "orchard");
    load(MODS "/butterfingers");
    rkt_add_score(bout->world, rkt_player_of(bout->world, wizard(bout, 0)), 1);
    for (int death = 0; death < 2; death++) {
        rkt_kill(bout->world, wizard(bout, 0), 0, 0);
        play(bout, 1);
        assert_int_equal(score(bout, 0), 0);
        assert_int_equal(count_alive(bout, "apple"), death == 0);
        rkt_remove(bout->world, first_alive(bout, "apple"));
        play(bout, 3 * TICKS_PER_SECOND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_hedgehog_catches_a_wizard_and_does_nothing),
        cmocka_unit_test(pricking_whoever_is_close_kills_in_ten_ticks),
        cmocka_unit_test(pricking_as_a_contact_begins_hurts_once),
        cmocka_unit_test(a_hedgehog_that_forgets_its_attack_never_rolls),
        cmocka_unit_test(a_roll_comes_after_the_warning_and_can_be_dodged),
        cmocka_unit_test(a_hitbox_hits_once_even_if_the_two_were_already_touching),
        cmocka_unit_test(quills_with_no_side_are_the_killers),
        cmocka_unit_test(a_dead_hedgehog_hurts_with_a_quill_and_not_with_its_roll),
        cmocka_unit_test(two_hedgehogs_come_in_the_first_wave_of_survival),
        cmocka_unit_test(the_orchard_fills_with_six_hedgehogs),
        cmocka_unit_test(an_orchards_hedgehog_drops_an_apple_that_scores_once),
        cmocka_unit_test(a_thick_coat_halves_shots_and_neither_blasts_nor_quills),
        cmocka_unit_test(with_ole_a_hedgehog_that_misses_bursts_on_the_wall),
        cmocka_unit_test(with_butterfingers_only_a_wizard_with_a_point_drops_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
