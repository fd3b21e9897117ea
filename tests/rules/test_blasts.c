/* Rockets, blasts, and the props that they break. */
#include "bout.h"

static void burst_rocket(struct bout *bout, int player, rkt_vec at) {
    rkt_kill(bout->world, launch(bout, player, bout->rocket, at, EAST), 0, 0);
    play(bout, 2);
}

BOUT_TEST(a_direct_hit_does_25_and_its_blast_nearly_50, "0.....1.") {
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 30);
    assert_int_equal(health(bout, 1), 75);
    play(bout, 5);
    assert_in_range(health(bout, 1), 25, 30);
}

BOUT_TEST(two_good_hits_kill, "0.....1") {
    hold(bout, 0, (struct command){.fire = true}, 0);
    play_until(bout, CUE_KILL, 120);
    assert_int_equal(bout->cues[CUE_FIRE], 2);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(a_blast_does_50_at_its_centre_and_nothing_past_40_pixels, "0..1.2.3") {
    burst_rocket(bout, 0, rkt_xy(tile(3, 0).x + 1, 8));
    assert_int_equal(health(bout, 1), 50);
    assert_in_range(health(bout, 2), 51, 99);
    assert_true(health(bout, 0) == 100 && health(bout, 3) == 100);
}

BOUT_TEST(whatever_is_done_in_a_blasts_name_is_put_down_to_what_exploded, "0......1") {
    rkt_world *world = bout->world;
    const rkt_id blast = rkt_blast(world, &(rkt_blast_def){.source = wizard(bout, 0), .radius = 5});
    rkt_damage(world, &(rkt_damage_def){.source = blast, .target = wizard(bout, 1), .amount = 1});
    assert_int_equal(bout->last_cue[CUE_DAMAGE].source, wizard(bout, 0));

    rkt_blast(world,
              &(rkt_blast_def){.source = blast, .position = tile(7, 0), .radius = 20, .damage = 9});
    play_until(bout, CUE_DAMAGE, 3);
    assert_int_equal(bout->last_cue[CUE_DAMAGE].source, wizard(bout, 0));
}

BOUT_TEST(a_blast_is_round, "0..\n"
                            "...\n"
                            "..1") {
    burst_rocket(bout, 0, rkt_xy(4, 4));
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(a_blast_behind_cover_does_no_damage, "0....#1") {
    burst_rocket(bout, 0, tile(4, 0));
    assert_int_equal(bout->cues[CUE_DAMAGE], 0);
}

BOUT_TEST(a_blast_does_not_leak_between_diagonal_tiles, "0....#\n"
                                                        "....#1") {
    burst_rocket(bout, 0, tile(4, 0));
    assert_int_equal(bout->cues[CUE_DAMAGE], 0);
}

BOUT_TEST(your_own_blast_does_half_and_throws_you, ".0......") {
    burst_rocket(bout, 0, rkt_xy(tile(1, 0).x - 5, 8));
    play(bout, 60);
    assert_int_equal(health(bout, 0), 75);
    assert_true(position(bout, 0).x > tile(3, 0).x);
}

BOUT_TEST(barrels_chain_a_few_ticks_apart_to_the_credit_of_whoever_began_it, "0......B..B..B1") {
    set_health(bout, 1, 10);
    launch(bout, 0, add_dart(bout, 600), tile(5, 0), EAST);
    launch(bout, 0, bout->rocket, tile(4, 0), EAST);
    play_until(bout, CUE_BLAST, 30);
    for (int left = 2; left >= 0; left--) {
        assert_in_range(play_until(bout, CUE_BLAST, 30), 4, 15);
        assert_int_equal(count_alive(bout, "barrel"), left);
    }
    play_until(bout, CUE_KILL, 2);
    assert_int_equal(score(bout, 0), 1);
    assert_int_equal(bout->last_cue[CUE_KILL].name, rkt_intern(bout->world, "icon-barrel"));
}

BOUT_TEST(a_crate_stops_shots_until_it_breaks_and_is_back_in_25_seconds, "0...C...1") {
    const rkt_weapon *dart = add_dart(bout, 600);
    for (int i = 0; i < 8; i++) {
        assert_int_equal(health(bout, 1), 100);
        launch(bout, 0, dart, tile(1, 0), EAST);
        play(bout, 15);
    }
    assert_int_equal(health(bout, 1), 90);
    play(bout, 24 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "crate"), 0);
    play(bout, TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "crate"), 1);
}

BOUT_TEST(a_prop_never_comes_back_on_top_of_a_wizard, "0.....C") {
    burst_rocket(bout, 0, tile(6, 0));
    burst_rocket(bout, 0, tile(6, 0));
    hold(bout, 0, (struct command){.move = {1, 0}}, 30 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "crate"), 0);
    hold(bout, 0, (struct command){.move = {-1, 0}}, 60);
    assert_int_equal(count_alive(bout, "crate"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_direct_hit_does_25_and_its_blast_nearly_50),
        cmocka_unit_test(two_good_hits_kill),
        cmocka_unit_test(a_blast_does_50_at_its_centre_and_nothing_past_40_pixels),
        cmocka_unit_test(whatever_is_done_in_a_blasts_name_is_put_down_to_what_exploded),
        cmocka_unit_test(a_blast_is_round),
        cmocka_unit_test(a_blast_behind_cover_does_no_damage),
        cmocka_unit_test(a_blast_does_not_leak_between_diagonal_tiles),
        cmocka_unit_test(your_own_blast_does_half_and_throws_you),
        cmocka_unit_test(barrels_chain_a_few_ticks_apart_to_the_credit_of_whoever_began_it),
        cmocka_unit_test(a_crate_stops_shots_until_it_breaks_and_is_back_in_25_seconds),
        cmocka_unit_test(a_prop_never_comes_back_on_top_of_a_wizard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
