/* Capture. Players with even numbers are blue, and the rest red. */
#include <stdlib.h>

#include "arena_files.h"
#include "bout.h"

#define ROW ".....................\n"
#define LAST_ROW "....................."
/* The homes are at its two ends, and the altar is in the middle. */
#define FIELD(top) top "\n" ROW "<...................>\n" ROW LAST_ROW, .mode = "capture"
#define FOUR FIELD("....02.........13....")

enum {
    BLUE,
    RED,
    ESCORT,
    SECOND = TICKS_PER_SECOND
};

static rkt_id await_relic(struct bout *bout, int most_seconds) {
    for (int ticks = 0; !first_alive(bout, "relic"); ticks++) {
        assert_true(ticks < most_seconds * SECOND);
        play(bout, 1);
    }
    return first_alive(bout, "relic");
}

static rkt_vec relic_position(struct bout *bout) {
    assert_int_equal(count_alive(bout, "relic"), 1);
    return rkt_position(bout->world, first_alive(bout, "relic"));
}

static void stand(struct bout *bout, int player, rkt_vec at) {
    rkt_teleport(bout->world, wizard(bout, player), at);
    play(bout, 2);
}

static bool bears(struct bout *bout, int player) {
    return rkt_has_status(bout->world, wizard(bout, player), "bearing");
}

static void take_to(struct bout *bout, int player, rkt_vec to) {
    stand(bout, player, rkt_position(bout->world, await_relic(bout, 6)));
    assert_true(bears(bout, player));
    assert_int_equal(count_alive(bout, "relic"), 0);
    stand(bout, player, to);
}

static void assert_returns_to_the_altar(struct bout *bout, int most_seconds) {
    for (int ticks = 0; first_alive(bout, "relic"); ticks++) {
        assert_true(ticks < most_seconds * SECOND);
        play(bout, 1);
    }
    await_relic(bout, most_seconds + 6);
    assert_true(rkt_distance(relic_position(bout), tile(10, 2)) < 1);
    assert_int_equal(bout->match->team_scores[BLUE] + bout->match->team_scores[RED], 0);
}

static float walk_for_a_second(struct bout *bout, int player) {
    const float before = position(bout, player).x;
    hold(bout, player, (struct command){.move = {1, 0}}, SECOND);
    return position(bout, player).x - before;
}

BOUT_TEST(to_hold_the_relic_at_home_for_two_seconds_scores_and_another_rises, FOUR) {
    take_to(bout, RED, tile(20, 2));
    play(bout, 2 * SECOND - 5);
    assert_int_equal(score(bout, RED), 0);
    play(bout, 10);
    assert_int_equal(score(bout, RED), 1);
    assert_int_equal(bout->match->team_scores[RED], 1);
    assert_false(bears(bout, RED));
    await_relic(bout, 6);
    assert_true(rkt_distance(relic_position(bout), tile(10, 2)) < 1);
}

BOUT_TEST(a_bearer_who_leaves_the_ring_starts_again_and_the_wrong_home_is_no_use, FOUR) {
    take_to(bout, BLUE, tile(0, 2));
    play(bout, 3 * SECOND / 2);
    stand(bout, BLUE, tile(20, 2));
    play(bout, 3 * SECOND);
    stand(bout, BLUE, tile(0, 2));
    play(bout, 3 * SECOND / 2);
    assert_int_equal(bout->match->team_scores[BLUE] + bout->match->team_scores[RED], 0);
}

BOUT_TEST(the_relic_slows_its_bearer, FOUR) {
    take_to(bout, BLUE, tile(3, 4));
    assert_in_range(walk_for_a_second(bout, BLUE), 60, 66);
    assert_in_range(walk_for_a_second(bout, ESCORT), 100, 110);
}

BOUT_TEST(a_teammates_rocket_from_behind_boosts_the_bearer_unhurt, FOUR,
          .rules.friendly_fire = true) {
    take_to(bout, BLUE, tile(5, 4));
    launch(bout, ESCORT, bout->rocket, tile(3, 4), EAST);
    assert_true(walk_for_a_second(bout, BLUE) > 110);
    assert_int_equal(health(bout, BLUE), 100);
}

