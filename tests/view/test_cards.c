/* Showing an offer, and turning a player's presses into a choice. */
#include <stdio.h>

#include "cards.h"
#include "screen.h"
#include "steering.h"
#include "widgets.h"

enum {
    GUARD_TICKS = TICKS_PER_SECOND + 1,
    OFFER_TICKS = 10 * TICKS_PER_SECOND
};

static struct steering steering;
static struct input input;

static struct offer *deal(int count) {
    const uint32_t now = rkt_tick(screen.scene.world);
    struct offer *offer = &MATCH.players[ANN].offer;
    *offer = (struct offer){count, "The shop", now, .until = now + OFFER_TICKS};
    return offer;
}

static struct offer *start_with_cards(int count) {
    steering = (struct steering){0};
    input = (struct input){0};
    screen.controls.pointer = rkt_xy(0, 0);
    return deal(count);
}

static struct command next_command(void) {
    pass_ticks(1);
    return steering_command(&steering, 0, &input, screen.view, &screen.controls);
}

static void wait_without_choosing(int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_int_equal(next_command().choice, 0);
    }
}

static struct command tap(enum action action) {
    next_command();
    input.tapped[action] = true;
    return next_command();
}

static int press_number(int number) {
    steering.number = number;
    return next_command().choice;
}

TEST(four_cards_fit_the_screen_with_their_title_and_the_longest_description) {
    struct offer *offer = start_with_cards(RKT_MAX_CARDS);
    snprintf(offer->cards[3].description, DETAIL_BYTES, "%s",
             "A description that goes on and on, well past the two lines that a card usually has, "
             "and then a little more, Omega");
    screen.controls.can_choose[0] = true;
    assert_true(shows_text("The shop", WHITE, 1) && shows_text("Omega", SILVER, 1));
    const struct rect last = cards_area(view_stage(screen.view), 0, 3);
    assert_true(cards_area(view_stage(screen.view), 0, 0).x >= 0);
    assert_true(last.x + last.width <= CANVAS_WIDTH);
}

TEST(cards_wait_for_the_last_blow_to_be_seen_only_in_an_interval) {
    start_with_cards(3);
    assert_true(cards_area(view_stage(screen.view), 0, 0).width > 0);
    begin_phase(MATCH_INTERVAL, OFFER_TICKS);
    deal(3);
    pass_ticks(CARDS_DELAY_TICKS - 1);
    assert_int_equal(cards_area(view_stage(screen.view), 0, 0).width, 0);
    pass_ticks(1);
    assert_true(cards_area(view_stage(screen.view), 0, 0).width > 0);
}

TEST(a_locked_card_is_never_lit_or_taken) {
    struct offer *offer = start_with_cards(4);
    offer->cards[0].is_locked = offer->cards[2].is_locked = true;
    wait_without_choosing(GUARD_TICKS);
    assert_int_equal(screen.controls.cursors[0], 1);
    tap(ACTION_LEFT);
    assert_int_equal(screen.controls.cursors[0], 1);
    tap(ACTION_RIGHT);
    assert_int_equal(screen.controls.cursors[0], 3);
    assert_int_equal(press_number(3), 0);

    const struct rect locked = cards_area(view_stage(screen.view), 0, 2);
    screen.controls.pointer = rkt_xy((float)locked.x + 5, (float)locked.y + 5);
    assert_int_equal(tap(ACTION_FIRE).choice, 0);
    assert_int_equal(press_number(4), 4);
}

TEST(the_lit_card_is_taken_when_the_offers_own_time_runs_out) {
    start_with_cards(3);
    tap(ACTION_RIGHT);
    wait_without_choosing(OFFER_TICKS - TICKS_PER_SECOND / 2 - 3);
    assert_int_equal(next_command().choice, 2);
}

TEST(nothing_is_taken_from_an_offer_that_is_all_locked) {
    start_with_cards(1)->cards[0].is_locked = true;
    wait_without_choosing(GUARD_TICKS);
    assert_int_equal(tap(ACTION_DASH).choice, 0);
    wait_without_choosing(OFFER_TICKS);
}

TEST(an_offer_that_follows_another_is_guarded_afresh) {
    start_with_cards(3);
    wait_without_choosing(GUARD_TICKS);
    assert_int_equal(press_number(1), 1);
    deal(3);
    assert_int_equal(press_number(1), 0);
}

TEST(in_play_a_wizard_fights_on_and_the_press_that_takes_a_card_does_nothing_else) {
    start_with_cards(3);
    const struct command early = tap(ACTION_DASH);
    assert_true(early.dash && !early.choice);
    assert_true(tap(ACTION_UP).move.y < 0);
    wait_without_choosing(GUARD_TICKS);

    input.held[ACTION_DASH][0] = true;
    const struct command taking = next_command();
    assert_true(taking.choice == 1 && !taking.dash);
    MATCH.players[ANN].offer.count = 0;
    assert_false(next_command().dash);
    input.held[ACTION_DASH][0] = false;
    assert_true(tap(ACTION_DASH).dash);
}

TEST(a_card_says_all_that_it_has_in_every_form) {
    static const struct viewers SEATINGS[] = {
        {{ANN}, 1}, {{ANN, BOB}, 2}, {{ANN, BOB, BOB, BOB}, 4}};
    begin_phase(MATCH_INTERVAL, OFFER_TICKS);
    pass_ticks(CARDS_DELAY_TICKS);
    start_with_cards(3)->cards[0] =
        (struct card){"Split", "It bursts.", "New", "On die", "2 shards", .change = "Next: 3"};
    screen.controls.can_choose[0] = true;
    for (size_t i = 0; i < COUNT_OF(SEATINGS); i++) {
        seat(SEATINGS[i]);
        assert_true(shows_text("Split", YELLOW, i == 0 ? 2 : 1) &&
                    shows_text("It bursts.", WHITE, 1));
        assert_true(shows_text("2 shards", GREEN, 1) && shows_text("Next: 3", GREY, 1));
        assert_true(count_pixels(WHOLE_CANVAS, robe_round(VIOLET).shades[0]) > 100); /* its label */
    }
}

