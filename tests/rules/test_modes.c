/* What holds in every mode. */
#include "bout.h"

static struct bout *open_mode(int mode, int bots, uint64_t seed) {
    const struct game_rules rules = {.seed = seed, .score_limit = 2, .first_round = 9};
    return bout_open(
        (struct bout_def){.mode = MODES[mode], .rules = rules, .bots = bots, .arsenal = true});
}

TEST(every_mode_ends_and_starts_again_with_any_number_of_bots) {
    static const int COUNTS[] = {0, 1, 2, 5};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
            struct bout *bout = open_mode(mode, COUNTS[i], 1);
            for (int seconds = 0; bout->match->phase != MATCH_OVER; seconds++) {
                assert_true(seconds < 15 * 60);
                play(bout, TICKS_PER_SECOND);
            }
            game_rematch(bout->game);
            play(bout, 1);
            assert_int_equal(bout->match->phase, MATCH_COUNTDOWN);
            assert_in_range(bout->match->phase_ends - bout->match->phase_began, 1,
                            3 * TICKS_PER_SECOND);
            assert_int_equal(count_alive(bout, "wizard"), COUNTS[i]);
            assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
            bout_close(bout);
        }
    }
}

TEST(players_can_join_any_mode_in_mid_match_until_it_is_full) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        struct bout *bout = open_mode(mode, 2, 1);
        for (int player = 2; player < MAX_PLAYERS; player++) {
            assert_int_equal(game_add_player(bout->game, "late", false), player);
            play(bout, 1);
            assert_int_equal(health(bout, player), 100);
            assert_true(bout->match->players[player].weapon_count > 0);
        }
        assert_int_equal(game_add_player(bout->game, "too late", false), NO_PLAYER);
        bout_close(bout);
    }
}

static uint64_t hash_after_a_while(int mode, uint64_t seed) {
    struct bout *bout = open_mode(mode, 4, seed);
    play(bout, 25 * TICKS_PER_SECOND);
    const uint64_t hash = game_hash(bout->game);
    bout_close(bout);
    return hash;
}

TEST(the_same_seed_gives_the_same_match_in_every_mode) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const uint64_t hash = hash_after_a_while(mode, 7);
        assert_int_equal(hash_after_a_while(mode, 7), hash);
        assert_int_not_equal(hash_after_a_while(mode, 8), hash);
    }
}

TEST(a_limit_of_zero_is_the_modes_own) {
    static const int LIMITS[] = {15, 30, 5};
    for (size_t mode = 0; mode < COUNT_OF(LIMITS); mode++) {
        struct bout *bout = bout_open((struct bout_def){.map = "0.1", .mode = MODES[mode]});
        assert_int_equal(bout->match->score_limit, LIMITS[mode]);
        bout_close(bout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_ends_and_starts_again_with_any_number_of_bots),
        cmocka_unit_test(players_can_join_any_mode_in_mid_match_until_it_is_full),
        cmocka_unit_test(the_same_seed_gives_the_same_match_in_every_mode),
        cmocka_unit_test(a_limit_of_zero_is_the_modes_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
