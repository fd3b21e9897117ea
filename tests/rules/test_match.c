/* Respawning, the score, and how a match ends and begins again. */
#include "bout.h"

static bool is_shielded(const struct bout *bout, int player) {
    return look_of(bout->world, wizard(bout, player))->statuses & STATUS_SHIELDED;
}

static void slay_and_respawn(struct bout *bout, int killer, int victim) {
    slay(bout, killer, victim);
    play(bout, 2 * TICKS_PER_SECOND);
}

BOUT_TEST(a_wizard_respawns_after_two_seconds_far_from_enemies, "01..S.............S") {
    const rkt_id old = wizard(bout, 1);
    slay(bout, 0, 1);
    play(bout, 2 * TICKS_PER_SECOND - 1);
    assert_int_equal(wizard(bout, 1), 0);
    play(bout, 1);
    assert_true(wizard(bout, 1) > old && health(bout, 1) == 100);
    assert_true(position(bout, 1).x == tile(18, 0).x);
}

BOUT_TEST(a_spawn_point_beside_a_wall_puts_the_wizard_clear_of_it, "#0.") {
    bout->arena.spawns.items[0].position = rkt_xy(16, 0);
    slay_and_respawn(bout, 0, 0);
    assert_true(rkt_distance(position(bout, 0), tile(1, 0)) == 0);
}

BOUT_TEST(a_shield_turns_away_harm_for_a_second_and_a_half, "0........1") {
    slay_and_respawn(bout, 0, 1);
    fire(bout, 0, EAST);
    play(bout, 88);
    assert_true(is_shielded(bout, 1) && health(bout, 1) == 100);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    play(bout, 1);
    assert_false(is_shielded(bout, 1));
}

BOUT_TEST(firing_drops_the_shield, "0........1") {
    slay_and_respawn(bout, 0, 1);
    fire(bout, 1, WEST);
    assert_false(is_shielded(bout, 1));
}

BOUT_TEST(two_lethal_hits_in_one_tick_are_one_death_and_one_point, "0..2..1") {
    const rkt_weapon *dart = add_dart(bout, 600);
    set_health(bout, 2, 5);
    launch(bout, 0, dart, tile(1, 0), EAST);
    launch(bout, 1, dart, tile(5, 0), WEST);
    play(bout, 3);
    assert_int_equal(bout->cues[CUE_KILL], 1);
    assert_int_equal(bout->match->players[2].deaths, 1);
    assert_int_equal(score(bout, 0) + score(bout, 1), 1);
}

BOUT_TEST(a_rocket_still_scores_after_its_owner_has_died, "0.......1") {
    set_health(bout, 1, 50);
    fire(bout, 0, EAST);
    slay(bout, 1, 0);
    play_until(bout, CUE_KILL, 60);
    assert_true(score(bout, 0) == 1 && score(bout, 1) == 1);
}

BOUT_TEST(a_rocket_still_scores_after_its_owner_has_been_removed, "0.......1") {
    set_health(bout, 1, 50);
    fire(bout, 0, EAST);
    rkt_remove(bout->world, wizard(bout, 0));
    play_until(bout, CUE_KILL, 60);
    assert_int_equal(score(bout, 0), 1);
    assert_int_equal(bout->match->players[0].deaths, 0);
}

BOUT_TEST(a_player_whose_wizard_is_removed_gets_another_and_bots_carry_on, "0.......A") {
    rkt_remove(bout->world, wizard(bout, 0));
    rkt_remove(bout->world, wizard(bout, 1));
    play(bout, 10);
    assert_true(health(bout, 0) == 100 && health(bout, 1) == 100);
    assert_int_equal(bout->cues[CUE_KILL], 0);
}

BOUT_TEST(dying_by_your_own_hand_costs_a_point_if_you_have_one, "0........1") {
    slay(bout, 0, 1);
    slay_and_respawn(bout, 0, 0);
    assert_int_equal(score(bout, 0), 0);
    play(bout, 2 * TICKS_PER_SECOND);
    slay(bout, 0, 0);
    assert_true(score(bout, 0) == 0 && bout->match->players[0].deaths == 2);
}

