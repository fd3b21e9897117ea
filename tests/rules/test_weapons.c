/* The rule that makes each built-in weapon what it is. test_blasts.c has the rocket's. */
#include "bout.h"

#define ROW "....................\n"
#define LAST_ROW "...................."

static void assert_killed_with(struct bout *bout, int victim, const char *animation) {
    set_health(bout, victim, 1);
    fire(bout, 0, EAST);
    if (bout->cues[CUE_KILL] == 0) {
        play_until(bout, CUE_KILL, 60);
    }
    const struct death_style style =
        scene_death_style(game_scene(bout->game), &bout->referee.last_wizard_death);
    assert_string_equal(rkt_name_text(bout->world, style.animation), animation);
    assert_int_equal(score(bout, 0), 1);
}

/* Fires east, and plays until the shot has left something of that kind behind. */
static rkt_id fire_and_await(struct bout *bout, const char *kind) {
    fire(bout, 0, EAST);
    for (int ticks = 0; !first_alive(bout, kind); ticks++) {
        assert_true(ticks < 300);
        play(bout, 1);
    }
    return first_alive(bout, kind);
}

BOUT_TEST(a_spark_hurts_the_first_in_its_way_and_nobody_else, "0..D.D", .weapon = "wand") {
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_true(health_lost(bout, dummy(bout, 0)) > 0);
    assert_int_equal(bout->cues[CUE_DAMAGE], 1);
}

BOUT_TEST(a_lance_hits_each_in_a_row_once_and_harder_than_the_last, "0.D.D.D.", .weapon = "lance") {
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_int_equal(bout->cues[CUE_DAMAGE], 3);
    assert_true(health_lost(bout, dummy(bout, 0)) < health_lost(bout, dummy(bout, 1)));
    assert_true(health_lost(bout, dummy(bout, 1)) < health_lost(bout, dummy(bout, 2)));
}

BOUT_TEST(an_orb_hits_harder_after_a_bounce, "D.0..", .weapon = "orb") {
    fire(bout, 0, WEST);
    play(bout, 90);
    const int direct = health_lost(bout, dummy(bout, 0));
    fire(bout, 0, EAST);
    play(bout, 90);
    assert_int_equal(bout->cues[CUE_DAMAGE], 2);
    assert_true(health_lost(bout, dummy(bout, 0)) - direct > direct);
}

BOUT_TEST(an_orb_leaves_a_wall_at_the_angle_that_it_came, "0...................", .weapon = "orb") {
    fire(bout, 0, 0.5F);
    const rkt_id orb = first_alive(bout, "orb");
    const rkt_vec before = rkt_velocity(bout->world, orb);
    play_until(bout, CUE_EFFECT, 30);
    assert_true(rkt_distance(rkt_velocity(bout->world, orb), rkt_xy(before.x, -before.y)) < 0.01F);
}

BOUT_TEST(an_orb_does_not_bounce_for_ever, "0", .weapon = "orb") {
    fire(bout, 0, EAST);
    play(bout, 90);
    assert_int_equal(bout->referee.last_death.cause, rkt_intern(bout->world, "impact"));
}

BOUT_TEST(a_skull_turns_to_hit_an_enemy_that_it_was_not_aimed_at,
          "0...................\n" ROW ROW "........D...........\n" ROW LAST_ROW,
          .weapon = "skull") {
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 120);
    assert_int_equal(bout->last_cue[CUE_DAMAGE].name, rkt_intern(bout->world, "impact"));
    play(bout, 2);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
}

BOUT_TEST(a_cluster_bomb_bursts_into_bomblets_that_each_explode_for_its_owner,
          "0...................", .weapon = "cluster") {
    fire_and_await(bout, "bomblet");
    const int bomblets = count_alive(bout, "bomblet");
    play(bout, 120);
    assert_true(bomblets > 2);
    assert_int_equal(bout->cues[CUE_BLAST], bomblets);
    assert_int_equal(bout->last_cue[CUE_BLAST].player, 0);
}