BOUT_TEST(only_a_rocket_from_behind_boosts, FOUR) {
    take_to(bout, BLUE, tile(5, 4));
    launch(bout, ESCORT, bout->rocket, tile(8, 4), WEST);
    assert_in_range(walk_for_a_second(bout, BLUE), 60, 66);
    launch(bout, ESCORT, bout->rocket, tile(7, 4), EAST);
    assert_true(walk_for_a_second(bout, BLUE) > 110);
}

BOUT_TEST(a_bearer_rides_their_own_blast_for_nothing_but_an_enemys_hurts, FOUR) {
    take_to(bout, RED, tile(0, 4));
    fire(bout, RED, WEST);
    play(bout, SECOND / 2);
    assert_true(position(bout, RED).x > tile(2, 4).x);
    assert_int_equal(health(bout, RED), 100);
    launch(bout, BLUE, bout->rocket, tile(6, 4), WEST);
    play(bout, SECOND / 2);
    assert_true(health(bout, RED) < 50);
}

BOUT_TEST(the_slain_drop_the_relic_and_a_rocket_throws_it, FOUR) {
    take_to(bout, BLUE, tile(7, 4));
    slay(bout, RED, BLUE);
    assert_true(rkt_distance(relic_position(bout), tile(7, 4)) < 1);
    launch(bout, RED, bout->rocket, tile(4, 4), EAST);
    play(bout, SECOND);
    assert_true(relic_position(bout).x > tile(9, 4).x);
    take_to(bout, RED, tile(12, 4));
}

BOUT_TEST(a_relic_that_falls_in_a_pit_returns, FIELD("O...02.........13....")) {
    take_to(bout, RED, tile(0, 0));
    assert_int_equal(health(bout, RED), 0);
    assert_returns_to_the_altar(bout, 1);
}

BOUT_TEST(a_relic_that_falls_in_lava_returns, FIELD("~...02.........13....")) {
    take_to(bout, RED, tile(0, 0));
    slay(bout, BLUE, RED);
    assert_returns_to_the_altar(bout, 1);
}

BOUT_TEST(a_bearer_who_leaves_drops_it_and_if_it_is_left_lying_it_returns, FOUR) {
    take_to(bout, RED, tile(7, 4));
    game_remove_player(bout->game, RED);
    play(bout, 1);
    assert_true(rkt_distance(relic_position(bout), tile(7, 4)) < 1);
    assert_returns_to_the_altar(bout, 13);
}

BOUT_TEST(a_relic_that_is_hoarded_or_removed_returns, FOUR) {
    take_to(bout, RED, tile(7, 4));
    assert_returns_to_the_altar(bout, 30);
    assert_false(bears(bout, RED));
    rkt_remove(bout->world, first_alive(bout, "relic"));
    assert_returns_to_the_altar(bout, 1);
}

BOUT_TEST(the_relic_goes_through_a_teleporter_with_its_bearer, FIELD("....02..T...T..13....")) {
    take_to(bout, BLUE, tile(8, 0));
    assert_true(rkt_distance(position(bout, BLUE), tile(12, 0)) < 1);
    assert_true(bears(bout, BLUE));
}

BOUT_TEST(a_change_of_arena_lays_it_all_out_afresh, FOUR) {
    take_to(bout, BLUE, tile(7, 4));
    assert_true(game_reload_arena(bout->game, false));
    assert_returns_to_the_altar(bout, 1);
    assert_int_equal(count_alive(bout, "plinth"), 3);
    assert_false(bears(bout, BLUE));
}

BOUT_TEST(the_altar_is_the_same_walk_from_both_homes_in_a_lopsided_map,
          ROW "...#.................\n"
              "...#.................\n"
              "...#.................\n"
              "...#.................\n"
              "<..#................>",
          .mode = "capture") {
    const rkt_vec altar = rkt_position(bout->world, await_relic(bout, 6));
    assert_true(altar.x < tile(10, 0).x);
    assert_true(fabsf(rkt_walking_distance(bout->world, altar, tile(0, 5)) -
                      rkt_walking_distance(bout->world, altar, tile(20, 5))) < 24);
}

