/* Lava, pits and potions. */
#include "bout.h"

static const char *death_animation(const struct bout *bout) {
    return rkt_name_text(
        bout->world,
        scene_death_style(game_scene(bout->game), &bout->referee.last_wizard_death).animation);
}

BOUT_TEST(lava_burns_five_times_a_second_for_as_long_as_you_stay, "0~") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 0);
    play_until(bout, CUE_DAMAGE, 30);
    assert_int_equal(play_until(bout, CUE_DAMAGE, 30), 12);
    assert_int_equal(health(bout, 0), 76);
    assert_int_equal(look_of(bout->world, wizard(bout, 0))->overlays[0],
                     rkt_intern(bout->world, "burning"));
    play_until(bout, CUE_KILL, 120);
    assert_string_equal(death_animation(bout), "burnt");
}

BOUT_TEST(leaving_lava_stops_the_burning, "..0~") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 15);
    hold(bout, 0, (struct command){.move = {-1, 0}}, 20);
    const int left = health(bout, 0);
    play(bout, 60);
    assert_true(left < 100 && health(bout, 0) == left);
    assert_int_equal(look_of(bout->world, wizard(bout, 0))->overlays[0], 0);
}

BOUT_TEST(standing_on_two_pools_is_no_worse_than_on_one, "0~.\n"
                                                         ".~~") {
    rkt_teleport(bout->world, wizard(bout, 0), rkt_xy(24, 16));
    play(bout, 24);
    assert_int_equal(health(bout, 0), 76);
}

BOUT_TEST(walking_into_a_pit_is_a_fall, "0.O.") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 0);
    play_until(bout, CUE_KILL, 30);
    assert_string_equal(death_animation(bout), "fallen");
    assert_int_equal(bout->referee.last_wizard_death.cell_x, 2);
    assert_int_equal(bout->last_cue[CUE_KILL].player, NO_PLAYER);
}

BOUT_TEST(a_dash_crosses_a_pit, "0OO..") {
    hold(bout, 0, (struct command){.dash = true}, 30);
    assert_int_equal(health(bout, 0), 100);
    assert_true(position(bout, 0).x > 48);
}

BOUT_TEST(a_dash_that_ends_over_a_pit_is_a_fall, "0OOO.") {
    hold(bout, 0, (struct command){.dash = true}, 0);
    assert_int_equal(play_until(bout, CUE_KILL, 30), 11);
}

BOUT_TEST(throwing_a_wizard_into_a_pit_is_your_kill, "0....1OO") {
    fire(bout, 0, EAST);
    play_until(bout, CUE_KILL, 60);
    assert_string_equal(death_animation(bout), "fallen");
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(an_old_wound_earns_nothing_from_a_later_fall, "0..1.O") {
    launch(bout, 0, add_dart(bout, 600), tile(1, 0), EAST);
    play(bout, 4 * TICKS_PER_SECOND);
    hold(bout, 1, (struct command){.move = {1, 0}}, 0);
    play_until(bout, CUE_KILL, 60);
    assert_int_equal(score(bout, 0), 0);
}

BOUT_TEST(a_potion_heals_50_and_is_back_in_12_seconds, "0+...") {
    set_health(bout, 0, 10);
    hold(bout, 0, (struct command){.move = {1, 0}}, 12 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 60);
    assert_int_equal(count_alive(bout, "health"), 0);
    play(bout, 15);
    assert_int_equal(count_alive(bout, "health"), 1);
}

BOUT_TEST(a_potion_waits_until_the_wizard_on_it_is_hurt, "0+") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 30);
    assert_int_equal(count_alive(bout, "health"), 1);
    set_health(bout, 0, 90);
    play(bout, 1);
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(count_alive(bout, "health"), 0);
}

BOUT_TEST(two_wizards_cannot_share_a_potion, "0+1") {
    set_health(bout, 0, 10);
    set_health(bout, 1, 10);
    hold(bout, 0, (struct command){.move = {1, 0}}, 0);
    hold(bout, 1, (struct command){.move = {-1, 0}}, 30);
    assert_int_equal(health(bout, 0) + health(bout, 1), 70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lava_burns_five_times_a_second_for_as_long_as_you_stay),
        cmocka_unit_test(leaving_lava_stops_the_burning),
        cmocka_unit_test(standing_on_two_pools_is_no_worse_than_on_one),
        cmocka_unit_test(walking_into_a_pit_is_a_fall),
        cmocka_unit_test(a_dash_crosses_a_pit),
        cmocka_unit_test(a_dash_that_ends_over_a_pit_is_a_fall),
        cmocka_unit_test(throwing_a_wizard_into_a_pit_is_your_kill),
        cmocka_unit_test(an_old_wound_earns_nothing_from_a_later_fall),
        cmocka_unit_test(a_potion_heals_50_and_is_back_in_12_seconds),
        cmocka_unit_test(a_potion_waits_until_the_wizard_on_it_is_hurt),
        cmocka_unit_test(two_wizards_cannot_share_a_potion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