BOUT_TEST(lightning_strikes_at_once_and_jumps_to_a_few_more_once_each, "0..D.D.D.D.D.D.D.D",
          .weapon = "lightning") {
    fire(bout, 0, EAST);
    const int links = bout->cues[CUE_DAMAGE];
    assert_in_range(links, 2, 7);
    for (int i = 0; i < 8; i++) {
        assert_int_equal(health_lost(bout, dummy(bout, i)) > 0, i < links);
    }
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(lightning_neither_strikes_nor_jumps_through_a_wall, "D#0.D#D", .weapon = "lightning") {
    fire(bout, 0, WEST);
    play(bout, 120);
    assert_int_equal(bout->cues[CUE_DAMAGE], 0);
    fire(bout, 0, EAST);
    assert_int_equal(bout->cues[CUE_DAMAGE], 1);
}

BOUT_TEST(a_wizard_killed_by_lightning_is_zapped, "0..1", .weapon = "lightning") {
    assert_killed_with(bout, 1, "zapped");
}

static float walking_speed(struct bout *bout, int player) {
    hold(bout, player, (struct command){.move = {1, 0}}, 30);
    const float speed = rkt_velocity(bout->world, wizard(bout, player)).x;
    hold(bout, player, (struct command){0}, 0);
    return speed;
}

BOUT_TEST(frost_slows_its_victim_for_a_while, "0.1.................", .weapon = "frost") {
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 30);
    assert_true(walking_speed(bout, 1) < 0.9F * WALK_SPEED);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_float_equal(walking_speed(bout, 1), WALK_SPEED, 1);
}

BOUT_TEST(a_wizard_killed_by_frost_is_frozen, "0..1", .weapon = "frost") {
    assert_killed_with(bout, 1, "frozen");
}

/* How often a wizard is burnt in a second of standing in that many fires of player 0's. */
static int burns_in(struct bout *bout, int player, int fires) {
    const int before = bout->cues[CUE_DAMAGE];
    for (int i = 0; i < fires; i++) {
        rkt_spawn_child(bout->world, &(rkt_child_def){.parent = wizard(bout, 0),
                                                      .kind = "ground-fire",
                                                      .position = position(bout, player)});
    }
    play(bout, TICKS_PER_SECOND);
    const int burns = bout->cues[CUE_DAMAGE] - before;
    play(bout, 10 * TICKS_PER_SECOND);
    return burns;
}

BOUT_TEST(breath_sets_the_ground_alight_and_the_fire_goes_out, "0.........", .weapon = "breath") {
    hold(bout, 0, (struct command){.fire = true}, 3 * TICKS_PER_SECOND);
    assert_true(count_alive(bout, "ground-fire") > 0);
    hold(bout, 0, (struct command){0}, 10 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "ground-fire"), 0);
}

BOUT_TEST(burning_ground_keeps_hurting_enemies_and_two_fires_are_no_worse, "0..1..2",
          .weapon = "breath") {
    assert_int_equal(burns_in(bout, 0, 1), 0);
    const int in_one = burns_in(bout, 1, 1);
    assert_true(in_one > 1);
    assert_int_equal(burns_in(bout, 2, 2), in_one);
}

BOUT_TEST(a_mine_ignores_its_owner_and_goes_off_once_under_an_enemy, "0..................1",
          .weapon = "mine") {
    const rkt_vec spot = rkt_position(bout->world, fire_and_await(bout, "armed-mine"));
    rkt_teleport(bout->world, wizard(bout, 0), spot);
    play(bout, 60);
    assert_int_equal(bout->cues[CUE_BLAST], 0);
    rkt_teleport(bout->world, wizard(bout, 0), tile(0, 0));
    hold(bout, 1, (struct command){.move = {-1, 0}}, 180);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_true(health(bout, 1) < 100);
    assert_int_equal(count_alive(bout, "armed-mine"), 0);
}

