/* Rounds, the runes that are offered between them, and the storm. */
#include <string.h>

#include <stdio.h>

#include "bout.h"
#include "text.h"

#define ROUNDS .arsenal = true, .mode = "rounds"

enum {
    RUNE_OFFERS = 3
};

static int play_out_phase(struct bout *bout) {
    const enum match_phase phase = bout->match->phase;
    int ticks = 0;
    for (; bout->match->phase == phase; ticks++) {
        assert_true(ticks < 90 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    return ticks;
}

static rkt_name rune_on_card(struct bout *bout, int card) {
    struct line name = line_of("%s", bout->match->players[1].offer.cards[card].title);
    assert_in_range(name.text[0], 'A', 'Z');
    text_lower(name.text);
    return kind_called(bout, name.text)->name;
}

/* The player whom the banner names as having taken the round. */
static int rounds_winner(const struct bout *bout) {
    for (int i = 0; i < bout->match->player_count; i++) {
        if (shown(bout, RKT_BANNER, i)) {
            return i;
        }
    }
    return NO_PLAYER;
}

static void lose_round(struct bout *bout) {
    slay(bout, 0, 1);
    play(bout, 1);
}

BOUT_TEST(the_fallen_stay_down_until_one_is_left, "0.1.2", ROUNDS) {
    slay(bout, 0, 1);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(wizard(bout, 1), 0);
    assert_int_equal(bout->match->players[1].respawn_at, 0);
    slay(bout, 2, 0);
    play(bout, 1);
    assert_int_equal(bout->match->phase, MATCH_INTERVAL);
    assert_int_equal(rounds_winner(bout), 2);
    assert_int_equal(score(bout, 2), 1);
    assert_int_equal(score(bout, 0), 0);
}

BOUT_TEST(only_a_loser_is_offered_three_different_runes, "0.1", ROUNDS) {
    lose_round(bout);
    const struct card *cards = bout->match->players[1].offer.cards;
    assert_int_equal(bout->match->players[0].offer.count, 0);
    assert_int_equal(bout->match->players[1].offer.count, RUNE_OFFERS);
    for (int i = 0; i < RUNE_OFFERS; i++) {
        assert_int_not_equal(rune_on_card(bout, i), rune_on_card(bout, (i + 1) % RUNE_OFFERS));
        assert_contains("New Rare Cursed", cards[i].note);
        assert_true(cards[i].note[0] && cards[i].frame && cards[i].numbers[0]);
        assert_true(cards[i].description[0]);
    }
}

BOUT_TEST(a_rune_at_its_top_level_is_never_offered, "0.1", ROUNDS) {
    for (int i = 0, carried = 0; carried < MAX_RUNES; i++) {
        const char *rune = rkt_list(bout->world, RKT_RUNES, i);
        if (!strstr("aegis rebirth", rune)) { /* or the round wouldn't be lost */
            give_rune(bout, rune, carried++ == 0 ? 1 : RKT_MAX_LEVEL);
        }
    }
    lose_round(bout);
    assert_int_equal(bout->match->players[1].offer.count, 1);
    assert_int_equal(rune_on_card(bout, 0),
                     kind_called(bout, rkt_list(bout->world, RKT_RUNES, 0))->name);
}

BOUT_TEST(a_chosen_rune_lasts_the_match_and_no_longer, "0.1", ROUNDS) {
    lose_round(bout);
    const rkt_name second = rune_on_card(bout, 1);
    game_command(bout->game, 1, (struct command){.choice = 2});
    assert_int_equal(play_out_phase(bout), 2 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_COUNTDOWN);
    assert_int_equal(bout->match->round, 2);
    assert_int_equal(rune_level(bout, 1, second), 1);
    game_rematch(bout->game);
    play(bout, 1);
    assert_int_equal(rune_level(bout, 1, second), 0);
    assert_int_equal(bout->match->round, 1);
}

BOUT_TEST(whoever_makes_no_proper_choice_gets_the_first_rune_in_the_end, "0.1", ROUNDS) {
    hold(bout, 1, (struct command){.choice = 2}, 1); /* too early to count */
    lose_round(bout);
    const rkt_name first = rune_on_card(bout, 0);
    hold(bout, 1, (struct command){.choice = RUNE_OFFERS + 1}, 1);
    hold(bout, 1, (struct command){.choice = -1}, 1);
    assert_int_equal(play_out_phase(bout), 12 * TICKS_PER_SECOND - 2);
    assert_int_equal(rune_level(bout, 1, first), 1);
}

BOUT_TEST(nobody_is_hurt_in_an_interval, "0.1", ROUNDS) {
    lose_round(bout);
    slay(bout, 1, 0);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(each_round_has_a_fresh_arena_with_no_runes_lying_in_it, "0.1..C.R", ROUNDS) {
    rkt_kill(bout->world, first_alive(bout, "crate"), 0, 0);
    set_health(bout, 0, 10);
    lose_round(bout);
    play_out_phase(bout);
    assert_int_equal(count_alive(bout, "crate"), 1);
    assert_int_equal(count_alive(bout, "rune-pickup"), 0);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(the_first_to_the_limit_of_rounds_wins, "0.1", ROUNDS, .rules.score_limit = 1) {
    lose_round(bout);
    assert_int_equal(bout->match->phase, MATCH_OVER);
    assert_int_equal(bout->match->winner, 0);
}

BOUT_TEST(falling_together_is_a_draw_and_three_in_a_row_end_the_match, "0.1", ROUNDS) {
    for (int round = 1; round <= 3; round++) {
        rkt_kill(bout->world, wizard(bout, 0), 0, 0);
        rkt_kill(bout->world, wizard(bout, 1), 0, 0);
        play_out_phase(bout);
        assert_int_equal(rounds_winner(bout), NO_PLAYER);
        assert_int_equal(bout->match->winner, NO_PLAYER);
        assert_int_equal(bout->match->phase, round < 3 ? MATCH_INTERVAL : MATCH_OVER);
        if (round < 3) {
            play_out_phase(bout);
            play_out_phase(bout);
        }
    }
}

BOUT_TEST(the_arena_closes_in_and_hurts_only_those_outside, "0.........S....1......", ROUNDS) {
    play(bout, 19 * TICKS_PER_SECOND);
    assert_false(bout->match->has_safe_area);
    play(bout, 6 * TICKS_PER_SECOND);
    assert_true(bout->match->has_safe_area);
    assert_true(bout->match->safe.min.x > position(bout, 0).x);
    assert_in_range(health(bout, 0), 1, 99);
    assert_int_equal(health(bout, 1), 100);
    play_out_phase(bout);
    assert_int_equal(rounds_winner(bout), 1);
    assert_false(bout->match->has_safe_area);
}

BOUT_TEST(a_lone_wizard_lasts_until_the_storm_ends_the_match, "0..", ROUNDS) {
    assert_in_range(play_out_phase(bout), 20 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_OVER);
}

BOUT_TEST(a_rival_who_joins_a_lone_wizard_gets_a_fair_round, "0...S", ROUNDS) {
    game_add_player(bout->game, "late", false);
    play(bout, 10);
    assert_int_equal(bout->match->phase, MATCH_PLAYING);
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(whoever_joins_in_a_storm_appears_in_the_calm, "S...................0.S.1", ROUNDS) {
    play(bout, 23 * TICKS_PER_SECOND);
    assert_true(bout->match->has_safe_area && bout->match->safe.min.x > tile(0, 0).x);
    game_add_player(bout->game, "late", false);
    play(bout, 2);
    assert_true(position(bout, 2).x == tile(22, 0).x);
}

/* The arenas that a duel asks for after four rounds, with a space before each. */
static struct line tour_from(const char *arena, struct game_rules rules) {
    struct bout *bout =
        bout_open((struct bout_def){.map = "0.1", .mode = "rounds", .rules = rules});
    struct line tour = {""};
    snprintf(bout->arena.name, sizeof bout->arena.name, "%s", arena);
    for (int ticks = 0; bout->match->round < 5; ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        if (bout->match->phase == MATCH_PLAYING && wizard(bout, 1)) {
            slay(bout, 0, 1);
        }
        play(bout, 1);
        const char *wanted = game_take_wanted_arena(bout->game);
        if (wanted) {
            assert_int_equal(bout->match->phase, MATCH_INTERVAL);
            tour = line_of("%s %s", tour.text, wanted);
            snprintf(bout->arena.name, sizeof bout->arena.name, "%s", wanted);
        }
    }
    bout_close(bout);
    return tour;
}

TEST(the_rounds_visit_every_arena_that_suits_in_an_order_that_the_seed_chooses) {
    const struct line tour = tour_from("crypt", (struct game_rules){.seed = 1});
    assert_contains(tour.text, "forge");
    assert_contains(tour.text, "library");
    assert_contains(tour.text, "orrery");
    assert_contains(tour.text, "ossuary");
    assert_string_equal(tour_from("crypt", (struct game_rules){.seed = 1}).text, tour.text);
    assert_string_not_equal(tour_from("crypt", (struct game_rules){.seed = 2}).text, tour.text);
}

TEST(the_rounds_stay_in_an_arena_that_was_asked_for_and_in_a_players_own) {
    assert_string_equal(tour_from("crypt", (struct game_rules){.has_one_arena = true}).text, "");
    assert_string_equal(tour_from("keep", (struct game_rules){0}).text, "");
    assert_string_equal(tour_from("", (struct game_rules){0}).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fallen_stay_down_until_one_is_left),
        cmocka_unit_test(only_a_loser_is_offered_three_different_runes),
        cmocka_unit_test(a_rune_at_its_top_level_is_never_offered),
        cmocka_unit_test(a_chosen_rune_lasts_the_match_and_no_longer),
        cmocka_unit_test(whoever_makes_no_proper_choice_gets_the_first_rune_in_the_end),
        cmocka_unit_test(nobody_is_hurt_in_an_interval),
        cmocka_unit_test(each_round_has_a_fresh_arena_with_no_runes_lying_in_it),
        cmocka_unit_test(the_first_to_the_limit_of_rounds_wins),
        cmocka_unit_test(falling_together_is_a_draw_and_three_in_a_row_end_the_match),
        cmocka_unit_test(the_arena_closes_in_and_hurts_only_those_outside),
        cmocka_unit_test(a_lone_wizard_lasts_until_the_storm_ends_the_match),
        cmocka_unit_test(a_rival_who_joins_a_lone_wizard_gets_a_fair_round),
        cmocka_unit_test(whoever_joins_in_a_storm_appears_in_the_calm),
        cmocka_unit_test(the_rounds_visit_every_arena_that_suits_in_an_order_that_the_seed_chooses),
        cmocka_unit_test(the_rounds_stay_in_an_arena_that_was_asked_for_and_in_a_players_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
