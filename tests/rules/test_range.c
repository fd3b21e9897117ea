/* The range, where there is nothing to win. test_inventory.c has what you carry there. */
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

BOUT_TEST(the_ranges_potion_takes_no_runes_place, NULL, .file = ASSETS "/arenas/range.tmx",
          .arsenal = true, .mode = "range") {
    assert_int_equal(count_alive(bout, "rune-pickup"), 8);
}

BOUT_TEST(the_range_lays_out_each_rune_once_in_order, "0.RRRRRRRRRR.D", .arsenal = true,
          .mode = "range") {
    assert_int_equal(count_alive(bout, "rune-pickup"), 8);
    hold(bout, 0, (struct command){.move = {1, 0}}, 0);
    struct item rune;
    for (int i = 0; game_item(bout->game, ITEM_RUNE, i, &rune); i++) {
        play_until(bout, CUE_EQUIP, 60);
        assert_int_equal(bout->last_cue[CUE_EQUIP].name, rkt_intern(bout->world, rune.name));
    }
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
        cmocka_unit_test(the_ranges_potion_takes_no_runes_place),
        cmocka_unit_test(the_range_lays_out_each_rune_once_in_order),
        cmocka_unit_test(standing_on_a_rune_of_the_range_takes_it_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
