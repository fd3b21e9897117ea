/* What the HUD makes of the scene's data, and what it shows when it is told nothing. */
#include <stdio.h>

#include "screen.h"

/* No art has these colours. */
#define PINK 0xFFFF20A0U
#define MINT 0xFF20FFA0U

static const struct viewers BOTH = {{ANN, BOB}, 2};
static const struct viewers NOBODY = {.count = 0};

static void remove_wizard(int player) {
    rkt_remove(screen.scene.world, MATCH.players[player].wizard);
    MATCH.players[player].wizard = 0;
    pass_ticks(1);
}

TEST(the_clock_shows_whichever_limits_the_match_has) {
    const uint64_t bare = picture_hash();
    MATCH.score_limit = 7;
    assert_true(shows_text("First to 7", WHITE, 1));
    MATCH.phase_ends = rkt_tick(screen.scene.world) + 65 * TICKS_PER_SECOND;
    assert_true(shows_text("1:05", WHITE, 1) && shows_text("First to 7", SILVER, 1));
    MATCH.score_limit = 0;
    assert_true(shows_text("1:05", WHITE, 1));
    assert_false(shows_text("First to", SILVER, 1));
    MATCH.phase_ends = UINT32_MAX;
    assert_int_equal(picture_hash(), bare);
}

TEST(a_counter_takes_the_place_of_the_clock_but_not_of_the_teams) {
    MATCH.score_limit = 7;
    MATCH.mode.sides = RKT_TEAMS;
    add_item(RKT_COUNTER, "100%s %n", "3 flags");
    assert_true(shows_text("100%s %n", WHITE, 1) && shows_text("3 flags", SILVER, 1));
    assert_true(shows_text("Blue", robe_in(0).shades[3], 1));
    assert_false(shows_text("First to 7", WHITE, 1));
}

TEST(an_item_for_one_player_is_seen_only_by_them_and_is_named_on_a_shared_screen) {
    add_item(RKT_LINE, "Run", "")->to = BOB;
    assert_false(shows_text("Run", WHITE, 1));
    seat(NOBODY);
    assert_false(shows_text("Run", WHITE, 1));
    seat((struct viewers){{BOB}, 1});
    assert_true(shows_text("Run", WHITE, 1));
    assert_false(shows_text("Bob: Run", WHITE, 1));
    seat(BOTH);
    assert_true(shows_text("Bob: Run", WHITE, 1));
}

TEST(a_banner_to_one_hides_a_banner_to_all_unless_the_screen_is_shared) {
    begin_phase(MATCH_INTERVAL, 300);
    add_item(RKT_BANNER, "It is yours", "")->to = ANN;
    add_item(RKT_BANNER, "Ann has it", "Next in 5")->about = ANN;
    assert_true(shows_text("It is yours", GOLD, 2));
    seat(BOTH);
    assert_true(shows_text("Ann has it", player_text_colour(&MATCH, ANN), 2));
    seat(NOBODY);
    assert_true(shows_text("Next in 5", WHITE, 1));
}

TEST(each_phase_has_its_own_words_until_a_banner_replaces_them) {
    static const struct {
        enum match_phase phase;
        const char *usual;
        uint32_t colour;
        int size;
    } PHASES[] = {{MATCH_COUNTDOWN, "The Yard", GOLD, 2},
                  {MATCH_PLAYING, "FIGHT!", YELLOW, 5},
                  {MATCH_INTERVAL, "Get ready", GOLD, 2},
                  {MATCH_OVER, "Bob wins!", YELLOW, 3}};
    MATCH.winner = BOB;
    for (size_t i = 0; i < COUNT_OF(PHASES); i++) {
        MATCH.hud_count = 0;
        begin_phase(PHASES[i].phase, 300);
        pass_ticks(PHASES[i].phase == MATCH_OVER ? RESULTS_DELAY_TICKS + 1 : 10);
        assert_true(shows_text(PHASES[i].usual, PHASES[i].colour, PHASES[i].size));
        add_item(RKT_BANNER, "Behold", "the details");
        assert_true(shows_text("Behold", PHASES[i].colour, PHASES[i].size));
        assert_true(shows_text("the details", WHITE, 1));
        assert_false(shows_text(PHASES[i].usual, PHASES[i].colour, PHASES[i].size));
    }
}

