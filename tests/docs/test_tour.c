/* What chapter 12 says of its bots, its exercises and the order of a rocket's events. */
#include "actors.h"
#include "bout.h"
#include "tour.h"

/* Player 1 runs down the far side, ten tiles from player 0. */
#define RUNNING_TRACK        \
    "..........1.........\n" \
    "....................\n" \
    "....................\n" \
    "0...................\n" \
    "....................\n" \
    "....................\n" \
    "....................\n" \
    "....................\n" \
    "....................\n" \
    "....................\n" \
    "...................."

static int harm_to_runner(struct bout *bout,
                          struct command (*bot)(const rkt_world *, rkt_id, rkt_id)) {
    hold(bout, 1, (struct command){.move = {0, 1}}, 10);
    hold(bout, 0, bot(bout->world, wizard(bout, 0), wizard(bout, 1)), 1);
    hold(bout, 0, (struct command){.fire = false}, 60);
    return 100 - health(bout, 1);
}

BOUT_TEST(aiming_straight_at_a_runner_misses, RUNNING_TRACK) {
    assert_int_equal(harm_to_runner(bout, aim_straight), 0);
}

BOUT_TEST(aiming_ahead_of_a_runner_hits, RUNNING_TRACK) {
    assert_in_range(harm_to_runner(bout, aim_ahead), 70, 75);
}

BOUT_TEST(a_careful_bot_does_not_fire_at_a_wall, "2...0#..1") {
    const struct scene *scene = game_scene(bout->game);
    assert_false(aim_with_care(scene, wizard(bout, 0), wizard(bout, 1)).fire);
    assert_true(aim_with_care(scene, wizard(bout, 0), wizard(bout, 2)).fire);
}

BOUT_TEST(the_census_counts_the_deaths_of_one_kind, "0.......") {
    struct census census;
    census_start(&census, bout->world, "rocket");
    for (int i = 0; i < 3; i++) {
        fire(bout, 0, EAST);
        play(bout, 60);
    }
    assert_int_equal(census.deaths, 3);
    assert_int_equal(rkt_world_stats(bout->world).deaths, 6); /* and their blasts */
}

BOUT_TEST(the_gauge_sees_a_lance_end_each_contact_before_the_next, "0...D.D.D....",
          .weapon = "lance") {
    struct gauge gauge;
    gauge_start(&gauge, bout->world, "shot-monster");
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_int_equal(gauge.begins, 3);
    assert_int_equal(gauge.most_open, 1);
    assert_int_equal(gauge.open, 0);
}

BOUT_TEST(a_rockets_blast_lands_one_tick_after_its_hit, "0......D...") {
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 60);
    assert_int_equal(bout->last_cue[CUE_DAMAGE].amount, 25);
    assert_int_equal(play_until(bout, CUE_DAMAGE, 60), 1);
}

BOUT_TEST(a_dummy_dies_of_the_third_rockets_blast, "0......D...") {
    const rkt_id victim = dummy(bout, 0);
    actor_of(bout->world, victim)->look.health = (int)rkt_definition(bout->world, "dummy").health;
    for (int i = 0; i < 2; i++) {
        fire(bout, 0, EAST);
        play(bout, 60);
    }
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 60);
    assert_true(rkt_alive(bout->world, victim));
    play(bout, 1);
    assert_false(rkt_exists(bout->world, victim));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiming_straight_at_a_runner_misses),
        cmocka_unit_test(aiming_ahead_of_a_runner_hits),
        cmocka_unit_test(a_careful_bot_does_not_fire_at_a_wall),
        cmocka_unit_test(the_census_counts_the_deaths_of_one_kind),
        cmocka_unit_test(the_gauge_sees_a_lance_end_each_contact_before_the_next),
        cmocka_unit_test(a_rockets_blast_lands_one_tick_after_its_hit),
        cmocka_unit_test(a_dummy_dies_of_the_third_rockets_blast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
