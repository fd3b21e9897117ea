/* Typing, pasting and the number keys, as keyboards of several layouts send them. */
#include "screens.h"
#include "sofa.h"

static const SDL_Keycode CYRILLIC_EM = 0x43C; /* where a Russian keyboard has V */

static struct program *program;

static void push_key(SDL_Scancode place, SDL_Keycode printed, SDL_Keymod held, const char *text) {
    const SDL_Keysym keysym = {.scancode = place, .sym = printed, .mod = (Uint16)held};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    if (*text) {
        SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(typed.text.text, text, sizeof typed.text.text);
        SDL_PushEvent(&typed);
    }
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

static void open_line(size_t most_characters) {
    program = program ? program : sofa_start(WORDS("game", "play", "--mode=range"));
    menus_show(&program->menus, SCREEN_NONE);
    screen_open_typing(&program->menus, SCREEN_TYPING,
                       (struct typing){.title = "Line",
                                       .size = sizeof program->menus.typed,
                                       .most_characters = most_characters});
}

static int leave(void **state) {
    program = NULL;
    return sofa_leave(state);
}

static const char *after_key(SDL_Scancode place, SDL_Keycode printed, SDL_Keymod held,
                             const char *text) {
    open_line(12);
    push_key(place, printed, held, text);
    frames(1);
    return program->menus.typed;
}

TEST(every_way_of_pasting_works_though_the_keys_are_up_again_by_the_next_frame) {
    open_line(12);
    SDL_SetClipboardText("tower");
    assert_string_equal(after_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, ""), "tower");
    assert_string_equal(after_key(SDL_SCANCODE_V, CYRILLIC_EM, KMOD_RCTRL, "\u043C"), "tower");
    assert_string_equal(after_key(SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT, ""), "tower");
    /* Dvorak has V elsewhere, and K in its place. */
    assert_string_equal(after_key(SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL, ""), "tower");
    assert_string_equal(after_key(SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL, ""), "");
    /* Czech has @ on AltGr+V. */
    assert_string_equal(after_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL | KMOD_RALT, "@"), "@");
}

static const char *after_pasting(const char *text) {
    open_line(12);
    SDL_SetClipboardText(text);
    return after_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL, "");
}

TEST(what_is_pasted_is_made_one_line_and_cut_to_fit) {
    assert_string_equal(after_pasting("\r\n  tower:7447\r\n"), "tower:7447");
    assert_string_equal(after_pasting("one\r\ntwo\tsix"), "one two six");
    assert_string_equal(after_pasting("Zo\u00EB and Zo\u00EB \u00EB\u00EB"),
                        "Zo\u00EB and Zo\u00EB ");
}

TEST(nothing_is_lost_however_fast_it_is_typed) {
    char text[201] = "";
    open_line(sizeof text);
    for (int i = 0; i < (int)sizeof text - 1; i++) {
        text[i] = (char)('a' + i % 26);
        push_key((SDL_Scancode)(SDL_SCANCODE_A + i % 26), text[i], KMOD_NONE, &text[i]);
    }
    frames(2 * (int)sizeof text / MAX_WAITING_PRESSES + 1);
    assert_string_equal(program->menus.typed, text);
}

static int held_after(SDL_Scancode number, SDL_Keymod held) {
    push_key(number, SDL_GetKeyFromScancode(number), held, "");
    frames(1);
    return match()->players[0].held;
}

TEST(a_number_picks_that_weapon_and_shift_reaches_the_second_ten) {
    program = sofa_start(WORDS("game", "play", "--mode=range"));
    assert_int_equal(held_after(SDL_SCANCODE_3, KMOD_NONE), 2);
    assert_int_equal(held_after(SDL_SCANCODE_0, KMOD_NONE), 9);
    assert_int_equal(held_after(SDL_SCANCODE_2, KMOD_LSHIFT), 11);
    assert_int_equal(held_after(SDL_SCANCODE_9, KMOD_LSHIFT), 8); /* there is no nineteenth */
    bindings_assign(&program->front_end.settings.bindings, DEVICE_KEYBOARD, ACTION_SCORES, 1,
                    (struct control){CONTROL_KEY, SDL_SCANCODE_1});
    assert_int_equal(held_after(SDL_SCANCODE_1, KMOD_NONE), 8);
}

TEST(in_a_match_a_number_picks_among_what_is_carried) {
    program = sofa_start(WORDS("game", "play", "--bots=0", "--arena=ossuary"));
    skip_countdown();
    assert_int_equal(held_after(SDL_SCANCODE_1, KMOD_NONE), 0);
    assert_int_equal(held_after(SDL_SCANCODE_5, KMOD_NONE), 0);
    assert_int_equal(held_after(SDL_SCANCODE_2, KMOD_NONE), 1);
}

static int speed_after(SDL_Scancode place, SDL_Keycode printed, SDL_Keymod held, const char *text) {
    push_key(place, printed, held, text);
    frames(2);
    return program->match_screen->replay_viewer.playback.speed - USUAL_SPEED;
}

TEST(a_replays_keys_are_those_that_its_bar_names) {
    assert_succeeded(RUN_GAME("sim", "--arena=ossuary", "--ticks=120", "--record=short.rkt"));
    program = sofa_start(WORDS("game", "replay", "short.rkt"));
    assert_true(SDL_IsTextInputActive());
    /* German, and then Swiss. */
    assert_int_equal(speed_after(SDL_SCANCODE_SLASH, SDLK_MINUS, KMOD_NONE, "-"), -1);
    assert_int_equal(speed_after(SDL_SCANCODE_MINUS, 0xDF, KMOD_NONE, "\u00DF"), -1);
    assert_int_equal(speed_after(SDL_SCANCODE_RIGHTBRACKET, SDLK_PLUS, KMOD_NONE, "+"), 0);
    assert_int_equal(speed_after(SDL_SCANCODE_1, SDLK_1, KMOD_LSHIFT, "+"), 1);
    /* Dvorak's F. */
    speed_after(SDL_SCANCODE_Y, SDLK_f, KMOD_NONE, "f");
    assert_int_equal(program->match_screen->replay_viewer.playback.followed,
                     match()->players[0].ticket);
}

#define AT_THE_KEYS(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_THE_KEYS(every_way_of_pasting_works_though_the_keys_are_up_again_by_the_next_frame),
        AT_THE_KEYS(what_is_pasted_is_made_one_line_and_cut_to_fit),
        AT_THE_KEYS(nothing_is_lost_however_fast_it_is_typed),
        AT_THE_KEYS(a_number_picks_that_weapon_and_shift_reaches_the_second_ten),
        AT_THE_KEYS(in_a_match_a_number_picks_among_what_is_carried),
        AT_THE_KEYS(a_replays_keys_are_those_that_its_bar_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