BOUT_TEST(a_well_drags_enemies_in_and_crushes_those_who_stay, "0.................12",
          .weapon = "well") {
    const rkt_id vortex = fire_and_await(bout, "vortex");
    const rkt_vec centre = rkt_position(bout->world, vortex);
    rkt_teleport(bout->world, wizard(bout, 1), rkt_xy(centre.x + 25, centre.y));
    rkt_teleport(bout->world, wizard(bout, 2), rkt_xy(centre.x - 25, centre.y));
    play(bout, 20);
    assert_true(rkt_distance(position(bout, 1), centre) < 24);
    assert_true(rkt_has_status(bout->world, wizard(bout, 2), "heavy"));

    rkt_teleport(bout->world, wizard(bout, 2), tile(19, 0));
    play(bout, 3);
    assert_false(rkt_has_status(bout->world, wizard(bout, 2), "heavy"));
    const int seized = health(bout, 2);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 2), seized);
    assert_true(health(bout, 1) < seized);
}

BOUT_TEST(a_ward_sends_a_shot_back_to_kill_whoever_fired_it, "0..............1", .weapon = "ward") {
    set_health(bout, 1, 1);
    fire(bout, 0, EAST);
    launch(bout, 1, add_dart(bout, 600), position(bout, 1), WEST);
    play_until(bout, CUE_KILL, 60);
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(a_ward_lets_its_owners_shots_through, "0..............D", .weapon = "ward") {
    launch(bout, 0, kind_called(bout, "ward"), tile(3, 0), EAST);
    launch(bout, 0, add_dart(bout, 900), tile(1, 0), EAST);
    play(bout, 20);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 10);
}

BOUT_TEST(two_wards_pass_through_each_other, "0..............1", .weapon = "ward") {
    const rkt_id ours = launch(bout, 0, kind_called(bout, "ward"), tile(6, 0), EAST);
    const rkt_id theirs = launch(bout, 1, kind_called(bout, "ward"), tile(8, 0), WEST);
    play(bout, 20);
    assert_true(rkt_position(bout->world, ours).x > rkt_position(bout->world, theirs).x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spark_hurts_the_first_in_its_way_and_nobody_else),
        cmocka_unit_test(a_lance_hits_each_in_a_row_once_and_harder_than_the_last),
        cmocka_unit_test(an_orb_hits_harder_after_a_bounce),
        cmocka_unit_test(an_orb_leaves_a_wall_at_the_angle_that_it_came),
        cmocka_unit_test(an_orb_does_not_bounce_for_ever),
        cmocka_unit_test(a_skull_turns_to_hit_an_enemy_that_it_was_not_aimed_at),
        cmocka_unit_test(a_cluster_bomb_bursts_into_bomblets_that_each_explode_for_its_owner),
        cmocka_unit_test(lightning_strikes_at_once_and_jumps_to_a_few_more_once_each),
        cmocka_unit_test(lightning_neither_strikes_nor_jumps_through_a_wall),
        cmocka_unit_test(a_wizard_killed_by_lightning_is_zapped),
        cmocka_unit_test(frost_slows_its_victim_for_a_while),
        cmocka_unit_test(a_wizard_killed_by_frost_is_frozen),
        cmocka_unit_test(breath_sets_the_ground_alight_and_the_fire_goes_out),
        cmocka_unit_test(burning_ground_keeps_hurting_enemies_and_two_fires_are_no_worse),
        cmocka_unit_test(a_mine_ignores_its_owner_and_goes_off_once_under_an_enemy),
        cmocka_unit_test(a_well_drags_enemies_in_and_crushes_those_who_stay),
        cmocka_unit_test(a_ward_sends_a_shot_back_to_kill_whoever_fired_it),
        cmocka_unit_test(a_ward_lets_its_owners_shots_through),
        cmocka_unit_test(two_wards_pass_through_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
