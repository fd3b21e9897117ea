/* What a shot hits, and how often. */
#include "bout.h"

static void pierce(rkt_hit *hit, void *unused) {
    (void)unused;
    hit->spent = false;
}

BOUT_TEST(lance_hits_each_wizard_in_a_row_once, "0.1.2.3.") {
    rkt_weapon *lance = add_dart(bout, 30);
    rkt_on_hit(lance, pierce, NULL);
    launch(bout, 0, lance, tile(1, 0), EAST);
    play(bout, 240);
    assert_int_equal(bout->cues[CUE_DAMAGE], 3);
    assert_true(health(bout, 1) == 90 && health(bout, 2) == 90 && health(bout, 3) == 90);
}

BOUT_TEST(a_shot_that_reaches_two_wizards_in_a_tick_strikes_only_the_nearer, "0..21.") {
    launch(bout, 0, add_dart(bout, 6000), tile(1, 0), EAST);
    play(bout, 5);
    assert_true(health(bout, 2) == 90 && health(bout, 1) == 100);
}

BOUT_TEST(a_rocket_flies_at_260_pixels_a_second, "0...................") {
    const rkt_id rocket = launch(bout, 0, bout->rocket, tile(1, 0), EAST);
    play(bout, 60);
    assert_float_equal(rkt_position(bout->world, rocket).x, tile(1, 0).x + 260, 0.1F);
}

BOUT_TEST(a_held_trigger_fires_every_42_ticks, "0.......") {
    hold(bout, 0, (struct command){.fire = true}, 1);
    assert_int_equal(bout->cues[CUE_FIRE], 1);
    assert_int_equal(play_until(bout, CUE_FIRE, 60), 42);
}

BOUT_TEST(a_rocket_at_the_seam_of_two_tiles_explodes_once, "0....#\n"
                                                           ".....#") {
    launch(bout, 0, bout->rocket, rkt_xy(40, 16), EAST);
    play(bout, 30);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_float_equal(bout->last_cue[CUE_BLAST].position.x, 78, 0.1F);
}

BOUT_TEST(a_rocket_at_45_degrees_between_diagonal_tiles_explodes_once_on_this_side, "0...\n"
                                                                                    "..#.\n"
                                                                                    ".#..\n"
                                                                                    "....") {
    launch(bout, 0, bout->rocket, tile(1, 1), RKT_PI / 4);
    play(bout, 30);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_true(rkt_distance(bout->last_cue[CUE_BLAST].position, rkt_xy(30, 30)) < 0.1F);
}

BOUT_TEST(a_shot_at_ten_tiles_a_tick_never_passes_a_thin_wall, "0......\n"
                                                               "..###..\n"
                                                               ".#...#.\n"
                                                               ".#...#.\n"
                                                               ".#...#.\n"
                                                               "..###..\n"
                                                               ".......") {
    const rkt_weapon *dart = add_dart(bout, 10 * 16 * TICKS_PER_SECOND);
    const rkt_box room = rkt_box_around(tile(3, 3), rkt_xy(22.1F, 22.1F));
    for (int i = 0; i < 1440; i++) {
        const rkt_id shot = launch(bout, 0, dart, tile(3, 3), (float)i * RKT_PI / 720);
        play(bout, 1);
        const rkt_death *death = &bout->referee.last_death;
        assert_int_equal(death->id, shot);
        assert_true(rkt_box_overlaps(room, (rkt_box){death->position, death->position}));
    }
}

BOUT_TEST(a_rocket_fired_while_touching_a_wall_bursts_on_this_side, "0#1") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 10);
    fire(bout, 0, EAST);
    play(bout, 10);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_true(bout->last_cue[CUE_BLAST].position.x < 16);
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(a_rocket_fired_while_touching_a_crate_bursts_on_this_side, "0C.......") {
    hold(bout, 0, (struct command){.move = {1, 0}}, 10);
    fire(bout, 0, EAST);
    play_until(bout, CUE_BLAST, 60);
    assert_true(bout->last_cue[CUE_BLAST].position.x < 16);
}

BOUT_TEST(a_rocket_fired_at_a_wizard_who_is_rushing_in_hits, "0.1......") {
    rkt_teleport(bout->world, wizard(bout, 1), rkt_xy(8 + 14, 8));
    hold(bout, 1, (struct command){.aim = WEST, .dash = true}, 0);
    fire(bout, 0, EAST);
    play(bout, 3);
    assert_true(health(bout, 1) < 100);
}

BOUT_TEST(a_wizard_who_outruns_their_own_shot_is_not_hit_by_it, "0.......") {
    launch(bout, 0, add_dart(bout, 10), tile(2, 0), EAST);
    hold(bout, 0, (struct command){.move = {1, 0}}, 60);
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(count_alive(bout, "dart"), 1);
}

BOUT_TEST(a_shot_dies_at_the_end_of_its_range, "0.........") {
    const rkt_weapon_def def = {.name = "spark", .speed = 60, .range = 50};
    launch(bout, 0, rkt_add_weapon(game_mod(bout->game), &def), tile(1, 0), EAST);
    play(bout, 60);
    assert_int_equal(bout->referee.last_death.cause, rkt_intern(bout->world, "expired"));
    assert_float_equal(bout->referee.last_death.position.x, tile(1, 0).x + 50, 0.1F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lance_hits_each_wizard_in_a_row_once),
        cmocka_unit_test(a_shot_that_reaches_two_wizards_in_a_tick_strikes_only_the_nearer),
        cmocka_unit_test(a_rocket_flies_at_260_pixels_a_second),
        cmocka_unit_test(a_held_trigger_fires_every_42_ticks),
        cmocka_unit_test(a_rocket_at_the_seam_of_two_tiles_explodes_once),
        cmocka_unit_test(a_rocket_at_45_degrees_between_diagonal_tiles_explodes_once_on_this_side),
        cmocka_unit_test(a_shot_at_ten_tiles_a_tick_never_passes_a_thin_wall),
        cmocka_unit_test(a_rocket_fired_while_touching_a_wall_bursts_on_this_side),
        cmocka_unit_test(a_rocket_fired_while_touching_a_crate_bursts_on_this_side),
        cmocka_unit_test(a_rocket_fired_at_a_wizard_who_is_rushing_in_hits),
        cmocka_unit_test(a_wizard_who_outruns_their_own_shot_is_not_hit_by_it),
        cmocka_unit_test(a_shot_dies_at_the_end_of_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