TEST(a_question_for_the_whole_party_has_the_screen_to_itself) {
    begin_phase(MATCH_INTERVAL, OFFER_TICKS);
    struct offer *offer = start_with_cards(3);
    pass_ticks(CARDS_DELAY_TICKS);
    const int alone = cards_area(view_stage(screen.view), 0, 0).width;
    seat((struct viewers){{ANN, BOB, BOB, BOB}, 4});
    assert_true(cards_are_tiles(view_stage(screen.view), 0));
    offer->until = offer->since + ticks_in(RKT_FOREVER);
    assert_int_equal(cards_area(view_stage(screen.view), 0, 0).width, alone);
}

TEST(a_frame_has_its_cards_colour_and_an_offer_for_ever_has_no_timer) {
    struct offer *offer = start_with_cards(2);
    screen.controls.can_choose[0] = true;
    offer->cards[0].frame = 0xFF20A0;
    assert_true(count_pixels(cards_area(view_stage(screen.view), 0, 0), 0xFFFF20A0) > 200);
    const struct rect under = {0, 310, CANVAS_WIDTH, 10};
    assert_true(count_pixels(under, GOLD) > 70);
    offer->until = offer->since + ticks_in(RKT_FOREVER);
    assert_int_equal(count_pixels(under, GOLD), 0);
}

TEST(a_card_shows_the_large_picture_of_its_icon_once_there_is_one) {
    struct card *card = &start_with_cards(1)->cards[0];
    const rkt_name icon = sprite_called("icon-rocket");
    card->icon = icon;
    const uint64_t small = picture_hash();
    card->icon = sprite_called("card-rocket");
    const uint64_t large = picture_hash();
    card->icon = icon;
    assert_int_not_equal(large, small);
    assert_int_equal(picture_hash(), large);
}

TEST(what_a_card_changes_is_written_in_its_frames_colour) {
    start_with_cards(1)->cards[0] = (struct card){.change = "Fuses it!", .frame = 0x8545B8};
    screen.controls.can_choose[0] = true;
    assert_true(shows_text("Fuses it!", robe_round(0x8545B8).shades[3], 1));
}

TEST(an_items_description_gives_way_to_cards) {
    scene_send_cue(&screen.scene, &(struct cue){.type = CUE_EQUIP,
                                                .player = ANN,
                                                .name = rkt_intern(screen.scene.world, "seek"),
                                                .text = "They curve."});
    assert_true(shows_text("They curve.", WHITE, 1));
    start_with_cards(2);
    assert_false(shows_text("They curve.", WHITE, 1));
}

TEST(a_number_of_seconds_is_never_split_between_lines) {
    const struct stage *stage = view_stage(screen.view);
    const int width = font_width(&stage->art->font, "It burns for 4");
    assert_int_equal(widget_paragraph_height(stage, width, "It burns for 4 m burns for 4"),
                     2 * FONT_HEIGHT);
    assert_int_equal(widget_paragraph_height(stage, width, "It burns for 4 s burns for 4"),
                     3 * FONT_HEIGHT);
}

static int tap_card(int card) {
    const struct rect area = cards_area(view_stage(screen.view), 0, card);
    steering.tapped = true;
    steering.tap = rkt_xy((float)area.x + 5, (float)area.y + 5);
    return next_command().choice;
}

TEST(a_tap_takes_a_card_that_can_be_read_and_only_lights_a_tile) {
    start_with_cards(3);
    wait_without_choosing(GUARD_TICKS);
    assert_int_equal(tap_card(2), 3);
    seat((struct viewers){{ANN, BOB}, 2});
    assert_int_equal(tap_card(1), 0);
    assert_int_equal(tap_card(1), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(four_cards_fit_the_screen_with_their_title_and_the_longest_description),
        ON_A_SCREEN(cards_wait_for_the_last_blow_to_be_seen_only_in_an_interval),
        ON_A_SCREEN(a_locked_card_is_never_lit_or_taken),
        ON_A_SCREEN(the_lit_card_is_taken_when_the_offers_own_time_runs_out),
        ON_A_SCREEN(nothing_is_taken_from_an_offer_that_is_all_locked),
        ON_A_SCREEN(an_offer_that_follows_another_is_guarded_afresh),
        ON_A_SCREEN(in_play_a_wizard_fights_on_and_the_press_that_takes_a_card_does_nothing_else),
        ON_A_SCREEN(a_card_says_all_that_it_has_in_every_form),
        ON_A_SCREEN(a_question_for_the_whole_party_has_the_screen_to_itself),
        ON_A_SCREEN(a_frame_has_its_cards_colour_and_an_offer_for_ever_has_no_timer),
        ON_A_SCREEN(a_card_shows_the_large_picture_of_its_icon_once_there_is_one),
        ON_A_SCREEN(what_a_card_changes_is_written_in_its_frames_colour),
        ON_A_SCREEN(an_items_description_gives_way_to_cards),
        ON_A_SCREEN(a_number_of_seconds_is_never_split_between_lines),
        ON_A_SCREEN(a_tap_takes_a_card_that_can_be_read_and_only_lights_a_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
