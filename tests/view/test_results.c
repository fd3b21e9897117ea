/* The results, and the spellbook on them. */
#include "screen.h"

static void give(int player, const char *name, enum moment moment, int fired, int damage) {
    struct player_record *record = &MATCH.players[player];
    record->runes[record->rune_count++] =
        (struct rune_slot){rkt_intern(screen.scene.world, name), 0, 2, moment, fired, damage};
}

static void end_match(void) {
    begin_phase(MATCH_OVER, 0);
    pass_ticks(RESULTS_DELAY_TICKS + 1);
}

static void end_journey(void) {
    MATCH.mode.sides = RKT_COOPERATIVE;
    end_match();
    for (int i = 0; i < 24; i++) {
        add_item(RKT_STEP, i < 20 ? "Crypt" : "Roof", "");
    }
    for (int i = 0; i < 7; i++) {
        add_item(RKT_FACT, "Time", "16:42");
    }
    add_item(RKT_FACT, "Killed by", "A golem");
}

TEST(a_journey_ends_with_its_route_its_facts_and_the_build_and_no_table) {
    give(ANN, "star-shower", MOMENT_HIT, 312, 4567);
    MATCH.players[ANN].shots.hits = 98;
    end_journey();
    assert_true(shows_text("Crypt", SILVER, 1) && shows_text("Roof", SILVER, 1));
    assert_true(shows_text("A golem", WHITE, 1) && shows_text("Star shower", WHITE, 1));
    assert_true(shows_text("×312", SILVER, 1) && shows_text("4.5k", YELLOW, 1));
    assert_true(shows_text("×98", robe_round(RED).shades[3], 1));
    assert_false(shows_text("Deaths", GOLD, 1));
}

TEST(the_last_of_the_most_runes_is_on_the_page_and_the_menu_has_its_room) {
    for (int i = 1; i < MAX_RUNES; i++) {
        give(ANN, "rune", (enum moment)(1 + i % (MOMENT_COUNT - 1)), 1, 1);
    }
    give(ANN, "omega", MOMENT_KILL, 5, 777);
    end_journey();
    assert_true(shows_text("Omega", WHITE, 1) && shows_text("777", YELLOW, 1));
    const struct rect menu = {0, 310, CANVAS_WIDTH, 50};
    assert_int_equal(count_pixels(menu, WHITE) + count_pixels(menu, GOLD), 0);
}

TEST(everybody_at_the_screen_has_a_page) {
    seat((struct viewers){{ANN, BOB}, 2});
    give(ANN, "split", MOMENT_DIE, 1, 111);
    give(BOB, "seek", MOMENT_FLIGHT, 1, 222);
    end_journey();
    assert_true(shows_text("111", YELLOW, 1) && shows_text("222", YELLOW, 1));
}

TEST(another_modes_results_show_a_build_under_the_scores_if_there_is_one) {
    end_match();
    assert_false(shows_text("Your spellbook", player_text_colour(&MATCH, ANN), 1));
    give(ANN, "split", MOMENT_DIE, 1, 1);
    assert_true(shows_text("Split", WHITE, 1) && shows_text("Deaths", GOLD, 1));
}

TEST(an_old_replays_runes_are_listed_with_their_levels_and_no_chain_or_counts) {
    give(ANN, "split", MOMENT_NONE, 0, 0);
    end_match();
    assert_true(shows_text("Split", WHITE, 1) && shows_text("Runes", WHITE, 1));
    assert_false(shows_text("Fire", WHITE, 1) || shows_text("×0", SILVER, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(a_journey_ends_with_its_route_its_facts_and_the_build_and_no_table),
        ON_A_SCREEN(the_last_of_the_most_runes_is_on_the_page_and_the_menu_has_its_room),
        ON_A_SCREEN(everybody_at_the_screen_has_a_page),
        ON_A_SCREEN(another_modes_results_show_a_build_under_the_scores_if_there_is_one),
        ON_A_SCREEN(an_old_replays_runes_are_listed_with_their_levels_and_no_chain_or_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
