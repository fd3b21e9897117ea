/* Bots play in the crypt, and the referee checks every contact, death and position. */
#include "bout.h"

BOUT_TEST(bots_play_to_the_score_limit_and_seldom_die_by_their_own_doing, NULL, .bots = 8,
          .rules.seed = 1) {
    while (bout->match->phase != MATCH_OVER) {
        play(bout, 1);
    }
    int kills = 0;
    for (int i = 0; i < bout->match->player_count; i++) {
        kills += bout->match->players[i].kills;
    }
    const int deaths = bout->cues[CUE_KILL];
    assert_in_range(deaths - kills, 0, deaths / 10);
    assert_int_equal(score(bout, bout->match->winner), 15);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
}

BOUT_TEST(a_full_house_keeps_the_rules_through_rematches, NULL, .bots = MAX_BOTS,
          .rules = {.seed = 2, .score_limit = 4, .rematch_after = 4}) {
    play(bout, 120 * TICKS_PER_SECOND);
    assert_true(game_matches_finished(bout->game) >= 2);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
}

static uint64_t hash_of_match(uint64_t seed) {
    struct bout *bout = bout_open((struct bout_def){.bots = 6, .rules.seed = seed});
    play(bout, 20 * TICKS_PER_SECOND);
    const uint64_t hash = game_hash(bout->game);
    bout_close(bout);
    return hash;
}

TEST(the_same_seed_gives_the_same_match_and_another_seed_another) {
    const uint64_t hash = hash_of_match(7);
    assert_int_equal(hash_of_match(7), hash);
    assert_int_not_equal(hash_of_match(8), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_play_to_the_score_limit_and_seldom_die_by_their_own_doing),
        cmocka_unit_test(a_full_house_keeps_the_rules_through_rematches),
        cmocka_unit_test(the_same_seed_gives_the_same_match_and_another_seed_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