BOUT_TEST(a_walk_goes_round_pits_and_by_teleporters_and_never_through_walls, "0.O..#.#..\n"
                                                                             "..O..#.#..\n"
                                                                             ".....###..\n"
                                                                             "T....#...T") {
    assert_true(rkt_walking_distance(bout->world, tile(1, 0), tile(3, 0)) > 5 * 16);
    assert_true(rkt_walking_distance(bout->world, tile(0, 0), tile(9, 0)) < 12 * 16);
    assert_true(rkt_walking_distance(bout->world, tile(0, 0), tile(6, 0)) >= 1e8F);
    assert_true(rkt_walking_distance(bout->world, tile(0, 0), rkt_xy(NAN, 0)) >= 1e8F);
}

static void assert_bots_score(struct bout_def def) {
    def.mode = "capture";
    def.bots = 2;
    struct bout *bout = bout_open(def);
    for (int seconds = 0; score(bout, BLUE) + score(bout, RED) == 0; seconds++) {
        assert_true(seconds < 120);
        play(bout, SECOND);
    }
    assert_string_equal(bout->last_notice.text, "");
    bout_close(bout);
}

TEST(bots_score_in_every_arena_and_in_a_map_with_one_spawn_point) {
    const listed_arenas all = arena_files_list(ASSETS);
    assert_true(all.count >= 7);
    for (size_t i = 0; i < all.count; i++) {
        assert_bots_score((struct bout_def){.file = all.items[i].path});
    }
    free(all.items);
    assert_bots_score((struct bout_def){.map = ROW "..S..................\n" LAST_ROW});
}

BOUT_TEST(bots_escort_their_bearer_and_hunt_or_head_off_the_other_teams,
          FIELD("....0.........1.3.5.2\n4....................")) {
    take_to(bout, BLUE, tile(8, 5));
    const struct player *players = bout->game->players;
    assert_true(rkt_distance(players[BLUE].goal.position, tile(0, 3)) < 1);
    assert_true(rkt_distance(players[ESCORT].goal.position, tile(8, 5)) < 1);
    assert_true(rkt_distance(players[RED].goal.position, tile(8, 5)) < 1);
    assert_true(rkt_distance(players[5].goal.position, tile(0, 3)) < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(to_hold_the_relic_at_home_for_two_seconds_scores_and_another_rises),
        cmocka_unit_test(a_bearer_who_leaves_the_ring_starts_again_and_the_wrong_home_is_no_use),
        cmocka_unit_test(the_relic_slows_its_bearer),
        cmocka_unit_test(a_teammates_rocket_from_behind_boosts_the_bearer_unhurt),
        cmocka_unit_test(only_a_rocket_from_behind_boosts),
        cmocka_unit_test(a_bearer_rides_their_own_blast_for_nothing_but_an_enemys_hurts),
        cmocka_unit_test(the_slain_drop_the_relic_and_a_rocket_throws_it),
        cmocka_unit_test(a_relic_that_falls_in_a_pit_returns),
        cmocka_unit_test(a_relic_that_falls_in_lava_returns),
        cmocka_unit_test(a_bearer_who_leaves_drops_it_and_if_it_is_left_lying_it_returns),
        cmocka_unit_test(a_relic_that_is_hoarded_or_removed_returns),
        cmocka_unit_test(the_relic_goes_through_a_teleporter_with_its_bearer),
        cmocka_unit_test(a_change_of_arena_lays_it_all_out_afresh),
        cmocka_unit_test(the_altar_is_the_same_walk_from_both_homes_in_a_lopsided_map),
        cmocka_unit_test(a_walk_goes_round_pits_and_by_teleporters_and_never_through_walls),
        cmocka_unit_test(bots_score_in_every_arena_and_in_a_map_with_one_spawn_point),
        cmocka_unit_test(bots_escort_their_bearer_and_hunt_or_head_off_the_other_teams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