TEST(the_countdown_gives_the_modes_description_and_the_limit) {
    snprintf(MATCH.mode.description, sizeof MATCH.mode.description, "Hold the hill.");
    MATCH.score_limit = 30;
    begin_phase(MATCH_COUNTDOWN, 135);
    assert_true(shows_text("Hold the hill. First to 30 wins.", WHITE, 1));
}

TEST(practice_has_a_damage_meter_and_no_clock_or_fanfare) {
    MATCH.mode.is_practice = true;
    begin_phase(MATCH_PLAYING, 60 * TICKS_PER_SECOND);
    pass_ticks(10);
    add_item(RKT_COUNTER, "Lesson 2", "");
    assert_true(shows_text("Last hit", SILVER, 1) && shows_text("Lesson 2", WHITE, 1));
    assert_false(shows_text("FIGHT!", YELLOW, 5) || shows_text("Bob", SILVER, 1));
}

TEST(the_mode_names_the_column_of_scores) {
    screen.controls.wants_scores = true;
    MATCH.players[BOB].score = 42;
    assert_false(shows_text("42", YELLOW, 1));
    snprintf(MATCH.mode.score_name, sizeof MATCH.mode.score_name, "Flags");
    assert_true(shows_text("Flags", GOLD, 1) && shows_text("42", YELLOW, 1));
}

TEST(the_longest_texts_are_shown_to_their_ends) {
    static const char TEXT[] = "Start of a text that goes on for just as long as it may, Omega";
    static const char DETAIL[] =
        "A DETAIL IN CAPITALS, WHICH ARE WIDE, THAT GOES ON AND ON FOR MUCH "
        "MORE THAN ONE WHOLE LINE OF THE SCREEN BEFORE ITS FINIS";
    add_item(RKT_COUNTER, "Short", DETAIL);
    assert_true(shows_text("FINIS", SILVER, 1));
    MATCH.hud_count = 0;
    add_item(RKT_BANNER, TEXT, DETAIL);
    assert_true(shows_text(TEXT, YELLOW, 1) && shows_text("FINIS", WHITE, 1));
}

TEST(no_number_of_rows_covers_the_middle_of_the_screen) {
    while (MATCH.hud_count < MAX_HUD_ITEMS) {
        static const rkt_hud_type ROWS[] = {RKT_COUNTER, RKT_BAR, RKT_LINE};
        add_item(ROWS[MATCH.hud_count % 3], "Row", "")->colour = PINK;
    }
    assert_true(count_pixels((struct rect){0, 0, CANVAS_WIDTH, 160}, PINK) > 0);
    assert_int_equal(count_pixels((struct rect){0, 160, CANVAS_WIDTH, 140}, PINK), 0);
}

TEST(a_marker_is_a_label_in_sight_and_an_arrow_out_of_it) {
    const struct rect right_edge = {CANVAS_WIDTH - 20, 100, 20, 160};
    struct hud_item *marker = add_item(RKT_MARKER, "Flag", "Fetch it");
    marker->colour = PINK;
    marker->position =
        rkt_add(rkt_position(screen.scene.world, MATCH.players[ANN].wizard), rkt_xy(-100, 0));
    assert_true(shows_text("Flag", PINK, 1) && shows_text("Fetch it", WHITE, 1));
    assert_int_equal(count_pixels(right_edge, PINK), 0);
    marker->position.x += 500;
    assert_true(count_pixels(right_edge, PINK) > 0);
}

TEST(a_marker_on_the_floor_makes_way_for_the_name_of_whoever_stands_there) {
    add_item(RKT_MARKER, "The hill", "")->position =
        rkt_position(screen.scene.world, MATCH.players[BOB].wizard);
    assert_true(shows_text("The hill", WHITE, 1));
    assert_true(shows_text("Bob", player_text_colour(&MATCH, BOB), 1));
}

TEST(an_icon_on_an_entity_shows_only_while_it_is_out_of_sight_and_still_there) {
    const rkt_id boss = place_figure((struct look){.player = NO_PLAYER}, rkt_xy(-100, 0));
    const uint64_t bare = picture_hash();
    struct hud_item *marker = add_item(RKT_MARKER, "", "");
    marker->entity = boss;
    marker->icon = sprite_called("icon-lich");
    assert_int_equal(picture_hash(), bare);
    rkt_teleport(screen.scene.world, boss, rkt_xy(100, 1000));
    pass_ticks(1);
    const struct rect left_edge = {0, 100, 40, 160};
    assert_true(count_pixels(left_edge, RED) > 60);
    rkt_remove(screen.scene.world, boss);
    pass_ticks(1);
    assert_int_equal(count_pixels(left_edge, RED), 0);
}

