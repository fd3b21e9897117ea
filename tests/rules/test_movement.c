/* How a wizard walks, dashes and is thrown. The referee sees that it is never inside a wall. */
#include "bout.h"
#include "random.h"

static float speed(const struct bout *bout) {
    return rkt_length(rkt_velocity(bout->world, wizard(bout, 0)));
}

BOUT_TEST(a_wizard_is_twelve_pixels_square_with_100_health, "0") {
    const rkt_box box = rkt_bounds(bout->world, wizard(bout, 0));
    assert_true(box.max.x - box.min.x == 12 && box.max.y - box.min.y == 12);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_wizard_reaches_110_pixels_a_second_in_a_tenth_of_a_second, "0....") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 5);
    assert_true(speed(bout) < 100);
    play(bout, 1);
    assert_float_equal(speed(bout), 110, 0.01F);
}

BOUT_TEST(diagonals_are_no_faster, "0..\n...\n...") {
    hold(bout, 0, (struct command){.move = {1, 1}}, 15);
    assert_float_equal(speed(bout), 110, 0.01F);
}

BOUT_TEST(a_command_that_is_not_a_number_does_nothing, "0..") {
    hold(bout, 0, (struct command){.move = {NAN, INFINITY}, .aim = NAN}, 5);
    assert_true(speed(bout) == 0);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
}

static void assert_slides_steadily(struct bout *bout) {
    hold(bout, 0, (struct command){.move = {1, 1}}, 10);
    while (position(bout, 0).x < tile(20, 0).x) {
        play(bout, 1);
        assert_float_equal(rkt_velocity(bout->world, wizard(bout, 0)).x, 77.78F, 0.05F);
    }
}

BOUT_TEST(a_wizard_slides_along_twenty_wall_tiles_at_a_constant_speed, "0.....................\n"
                                                                       "######################") {
    assert_slides_steadily(bout);
}

BOUT_TEST(a_wizard_slides_along_twenty_crates_at_a_constant_speed, "0.....................\n"
                                                                   "CCCCCCCCCCCCCCCCCCCCCC") {
    assert_slides_steadily(bout);
}

BOUT_TEST(a_wizard_who_clips_a_corner_is_eased_round_it, "0....\n"
                                                         "..#..") {
    rkt_teleport(bout->world, wizard(bout, 0), rkt_xy(8, 14));
    hold(bout, 0, (struct command){.move = {1, 0}}, 45);
    assert_true(position(bout, 0).x > tile(3, 0).x);
}

BOUT_TEST(a_crate_blocks_a_wizard_and_reports_it_once, "0.C..") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 120);
    assert_float_equal(position(bout, 0).x, 26, 0.5F);
    assert_int_equal(bout->referee.prop_bumps, 1);
}

BOUT_TEST(a_dash_covers_48_pixels_in_10_ticks_and_recharges_in_72, "0.........") {
    hold(bout, 0, (struct command){.aim = EAST, .dash = true}, 10);
    assert_float_equal(position(bout, 0).x, 8 + 48, 0.01F);
    play(bout, 62);
    assert_float_equal(position(bout, 0).x, 8 + 48, 0.01F);
    assert_int_equal(play_until(bout, CUE_DASH, 5), 1);
}

BOUT_TEST(wizards_who_dash_head_on_make_contact_and_pass_through, "0...1") {
    hold(bout, 0, (struct command){.aim = EAST, .dash = true}, 0);
    const int before = bout->referee.wizard_meetings;
    hold(bout, 1, (struct command){.aim = WEST, .dash = true}, 10);
    assert_int_equal(bout->referee.wizard_meetings, before + 1);
    assert_true(position(bout, 0).x > position(bout, 1).x);
}

BOUT_TEST(a_blast_throws_a_wizard_into_a_corner_and_no_further, "####\n"
                                                                "#1..\n"
                                                                "#...\n"
                                                                "#..0") {
    rkt_kill(bout->world, launch(bout, 0, bout->rocket, tile(2, 2), EAST), 0, 0);
    play(bout, 30);
    assert_float_equal(position(bout, 1).x, 22, 0.1F);
    assert_float_equal(position(bout, 1).y, 22, 0.1F);
}

BOUT_TEST(no_mix_of_walking_dashing_and_throws_gets_a_wizard_out_of_a_cell, "..#....\n"
                                                                            ".#0#...\n"
                                                                            "#...C#.\n"
                                                                            ".#.#...\n"
                                                                            "..#....") {
    struct random_stream random = {1};
    for (int i = 0; i < 5000; i++) {
        const float heading = (float)random_int(&random, 0, 15) * RKT_PI / 8;
        movement_throw(&actor_of(bout->world, wizard(bout, 0))->walker.motion,
                       rkt_polar(heading * 3, random_float(&random, 0, 1) < 0.2F ? 1000 : 0));
        hold(bout, 0, (struct command){.move = rkt_polar(heading, 1), .dash = true}, 8);
        assert_true(rkt_distance(position(bout, 0), tile(2, 2)) < 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wizard_is_twelve_pixels_square_with_100_health),
        cmocka_unit_test(a_wizard_reaches_110_pixels_a_second_in_a_tenth_of_a_second),
        cmocka_unit_test(diagonals_are_no_faster),
        cmocka_unit_test(a_command_that_is_not_a_number_does_nothing),
        cmocka_unit_test(a_wizard_slides_along_twenty_wall_tiles_at_a_constant_speed),
        cmocka_unit_test(a_wizard_slides_along_twenty_crates_at_a_constant_speed),
        cmocka_unit_test(a_wizard_who_clips_a_corner_is_eased_round_it),
        cmocka_unit_test(a_crate_blocks_a_wizard_and_reports_it_once),
        cmocka_unit_test(a_dash_covers_48_pixels_in_10_ticks_and_recharges_in_72),
        cmocka_unit_test(wizards_who_dash_head_on_make_contact_and_pass_through),
        cmocka_unit_test(a_blast_throws_a_wizard_into_a_corner_and_no_further),
        cmocka_unit_test(no_mix_of_walking_dashing_and_throws_gets_a_wizard_out_of_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
