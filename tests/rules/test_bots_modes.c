/* What bots do in teams, in rounds and on the range. */
#include "bout.h"

#define ROW "................\n"
#define LAST_ROW "................"

BOUT_TEST(a_bot_passes_by_a_friend_to_fight_a_foe, ROW "A.0............1\n" LAST_ROW,
          .mode = "teams") {
    assert_true(match_are_allies(bout->match, 0, 2));
    play_until(bout, CUE_KILL, 10 * TICKS_PER_SECOND);
    assert_int_equal(bout->last_cue[CUE_KILL].victim, 1);
}

BOUT_TEST(a_bot_holds_its_fire_when_only_a_friend_is_in_sight, "A.....0..#1", .mode = "teams") {
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
}

BOUT_TEST(with_friendly_fire_a_bot_never_shoots_through_a_friend,
          ROW ROW ROW "A......0.......1\n" ROW ROW LAST_ROW, .mode = "teams",
          .rules = {.friendly_fire = true}) {
    play_until(bout, CUE_KILL, 15 * TICKS_PER_SECOND);
    assert_int_equal(bout->last_cue[CUE_KILL].victim, 1);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(with_friendly_fire_a_bot_spares_a_foe_who_stands_beside_a_friend,
          ROW "A.............01\n" LAST_ROW, .mode = "teams", .rules = {.friendly_fire = true}) {
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_bot_keeps_inside_an_arena_that_is_closing_in, NULL, .bots = 1, .mode = "rounds") {
    while (!bout->match->has_safe_area ||
           bout->match->safe.max.x - bout->match->safe.min.x > 4 * WIZARD_SIZE) {
        play(bout, 1);
        assert_int_equal(health(bout, 0), 100);
    }
}

TEST(a_bot_takes_a_moment_to_choose_a_rune_and_takes_the_one_of_most_worth) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct bout *bout = bout_open((struct bout_def){
            .map = "0.#.A", .arsenal = true, .mode = "rounds", .rules.seed = seed});
        slay(bout, 0, 1);
        play(bout, TICKS_PER_SECOND / 2);
        assert_int_equal(bout->match->players[1].offer.count, 3);
        const struct player offered = bout->game->players[1];
        const float *worth = offered.offer.worth;

        play(bout, 3 * TICKS_PER_SECOND);
        assert_int_equal(bout->match->players[1].offer.count, 0);
        int taken = 0;
        for (int i = 0; i < 3; i++) {
            if (rune_level(bout, 1, kind_called(bout, offered.offer.names[i])->name) > 0) {
                assert_true(worth[i] == max_float(worth[0], max_float(worth[1], worth[2])));
                taken++;
            }
        }
        assert_int_equal(taken, 1);
        bout_close(bout);
    }
}

BOUT_TEST(alone_on_the_range_a_bot_shoots_the_dummies, "A........D", .mode = "range") {
    play(bout, 3 * TICKS_PER_SECOND);
    assert_true(health_lost(bout, dummy(bout, 0)) > 0);
}

BOUT_TEST(a_bot_leaves_the_dummies_alone_while_there_is_a_wizard_to_fight, "D......A....#0",
          .mode = "range") {
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
}

TEST(bots_play_teams_and_rounds_to_a_win) {
    const char *const modes[] = {"teams", "rounds"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        struct bout *bout = bout_open((struct bout_def){
            .bots = 4, .arsenal = true, .mode = modes[i], .rules.score_limit = 3});
        for (int seconds = 0; bout->match->phase != MATCH_OVER; seconds++) {
            assert_true(seconds < 300);
            play(bout, TICKS_PER_SECOND);
        }
        assert_true(bout->match->winner != NO_PLAYER || bout->match->winning_team != NO_TEAM);
        bout_close(bout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_passes_by_a_friend_to_fight_a_foe),
        cmocka_unit_test(a_bot_holds_its_fire_when_only_a_friend_is_in_sight),
        cmocka_unit_test(with_friendly_fire_a_bot_never_shoots_through_a_friend),
        cmocka_unit_test(with_friendly_fire_a_bot_spares_a_foe_who_stands_beside_a_friend),
        cmocka_unit_test(a_bot_keeps_inside_an_arena_that_is_closing_in),
        cmocka_unit_test(a_bot_takes_a_moment_to_choose_a_rune_and_takes_the_one_of_most_worth),
        cmocka_unit_test(alone_on_the_range_a_bot_shoots_the_dummies),
        cmocka_unit_test(a_bot_leaves_the_dummies_alone_while_there_is_a_wizard_to_fight),
        cmocka_unit_test(bots_play_teams_and_rounds_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
