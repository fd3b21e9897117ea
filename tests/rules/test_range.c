/* The range, where there is nothing to win. test_inventory.c has what you carry there. */
#include <string.h>

#include "bout.h"

BOUT_TEST(the_range_has_no_countdown_and_no_time_limit, "0..D", .mode = "range",
          .rules = {.time_limit = 1}) {
    assert_true(rkt_tick(bout->world) <= 1);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_PLAYING);
    assert_string_equal(bout->match->mode.name, "range");
}

BOUT_TEST(a_range_with_only_bots_on_it_ends_on_time, "S..D", .bots = 1, .mode = "range",
          .rules = {.time_limit = 1}) {
    play(bout, 2 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_OVER);
}

BOUT_TEST(a_dummy_stands_firm_scores_nothing_and_is_soon_back, "0.....D..", .mode = "range") {
    const rkt_id first = dummy(bout, 0);
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_true(rkt_position(bout->world, first).x == tile(6, 0).x);
    weaken(bout, first);
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_int_equal(count_alive(bout, "dummy"), 0);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "dummy"), 1);
    assert_int_equal(score(bout, 0) + bout->cues[CUE_KILL], 0);
}

BOUT_TEST(a_range_without_dummies_has_one_on_each_spawn_point_but_yours, "0..S..S",
          .mode = "range") {
    assert_int_equal(count_alive(bout, "dummy"), 2);
    assert_true(rkt_position(bout->world, dummy(bout, 0)).x == tile(3, 0).x);
}

BOUT_TEST(a_range_with_dummies_of_its_own_gets_no_more, "0..S..D", .mode = "range") {
    assert_int_equal(count_alive(bout, "dummy"), 1);
}

static int count_on_plinths(struct bout *bout, const char *rune) {
    rkt_id pickups[64];
    const int count = rkt_find_all(bout->world, RKT_LAYER_BIT(RKT_PICKUP), pickups, 64);
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += strcmp(rkt_badge(bout->world, pickups[i]), rune) == 0;
    }
    return found;
}

static void add_glyph(rkt_mod *mod) {
    rkt_add_rune(mod, &(rkt_rune_def){.name = "glyph"});
    rkt_add_rune(mod, &(rkt_rune_def){.name = "secret", .tags = "special"});
}

BOUT_TEST(the_range_has_a_plinth_for_every_rune_and_for_a_mods, NULL,
          .file = ASSETS "/arenas/range.tmx", .arsenal = true, .mode = "range", .init = add_glyph) {
    int count = 0;
    for (; rkt_list(bout->world, RKT_RUNES, count); count++) {
        const char *rune = rkt_list(bout->world, RKT_RUNES, count);
        assert_int_equal(count_on_plinths(bout, rune), strcmp(rune, "secret") != 0);
    }
    assert_true(count > 36);
}

BOUT_TEST(a_mods_rune_takes_the_first_plinth_as_soon_as_it_is_loaded, "0.RRR.D", .arsenal = true,
          .mode = "range") {
    load_mod(bout, "glyph", add_glyph, NULL);
    play(bout, TICKS_PER_SECOND);
    hold(bout, 0, (struct command){.move = {1, 0}}, 0);
    play_until(bout, CUE_EQUIP, 60);
    assert_int_equal(bout->last_cue[CUE_EQUIP].name, rkt_intern(bout->world, "glyph"));
}

BOUT_TEST(standing_on_a_rune_of_the_range_takes_it_only_once, "0.R.D", .arsenal = true,
          .mode = "range") {
    rkt_teleport(bout->world, wizard(bout, 0), tile(2, 0));
    play(bout, 10 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_EQUIP], 1);
}

static void add_zap(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "zap"});
}

BOUT_TEST(the_range_puts_the_rocket_in_your_hand_or_else_a_mods_weapon, "0..D", .arsenal = true,
          .mode = "range") {
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    load_mod(bout, "zap", add_zap, NULL);
    assert_string_equal(weapon_in_hand(bout, 0), "zap");
}

BOUT_TEST(a_slots_number_takes_up_that_weapon_once, "0..D", .arsenal = true, .mode = "range") {
    hold(bout, 0, (struct command){.slot = 3}, 5);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
    assert_int_equal(bout->cues[CUE_EQUIP], 1);
    hold(bout, 0, (struct command){.slot = 99}, 1);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_range_puts_the_rocket_in_your_hand_or_else_a_mods_weapon),
        cmocka_unit_test(a_slots_number_takes_up_that_weapon_once),
        cmocka_unit_test(the_range_has_no_countdown_and_no_time_limit),
        cmocka_unit_test(a_range_with_only_bots_on_it_ends_on_time),
        cmocka_unit_test(a_dummy_stands_firm_scores_nothing_and_is_soon_back),
        cmocka_unit_test(a_range_without_dummies_has_one_on_each_spawn_point_but_yours),
        cmocka_unit_test(a_range_with_dummies_of_its_own_gets_no_more),
        cmocka_unit_test(the_range_has_a_plinth_for_every_rune_and_for_a_mods),
        cmocka_unit_test(a_mods_rune_takes_the_first_plinth_as_soon_as_it_is_loaded),
        cmocka_unit_test(standing_on_a_rune_of_the_range_takes_it_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
