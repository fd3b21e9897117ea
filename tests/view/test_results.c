/* The results, and the honours and the spellbook on them. */
#include <stdio.h>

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

TEST(a_spectator_sees_the_build_of_whoever_they_follow_or_else_the_leaders) {
    seat((struct viewers){.count = 0});
    give(ANN, "split", MOMENT_DIE, 1, 1);
    give(BOB, "seek", MOMENT_FLIGHT, 1, 1);
    MATCH.players[ANN].score = 3;
    end_match();
    assert_true(shows_text("Split", WHITE, 1) && !shows_text("Seek", WHITE, 1));
    view_follow(screen.view, MATCH.players[BOB].ticket);
    assert_true(shows_text("Seek", WHITE, 1) && !shows_text("Split", WHITE, 1));
}

TEST(kills_less_deaths_settle_a_tie_in_score) {
    int order[MAX_PLAYERS];
    MATCH.players[BOB].kills = 2;
    MATCH.players[BOB].deaths = 1;
    match_standings(&MATCH, order);
    assert_int_equal(order[0], BOB);
    MATCH.players[BOB].deaths = 3;
    match_standings(&MATCH, order);
    assert_int_equal(order[0], ANN);
}

TEST(an_old_replays_runes_are_listed_with_their_levels_and_no_chain_or_counts) {
    give(ANN, "split", MOMENT_NONE, 0, 0);
    end_match();
    assert_true(shows_text("Split", WHITE, 1) && shows_text("Runes", WHITE, 1));
    assert_false(shows_text("Fire", WHITE, 1) || shows_text("×0", SILVER, 1));
}

static void fill_up_to(int count, const char *name) {
    for (int i = MATCH.player_count; i < count; i++) {
        MATCH.players[MATCH.player_count++] =
            (struct player_record){.ticket = (uint32_t)i + 1, .colour = i, .team = NO_TEAM};
        snprintf(MATCH.players[i].name, MAX_PLAYER_NAME, "%s", name);
    }
}

static void win(int player, int score) {
    MATCH.players[player].score = MATCH.players[player].kills = score;
    MATCH.players[player].career = (struct career){.kills = score, .wins = 1};
    MATCH.winner = player;
    end_match();
}

static void give_awards(void) {
    add_item(RKT_AWARD, "Sharpshooter", "9 hits in 10")->about = ANN;
    add_item(RKT_AWARD, "Gone Home", "")->about = NO_PLAYER;
    add_item(RKT_AWARD, "Nemesis", "Killed Ann 15 times")->about = BOB;
    add_item(RKT_AWARD, "Lava Lover", "3 dips")->about = ANN;
    add_item(RKT_AWARD, "One Too Many", "")->about = BOB;
}

/* By a dark shade of the robe, of which a hat in the table has little and confetti none. */
static bool is_on_the_podium(int player) {
    return count_pixels(WHOLE_CANVAS, robe_of(&MATCH, player).shades[1]) > 100;
}

static bool shows_three_awards(void) {
    return shows_text("Sharpshooter", YELLOW, 1) && shows_text("Killed Ann 15 times", SILVER, 1) &&
           shows_text("Lava Lover", YELLOW, 1) && !shows_text("One Too Many", YELLOW, 1);
}

TEST(a_win_by_15_to_0_has_the_winners_wizard_three_awards_and_still_the_table_and_the_build) {
    give(ANN, "split", MOMENT_DIE, 1, 1);
    win(BOB, 15);
    assert_true(is_on_the_podium(BOB) && !is_on_the_podium(ANN));
    give_awards();
    assert_true(shows_text("15 to 0, a clean sweep", WHITE, 1) && shows_three_awards());
    assert_true(shows_text("Split", WHITE, 1) && shows_text("Deaths", GOLD, 1));
    assert_false(shows_text("All matches", GOLD, 1));
}

TEST(a_draw_puts_all_who_share_the_lead_on_the_podium) {
    fill_up_to(3, "Cy");
    MATCH.players[ANN].score = MATCH.players[BOB].score = 4;
    end_match();
    assert_true(is_on_the_podium(ANN) && is_on_the_podium(BOB) && !is_on_the_podium(2));
}

TEST(a_full_house_leaves_the_menu_its_room_and_the_tally_has_the_leader_and_the_viewer) {
    fill_up_to(16, "十二個漢字的名字十二個漢");
    for (int i = 2; i < 16; i++) {
        MATCH.players[i].career = (struct career){.kills = 100 + i, .wins = i};
    }
    MATCH.players[ANN].career.kills = 7;
    give(ANN, "split", MOMENT_DIE, 1, 1);
    win(BOB, 15);
    assert_true(is_on_the_podium(BOB));
    give_awards();
    assert_true(shows_three_awards());
    assert_true(shows_text(", 115 kills", SILVER, 1) && shows_text(", 7 kills", SILVER, 1));
    const struct rect menu = {0, 310, CANVAS_WIDTH, 50};
    assert_int_equal(count_pixels(menu, SILVER) + count_pixels(menu, GOLD), 0);

    assert_false(shows_text("Split", WHITE, 1));
    screen.controls.wants_scores = true;
    assert_true(shows_text("Split", WHITE, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(a_journey_ends_with_its_route_its_facts_and_the_build_and_no_table),
        ON_A_SCREEN(the_last_of_the_most_runes_is_on_the_page_and_the_menu_has_its_room),
        ON_A_SCREEN(everybody_at_the_screen_has_a_page),
        ON_A_SCREEN(another_modes_results_show_a_build_under_the_scores_if_there_is_one),
        ON_A_SCREEN(a_spectator_sees_the_build_of_whoever_they_follow_or_else_the_leaders),
        ON_A_SCREEN(kills_less_deaths_settle_a_tie_in_score),
        ON_A_SCREEN(an_old_replays_runes_are_listed_with_their_levels_and_no_chain_or_counts),
        ON_A_SCREEN(
            a_win_by_15_to_0_has_the_winners_wizard_three_awards_and_still_the_table_and_the_build),
        ON_A_SCREEN(a_draw_puts_all_who_share_the_lead_on_the_podium),
        ON_A_SCREEN(
            a_full_house_leaves_the_menu_its_room_and_the_tally_has_the_leader_and_the_viewer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
