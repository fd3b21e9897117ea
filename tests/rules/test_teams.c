/* Players 0 and 2 are one team, and 1 and 3 the other. */
#include "bout.h"

#define TEAMS .mode = "teams"

BOUT_TEST(a_newcomer_joins_the_smaller_team_in_an_unused_colour, "0.1.2...S", TEAMS) {
    game_set_team(bout->game, 0, 1);
    game_set_colour(bout->game, 1, 3);
    const int late = game_add_player(bout->game, "late", false);
    play(bout, 1);
    assert_int_equal(bout->match->players[late].team, 0);
    assert_int_equal(bout->match->players[late].colour, 1);
    assert_int_equal(health(bout, late), 100);
}

BOUT_TEST(a_shot_goes_through_a_teammate_to_the_enemy_behind, "0.2...1", TEAMS) {
    launch(bout, 0, add_dart(bout, 300), position(bout, 0), EAST);
    play(bout, 120);
    assert_int_equal(health(bout, 2), 100);
    assert_false(rkt_is_enemy(bout->world, wizard(bout, 0), wizard(bout, 2)));
    assert_int_equal(rkt_nearest(bout->world, &(rkt_query){.from = wizard(bout, 0)}),
                     wizard(bout, 1));
    assert_int_equal(health(bout, 1), 90);
}

static void blast_at_feet(struct bout *bout, int player) {
    rkt_blast(bout->world,
              &(rkt_blast_def){
                  .source = wizard(bout, player), .radius = 40, .damage = 50, .knockback = 300});
    play(bout, 5);
}

BOUT_TEST(a_blast_neither_hurts_nor_throws_a_teammate, "02......1", TEAMS) {
    blast_at_feet(bout, 0);
    assert_int_equal(health(bout, 0), 75);
    assert_int_equal(health(bout, 2), 100);
    assert_true(position(bout, 2).x == tile(1, 0).x);
}

BOUT_TEST(with_friendly_fire_shots_and_blasts_hurt_a_teammate_in_full, "02......1", TEAMS,
          .rules.friendly_fire = true) {
    launch(bout, 0, add_dart(bout, 300), position(bout, 0), EAST);
    play(bout, 10);
    assert_int_equal(health(bout, 2), 90);
    blast_at_feet(bout, 0);
    assert_int_equal(health(bout, 2), 90 - 41);
    assert_false(rkt_is_enemy(bout->world, wizard(bout, 0), wizard(bout, 2)));
}

BOUT_TEST(killing_a_teammate_costs_a_point, "0.1.2.3", TEAMS, .rules.friendly_fire = true) {
    slay(bout, 0, 1);
    slay(bout, 0, 3);
    slay(bout, 0, 2);
    assert_int_equal(score(bout, 0), 1);
    assert_int_equal(bout->match->team_scores[0], 1);
    assert_int_equal(bout->match->players[0].kills, 2);
}

BOUT_TEST(a_team_pools_its_kills_to_reach_the_limit, "0.1.2.3", TEAMS, .rules.score_limit = 2) {
    slay(bout, 1, 0);
    slay(bout, 3, 2);
    play(bout, 1);
    assert_int_equal(bout->match->phase, MATCH_OVER);
    assert_int_equal(bout->match->winning_team, 1);
    game_rematch(bout->game);
    play(bout, 1);
    assert_int_equal(bout->match->team_scores[1], 0);
    assert_int_equal(bout->match->winning_team, NO_TEAM);
}

BOUT_TEST(level_teams_draw_at_the_time_limit, "0.1", TEAMS, .rules.time_limit = 1) {
    play(bout, TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_OVER);
    assert_int_equal(bout->match->winning_team, NO_TEAM);
}

BOUT_TEST(a_wizard_comes_back_near_a_friend, "0...................1...................2.S", TEAMS) {
    for (int life = 0; life < 5; life++) {
        slay(bout, 1, 0);
        play(bout, 4 * TICKS_PER_SECOND);
        assert_true(position(bout, 0).x == tile(42, 0).x);
    }
}

BOUT_TEST(a_ward_lets_a_teammates_shot_by, "2.......0...........1", TEAMS, .weapon = "ward") {
    const rkt_id dart = launch(bout, 2, add_dart(bout, 200), position(bout, 2), EAST);
    fire(bout, 0, WEST);
    play(bout, 40);
    assert_true(rkt_velocity(bout->world, dart).x > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_joins_the_smaller_team_in_an_unused_colour),
        cmocka_unit_test(a_shot_goes_through_a_teammate_to_the_enemy_behind),
        cmocka_unit_test(a_blast_neither_hurts_nor_throws_a_teammate),
        cmocka_unit_test(with_friendly_fire_shots_and_blasts_hurt_a_teammate_in_full),
        cmocka_unit_test(killing_a_teammate_costs_a_point),
        cmocka_unit_test(a_team_pools_its_kills_to_reach_the_limit),
        cmocka_unit_test(level_teams_draw_at_the_time_limit),
        cmocka_unit_test(a_wizard_comes_back_near_a_friend),
        cmocka_unit_test(a_ward_lets_a_teammates_shot_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
