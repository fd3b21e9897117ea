/* Screens that appear under a finger that is still firing, and who has the pointer meanwhile. */
#include "cards.h"
#include "sofa.h"

enum {
    TAP_TICKS = 50, /* slow tapping, as for rockets */
    LONG_TICKS = 5 * TICKS_PER_SECOND
};

static struct program *program;

static void play(const char *mode, const char *bots) {
    program = sofa_start(WORDS("game", "play", "--arena=ossuary", "--mode", mode, "--bots", bots));
    skip_countdown();
}

static void run_until_cards(void) {
    play("rounds", "1");
    rkt_kill(world(), wizard_in_seat(0), 0, 0);
    while (cards_area(view_stage(program->match_screen->view), 0, 0).width == 0) {
        match_screen_skip(program->match_screen, 1);
    }
}

static void click_first_card(void) {
    const struct rect card = cards_area(view_stage(program->match_screen->view), 0, 0);
    click_at((struct point){card.x + 5, card.y + 5});
}

static bool has_chosen(void) {
    return match()->players[0].offer.count == 0;
}

TEST(cards_take_no_fire_or_dash_from_somebody_who_keeps_tapping) {
    run_until_cards();
    for (int tick = 0; tick < LONG_TICKS; tick += TAP_TICKS) {
        if (tick < LONG_TICKS / 2) {
            click_first_card();
        } else {
            tap_key(SDL_SCANCODE_SPACE);
        }
        match_screen_skip(program->match_screen, TAP_TICKS - 2);
        assert_false(has_chosen());
    }
    match_screen_skip(program->match_screen, TICKS_PER_SECOND / 2);
    click_first_card();
    assert_true(has_chosen());
}

TEST(a_number_takes_a_card_once_it_can_have_been_read) {
    run_until_cards();
    match_screen_skip(program->match_screen, TICKS_PER_SECOND / 2);
    tap_key(SDL_SCANCODE_1);
    tap_key(SDL_SCANCODE_RETURN);
    assert_false(has_chosen());
    match_screen_skip(program->match_screen, TICKS_PER_SECOND / 2);
    tap_key(SDL_SCANCODE_1);
    assert_true(has_chosen());
}

static bool is_held(void) {
    return program->window.holds_pointer;
}

TEST(the_results_wait_until_the_tapping_stops) {
    play("survival", "0");
    SDL_Joystick *pad = plug_in_gamepad(0);
    rkt_kill(world(), wizard_in_seat(0), 0, 0);
    match_screen_skip(program->match_screen, 2 * RESULTS_DELAY_TICKS);
    frames(1);
    assert_int_equal(screen(), SCREEN_RESULTS);
    tap_key(SDL_SCANCODE_ESCAPE);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick += TAP_TICKS) {
        click_at((struct point){CANVAS_WIDTH / 2, 320}); /* where a button will be */
        tap_button(pad, SDL_CONTROLLER_BUTTON_A);
        frames(TAP_TICKS - 4);
        assert_int_equal(screen(), SCREEN_RESULTS);
    }
    frames(TICKS_PER_SECOND / 2);
    assert_false(is_held());
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(match()->number, 2);
}

TEST(one_players_pause_is_not_undone_by_anothers_dash) {
    play("range", "0");
    tap_key(SDL_SCANCODE_W);
    SDL_Joystick *pad = plug_in_gamepad(0);
    tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    tap_key(SDL_SCANCODE_ESCAPE);
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(screen(), SCREEN_PAUSE);
    click_item(0);
    assert_int_equal(screen(), SCREEN_NONE);
}

TEST(the_pointer_is_held_only_while_somebody_fights_with_it) {
    program = sofa_start(WORDS("game"));
    assert_false(is_held());
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(is_held());
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_false(is_held());
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(is_held());
    tap_key(SDL_SCANCODE_F1);
    assert_false(is_held());
}

TEST(neither_a_pad_nor_a_spectator_holds_the_pointer) {
    play("range", "0");
    tap_button(plug_in_gamepad(0), SDL_CONTROLLER_BUTTON_X);
    assert_false(is_held());
    sofa_stop();
    program = sofa_start(WORDS("game", "play", "--spectate", "--arena=ossuary"));
    assert_false(is_held());
}

TEST(a_run_of_so_many_ticks_ends_though_the_window_loses_the_focus) {
    program = sofa_start(WORDS("game", "play", "--mode=range", "--ticks=6"));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    frames(4);
    assert_true(program->quit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(cards_take_no_fire_or_dash_from_somebody_who_keeps_tapping),
        ON_THE_SOFA(a_number_takes_a_card_once_it_can_have_been_read),
        ON_THE_SOFA(the_results_wait_until_the_tapping_stops),
        ON_THE_SOFA(one_players_pause_is_not_undone_by_anothers_dash),
        ON_THE_SOFA(the_pointer_is_held_only_while_somebody_fights_with_it),
        ON_THE_SOFA(neither_a_pad_nor_a_spectator_holds_the_pointer),
        ON_THE_SOFA(a_run_of_so_many_ticks_ends_though_the_window_loses_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