TEST(bars_on_one_wizard_are_stacked_over_its_name) {
    static const uint32_t COLOURS[] = {PINK, MINT};
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++) {
        struct hud_item *bar = add_item(RKT_BAR, "", "");
        bar->entity = MATCH.players[ANN].wizard;
        bar->colour = COLOURS[i];
        bar->value = 0.5F;
    }
    const struct rect overhead = {300, 130, 40, 19};
    assert_int_equal(count_pixels(overhead, PINK), 24);
    assert_int_equal(count_pixels(overhead, MINT), 24);
}

TEST(a_zones_rim_is_lit_clockwise_from_the_top) {
    struct hud_item *zone = add_item(RKT_ZONE, "", "");
    zone->position = rkt_position(screen.scene.world, MATCH.players[ANN].wizard);
    zone->radius = 60;
    zone->colour = PINK;
    assert_int_equal(count_pixels(WHOLE_CANVAS, PINK), 0);
    zone->value = 0.25F;
    const int lit = count_pixels((struct rect){320, 120, 60, 60}, PINK);
    assert_in_range(lit, 170, 200);
    assert_int_equal(count_pixels(WHOLE_CANVAS, PINK), lit);
    zone->radius = (float)RKT_MAX_DISTANCE;
    assert_int_equal(count_pixels(WHOLE_CANVAS, PINK), 0);
}

TEST(the_dead_are_told_why_they_wait_and_watch_what_they_are_given) {
    remove_wizard(ANN);
    struct hud_item *waiting = add_item(RKT_WAITING, "In the dungeon", "Jailed");
    waiting->about = ANN;
    waiting->entity = place_figure((struct look){.player = NO_PLAYER}, rkt_xy(-400, 0));
    pass_ticks(2 * TICKS_PER_SECOND);
    assert_true(shows_text("In the dungeon", SILVER, 2) && shows_text("Jailed", SILVER, 1));
    const rkt_vec cell = rkt_position(screen.scene.world, waiting->entity);
    assert_int_equal(stage_point(view_stage(screen.view), cell).x, CANVAS_WIDTH / 2);

    MATCH.mode.sides = RKT_COOPERATIVE; /* and so Bob is a friend who fights on */
    pass_ticks(2 * TICKS_PER_SECOND);
    picture_hash();
    const rkt_vec friend = rkt_position(screen.scene.world, MATCH.players[BOB].wizard);
    assert_int_equal(stage_point(view_stage(screen.view), friend).x, CANVAS_WIDTH / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(the_clock_shows_whichever_limits_the_match_has),
        ON_A_SCREEN(a_counter_takes_the_place_of_the_clock_but_not_of_the_teams),
        ON_A_SCREEN(an_item_for_one_player_is_seen_only_by_them_and_is_named_on_a_shared_screen),
        ON_A_SCREEN(a_banner_to_one_hides_a_banner_to_all_unless_the_screen_is_shared),
        ON_A_SCREEN(each_phase_has_its_own_words_until_a_banner_replaces_them),
        ON_A_SCREEN(the_countdown_gives_the_modes_description_and_the_limit),
        ON_A_SCREEN(practice_has_a_damage_meter_and_no_clock_or_fanfare),
        ON_A_SCREEN(the_mode_names_the_column_of_scores),
        ON_A_SCREEN(the_longest_texts_are_shown_to_their_ends),
        ON_A_SCREEN(no_number_of_rows_covers_the_middle_of_the_screen),
        ON_A_SCREEN(a_marker_is_a_label_in_sight_and_an_arrow_out_of_it),
        ON_A_SCREEN(a_marker_on_the_floor_makes_way_for_the_name_of_whoever_stands_there),
        ON_A_SCREEN(an_icon_on_an_entity_shows_only_while_it_is_out_of_sight_and_still_there),
        ON_A_SCREEN(bars_on_one_wizard_are_stacked_over_its_name),
        ON_A_SCREEN(a_zones_rim_is_lit_clockwise_from_the_top),
        ON_A_SCREEN(the_dead_are_told_why_they_wait_and_watch_what_they_are_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
