/* From keys and the mouse to a command, and from the window to the canvas. */
#include "array.h"
#include "seats.h"
#include "testing.h"
#include "window.h"

static struct bindings bindings;

static void key(struct input *input, Uint32 type, SDL_Scancode place) {
    input_handle(input, &bindings, &(SDL_Event){.key = {.type = type, .keysym.scancode = place}});
}

static void left_button(struct input *input, Uint32 type) {
    input_handle(input, &bindings,
                 &(SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT}});
}

static void assert_near(rkt_vec actual, float x, float y) {
    assert_float_equal(actual.x, x, 0.01F);
    assert_float_equal(actual.y, y, 0.01F);
}

TEST(each_movement_key_moves_its_own_way_for_as_long_as_it_is_held) {
    static const struct {
        SDL_Scancode key;
        float x, y;
    } WAYS[] = {{SDL_SCANCODE_W, 0, -1},   {SDL_SCANCODE_A, -1, 0},   {SDL_SCANCODE_S, 0, 1},
                {SDL_SCANCODE_D, 1, 0},    {SDL_SCANCODE_UP, 0, -1},  {SDL_SCANCODE_LEFT, -1, 0},
                {SDL_SCANCODE_DOWN, 0, 1}, {SDL_SCANCODE_RIGHT, 1, 0}};
    struct input input = {0};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        key(&input, SDL_KEYDOWN, WAYS[i].key);
        assert_near(input_take_command(&input).move, WAYS[i].x, WAYS[i].y);
        assert_near(input_take_command(&input).move, WAYS[i].x, WAYS[i].y);
        key(&input, SDL_KEYUP, WAYS[i].key);
        assert_near(input_take_command(&input).move, 0, 0);
    }
}

TEST(releasing_one_of_two_keys_for_the_same_way_keeps_moving) {
    struct input input = {0};
    key(&input, SDL_KEYDOWN, SDL_SCANCODE_W);
    key(&input, SDL_KEYDOWN, SDL_SCANCODE_UP);
    assert_near(input_take_command(&input).move, 0, -1);
    key(&input, SDL_KEYUP, SDL_SCANCODE_UP);
    assert_near(input_take_command(&input).move, 0, -1);
}

TEST(a_button_that_the_settings_have_no_name_for_is_no_control) {
    SDL_Event mouse = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X2}};
    assert_int_equal(event_stroke(&mouse).control.type, CONTROL_MOUSE);
    mouse.button.button++;
    const SDL_Event unknown[] = {
        mouse,
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_MAX}},
        {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_MAX}},
    };
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        assert_int_equal(event_stroke(&unknown[i]).control.type, CONTROL_NONE);
    }
}

TEST(a_tap_between_two_ticks_counts_once) {
    struct input input = {0};
    key(&input, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    key(&input, SDL_KEYUP, SDL_SCANCODE_SPACE);
    left_button(&input, SDL_MOUSEBUTTONDOWN);
    left_button(&input, SDL_MOUSEBUTTONUP);
    const struct command first = input_take_command(&input);
    const struct command second = input_take_command(&input);
    assert_true(first.dash && first.fire);
    assert_false(second.dash || second.fire);
}

TEST(the_spell_is_held_for_as_long_as_its_key_is) {
    struct input input = {0};
    key(&input, SDL_KEYDOWN, SDL_SCANCODE_E);
    assert_true(input_take_command(&input).spell);
    assert_true(input_take_command(&input).spell);
    key(&input, SDL_KEYUP, SDL_SCANCODE_E);
    assert_false(input_take_command(&input).spell);
}

TEST(losing_focus_lets_go_of_everything) {
    struct seats seats;
    seats_reset(&seats);
    struct input *input = &seats.all[0].input;
    key(input, SDL_KEYDOWN, SDL_SCANCODE_D);
    key(input, SDL_KEYDOWN, SDL_SCANCODE_TAB);
    left_button(input, SDL_MOUSEBUTTONDOWN);
    seats_handle(
        &seats, &bindings,
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}},
        false);
    const struct command command = input_take_command(input);
    assert_near(command.move, 0, 0);
    assert_false(command.fire);
    assert_false(input_holds(input, ACTION_SCORES));
}

TEST(the_canvas_is_centred_and_scaled_by_a_whole_number_if_it_fits) {
    static const struct {
        struct point window;
        struct rect area;
    } SIZES[] = {{{1920, 1080}, {0, 0, 1920, 1080}},
                 {{1400, 1000}, {60, 140, 1280, 720}},
                 {{3440, 1440}, {440, 0, 2560, 1440}},
                 {{320, 400}, {0, 110, 320, 180}}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const struct rect area = letterbox_area(SIZES[i].window);
        assert_memory_equal(&area, &SIZES[i].area, sizeof area);
    }
}

TEST(the_aim_is_under_the_cursor_in_a_letterboxed_window) {
    const struct point big = {1400, 1000};
    assert_near(letterbox_to_canvas(big, big, (struct point){260, 240}), 100, 50);
    const struct point small = {320, 400};
    assert_near(letterbox_to_canvas(small, small, (struct point){50, 135}), 100, 50);
}

TEST(the_aim_is_under_the_cursor_on_a_high_density_screen) {
    const struct point pixels = {1400, 1000};
    const struct point units = {700, 500};
    assert_near(letterbox_to_canvas(pixels, units, (struct point){130, 120}), 100, 50);
}

TEST(a_cursor_in_the_letterbox_aims_beyond_the_canvas) {
    const struct point size = {1400, 1000};
    assert_near(letterbox_to_canvas(size, size, (struct point){0, 0}), -30, -70);
}

TEST(a_window_with_no_size_still_gives_an_aim) {
    const struct point nothing = {0, 0};
    const rkt_vec aim = letterbox_to_canvas(nothing, nothing, (struct point){5, 5});
    assert_true(isfinite(aim.x) && isfinite(aim.y));
}

TEST(a_rebound_key_does_its_new_job_and_not_its_old) {
    struct input input = {0};
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_FIRE, 1,
                    (struct control){CONTROL_KEY, SDL_SCANCODE_SPACE});
    key(&input, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    const struct command command = input_take_command(&input);
    assert_true(command.fire);
    assert_false(command.dash);
    bindings = bindings_default();
}

int main(void) {
    bindings = bindings_default();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rebound_key_does_its_new_job_and_not_its_old),
        cmocka_unit_test(each_movement_key_moves_its_own_way_for_as_long_as_it_is_held),
        cmocka_unit_test(releasing_one_of_two_keys_for_the_same_way_keeps_moving),
        cmocka_unit_test(a_button_that_the_settings_have_no_name_for_is_no_control),
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(the_spell_is_held_for_as_long_as_its_key_is),
        cmocka_unit_test(losing_focus_lets_go_of_everything),
        cmocka_unit_test(the_canvas_is_centred_and_scaled_by_a_whole_number_if_it_fits),
        cmocka_unit_test(the_aim_is_under_the_cursor_in_a_letterboxed_window),
        cmocka_unit_test(the_aim_is_under_the_cursor_on_a_high_density_screen),
        cmocka_unit_test(a_cursor_in_the_letterbox_aims_beyond_the_canvas),
        cmocka_unit_test(a_window_with_no_size_still_gives_an_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