BOUT_TEST(the_first_to_the_score_limit_wins_and_nothing_counts_after, "0.1.2.3",
          .rules.score_limit = 2) {
    slay(bout, 0, 1);
    slay(bout, 0, 2);
    play(bout, 1);
    assert_true(bout->match->phase == MATCH_OVER && bout->match->winner == 0);
    slay(bout, 3, 0);
    play(bout, 10 * TICKS_PER_SECOND);
    assert_true(health(bout, 0) == 100 && score(bout, 3) == 0 && wizard(bout, 1) == 0);
    assert_int_equal(game_matches_finished(bout->game), 1);
}

BOUT_TEST(the_best_at_the_time_limit_wins, "0.1", .rules.time_limit = 1) {
    slay(bout, 1, 0);
    play(bout, TICKS_PER_SECOND - 2);
    assert_int_equal(bout->match->phase, MATCH_PLAYING);
    play(bout, 1);
    assert_true(bout->match->phase == MATCH_OVER && bout->match->winner == 1);
}

BOUT_TEST(equal_scores_at_the_time_limit_are_a_draw, "0.1", .rules.time_limit = 1) {
    play(bout, TICKS_PER_SECOND);
    assert_true(bout->match->phase == MATCH_OVER && bout->match->winner == NO_PLAYER);
}

BOUT_TEST(a_rematch_clears_the_arena_without_a_death, "0.....B+C1") {
    slay(bout, 0, 1);
    fire(bout, 0, EAST);
    const uint64_t deaths = bout->referee.deaths;
    game_rematch(bout->game);
    play(bout, 60);
    assert_int_equal(bout->referee.deaths, deaths);
    assert_true(bout->match->number == 2 && score(bout, 0) == 0);
    assert_true(count_alive(bout, "wizard") == 2 && count_alive(bout, "barrel") == 1);
    assert_int_equal(count_alive(bout, "rocket"), 0);
    assert_int_equal(game_career(bout->game, 0).kills, 1);
}

BOUT_TEST(a_death_just_before_a_rematch_does_not_reach_into_it, "0.......1") {
    game_rematch(bout->game);
    slay(bout, 0, 1);
    play(bout, 4 * TICKS_PER_SECOND);
    assert_int_equal(score(bout, 0), 0);
    assert_int_equal(count_alive(bout, "wizard"), 2);
}

BOUT_TEST(nobody_moves_or_fires_during_the_countdown, "0....") {
    game_rematch(bout->game);
    hold(bout, 0, (struct command){.move = {1, 0}, .fire = true, .dash = true}, 130);
    assert_int_equal(bout->match->phase, MATCH_COUNTDOWN);
    assert_true(position(bout, 0).x == 8 && bout->cues[CUE_FIRE] == 0);
}

BOUT_TEST(an_unattended_game_goes_on_to_the_next_match, "0.1",
          .rules = {.time_limit = 1, .rematch_after = 4}) {
    play(bout, 5 * TICKS_PER_SECOND);
    assert_true(bout->match->number == 2 && bout->match->phase == MATCH_COUNTDOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wizard_respawns_after_two_seconds_far_from_enemies),
        cmocka_unit_test(a_spawn_point_beside_a_wall_puts_the_wizard_clear_of_it),
        cmocka_unit_test(a_shield_turns_away_harm_for_a_second_and_a_half),
        cmocka_unit_test(firing_drops_the_shield),
        cmocka_unit_test(two_lethal_hits_in_one_tick_are_one_death_and_one_point),
        cmocka_unit_test(a_rocket_still_scores_after_its_owner_has_died),
        cmocka_unit_test(a_rocket_still_scores_after_its_owner_has_been_removed),
        cmocka_unit_test(a_player_whose_wizard_is_removed_gets_another_and_bots_carry_on),
        cmocka_unit_test(dying_by_your_own_hand_costs_a_point_if_you_have_one),
        cmocka_unit_test(the_first_to_the_score_limit_wins_and_nothing_counts_after),
        cmocka_unit_test(the_best_at_the_time_limit_wins),
        cmocka_unit_test(equal_scores_at_the_time_limit_are_a_draw),
        cmocka_unit_test(a_rematch_clears_the_arena_without_a_death),
        cmocka_unit_test(a_death_just_before_a_rematch_does_not_reach_into_it),
        cmocka_unit_test(nobody_moves_or_fires_during_the_countdown),
        cmocka_unit_test(an_unattended_game_goes_on_to_the_next_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
