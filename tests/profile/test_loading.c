/* Settings files as people write them, mistakes and all. */
#include <stdio.h>
#include <string.h>

#include "home.h"

static struct settings load(const char *text) {
    write_text(SETTINGS, text);
    return settings_now();
}

static int key_of(struct settings settings, enum action action, int slot) {
    return settings.bindings.controls[DEVICE_KEYBOARD][action][slot].code;
}

TEST(a_missing_file_is_the_defaults_and_no_warning) {
    assert_same_settings(settings_now(), settings_default());
    assert_true(platform_is_missing(SETTINGS));
}

TEST(a_version_1_file_still_loads) {
    struct settings expected = {.name = "Zoë \"#1\"",
                                .colour = 6,
                                .wizards = {"default", "default", "default", "default"},
                                .volumes = {90, 35, 75},
                                .fullscreen = true,
                                .shake = 0,
                                .flashes = 50,
                                .rumble = false,
                                .bindings = bindings_default()};
    struct control(*keys)[CONTROLS_PER_ACTION] = expected.bindings.controls[DEVICE_KEYBOARD];
    struct control *scores = expected.bindings.controls[DEVICE_GAMEPAD][ACTION_SCORES];
    keys[ACTION_UP][0] = (struct control){CONTROL_MOUSE, SDL_BUTTON_LEFT};
    keys[ACTION_FIRE][0] = (struct control){CONTROL_KEY, SDL_SCANCODE_W};
    keys[ACTION_SWAP][0] = (struct control){CONTROL_KEY, SDL_SCANCODE_SEMICOLON};
    keys[ACTION_SWAP][1] = (struct control){CONTROL_KEY, SDL_SCANCODE_NONUSBACKSLASH};
    scores[0] = (struct control){CONTROL_NONE, 0};
    scores[1] = (struct control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSTICK};
    restore_kept("settings-1.ini", SETTINGS);
    assert_same_settings(settings_now(), expected);
}

TEST(an_untidy_file_means_the_same_as_a_clean_one) {
    static const char *const UNTIDY[] = {
        "[DISPLAY]\nShake = 80\nFULLSCREEN = YES\n[Keyboard]\nSwap = e, LEFT SHIFT",
        "\xEF\xBB\xBF[display]\r\nshake = 80\r\nfullscreen = on\r\n[keyboard]\r\nswap = E, Left "
        "Shift\r\n",
        "[display]\rshake = 80\rfullscreen = 1\r[keyboard]\rswap = E, left_shift\r",
        "\n  [ display ]\n  shake=80%\n\n\t\tfullscreen : true  \n [keyboard]\n  swap\t=E "
        ",LeftShift,",
        "; a\n[display] # b\nshake = 80 % ; c\nfullscreen = yes #d\n[keyboard]\nswap = E, Left "
        "Shift # e",
        "[display]\nshake = \"80\" ; a\nfullscreen = 'yes'\n[keyboard]\nswap = \"E\", \"Left "
        "Shift\"",
        "[display]\nshake = 80\n[keyboard]\nswap = \"E, Left Shift\"\n[display]\nshake = "
        "80%\nfullscreen = yes",
    };
    const struct settings clean =
        load("[display]\nshake = 80\nfullscreen = yes\n[keyboard]\nswap = E, Left Shift\n");
    assert_int_equal(clean.shake, 80);
    assert_true(clean.fullscreen);
    assert_int_equal(key_of(clean, ACTION_SWAP, 1), SDL_SCANCODE_LSHIFT);
    for (size_t i = 0; i < COUNT_OF(UNTIDY); i++) {
        assert_same_settings(load(UNTIDY[i]), clean);
    }
}

TEST(a_name_is_taken_as_typed) {
    assert_string_equal(load("[player]\nname = Zoë 100%s").name, "Zoë 100%s");
    assert_string_equal(load("[player]\nname = Mage #1 # me").name, "Mage #1");
    assert_string_equal(load("[player]\nname = \"Al\" O'Neil").name, "\"Al\" O'Neil");
    assert_string_equal(load("[player]\nname = \"a ; b = c\" ; me").name, "a ; b = c");
}

TEST(a_no_break_space_round_a_value_is_trimmed_like_a_space) {
    assert_int_equal(load("[display]\nshake =\u00A080\u00A0").shake, 80);
    assert_string_equal(load("[player]\nname = \u00A0 Al\u00A0; me").name, "Al");
    assert_string_equal(load("[player]\nname =\u00A0\"Al\"\u00A0# me").name, "Al");
    assert_string_equal(load("[player]\nname = Al\u00A0Bo").name, "Al\u00A0Bo");
}

TEST(a_bad_line_is_named_and_falls_back_alone) {
    static const char *const MISTAKES[][2] = {
        {"[sound]\nmusic = 101",
         ":2: music: \"101\" isn't a whole number from 0 to 100 (using 60)"},
        {"[sound]\nmusic = -1", ":2: music: \"-1\""},
        {"[sound]\nmusic = 0.5", ":2: music: \"0.5\""},
        {"[sound]\nmusic =", ":2: music: \"\""},
        {"[sound]\nmusic\xC2\xA0= 50", "there is a no-break space in it"},
        {"[sound]\nmusic 50", ":2: expected \"setting = value\""},
        {"[sound]\nmusci = 50",
         ":2: there is no setting called \"musci\"; did you mean \"music\"?"},
        {"[pads]\nfire = X",
         ":2: \"fire\" is in the wrong section; did you mean it to be under [pad]?"},
        {"[sound", "settings.ini:1: the heading has no closing ]"},
        {"[pad]\nrumble = %n", ":2: rumble: \"%n\" isn't yes or no"},
        {"[player]\ncolour = mauve", ":2: colour: \"mauve\" isn't one of blue, red,"},
        {"[player]\nname = Thirteen long", "longer than 12 characters"},
        {"[player]\nname = \"  \"", ":2: name: a name can't be blank"},
        {"[keyboard]\ndash = E, Spcae", "no key called \"Spcae\"; did you mean \"Space\"?"},
        {"[keyboard]\ndash = Escape", ":2: dash: the game keeps Escape for itself"},
        {"[keyboard]\ndash = E, R, T", "2 controls at most"},
        {"[keyboard]\ndash = ;", "Semicolon"},
        {"[pad]\ndash = Left Mouse", "no pad button called"},
    };
    struct settings expected = settings_default();
    expected.shake = 5;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\n[display]\nshake = 5\n", MISTAKES[i][0]);
        assert_same_settings(load(text), expected);
        expect_warning(MISTAKES[i][1]);
    }
}

TEST(the_end_of_a_long_line_is_never_taken_for_a_setting) {
    char text[1024];
    snprintf(text, sizeof text, "[sound]\n#%198smusic = 1\nmaster = 2%189smusic = 3\n", "", "");
    assert_same_settings(load(text), settings_default());
    expect_warning(":3: the line is too long");
}

TEST(the_settings_under_a_broken_heading_do_not_join_the_section_before) {
    assert_same_settings(load("[sound]\n[display\nmusic = 5"), settings_default());
    assert_int_equal(forget_warnings(), 2);
}

/* Each of these is read just as version 1.0.0 read it. */
TEST(odd_lines_keep_their_meaning) {
    static const struct {
        const char *text;
        int music, warnings;
    } ODD[] = {
        {"[sound] and more ] = 1\nmusic = 5", 5, 0},
        {"[\fsound\v]\n\f\vmusic\f= 5", 5, 0},
        {"[sound]\n\xEF\xBB\xBF music: 5", 5, 0},
        {"[sound                                            ignored]\nmusic = 5", 5, 0},
        {"[sound]\nmaster = 100\n    music = 5", 5, 0},
        {"[sound                                           x]\nmusic = 5", 60, 1},
        {"[sound ; a]\nmusic = 5", 60, 2},
        {"[sound]\n[]\nmusic = 5", 60, 1},
        {"[sound]\n\f[pad] = 1\nmusic = 5", 5, 1},
        {"[sound]\n\xEF\xBB\xBF# music = 4\nmusic = 5", 5, 1},
        {"[sound]\nmusic ; a = 5", 60, 1},
        {"[sound]\nmusic := 5", 60, 1},
        {"[sound]\n= 5\n: 5", 60, 2},
    };
    for (size_t i = 0; i < COUNT_OF(ODD); i++) {
        assert_int_equal(load(ODD[i].text).volumes[VOLUME_MUSIC], ODD[i].music);
        assert_int_equal(forget_warnings(), ODD[i].warnings);
    }
}

TEST(a_key_with_two_values_keeps_the_first_and_says_so) {
    assert_int_equal(load("[sound]\nmusic = 10\nmusic = 20").volumes[VOLUME_MUSIC], 10);
    expect_warning(":3: music is set twice; using 10, from line 2");
}

TEST(a_control_on_two_actions_stays_with_the_first_and_says_so) {
    const struct settings settings = load("[keyboard]\nswap = E\nfire = E, F");
    expect_warning(":3: E can't be both swap and fire; line 2 keeps it");
    assert_int_equal(key_of(settings, ACTION_SWAP, 0), SDL_SCANCODE_E);
    assert_int_equal(key_of(settings, ACTION_FIRE, 0), 0);
    assert_int_equal(key_of(settings, ACTION_FIRE, 1), SDL_SCANCODE_F);
}

TEST(taking_a_default_control_is_mentioned_unless_its_action_is_set_too) {
    assert_int_equal(key_of(load("[keyboard]\nfire = Space"), ACTION_DASH, 0), 0);
    expect_warning(":2: this takes a control from dash");
    assert_int_equal(key_of(load("[keyboard]\nfire = Space\ndash = E"), ACTION_DASH, 0),
                     SDL_SCANCODE_E);
}

TEST(a_file_from_before_the_spell_keeps_its_controls_with_no_warning) {
    const struct settings settings = load("[keyboard]\nswap = E\n[pad]\nfire = X, Right Stick");
    const struct control(*pad)[CONTROLS_PER_ACTION] = settings.bindings.controls[DEVICE_GAMEPAD];
    assert_int_equal(key_of(settings, ACTION_SWAP, 0), SDL_SCANCODE_E);
    assert_int_equal(key_of(settings, ACTION_DASH, 1), SDL_BUTTON_RIGHT);
    assert_int_equal(key_of(settings, ACTION_SPELL, 0), 0);
    assert_int_equal(key_of(settings, ACTION_SPELL, 1), SDL_BUTTON_MIDDLE);
    assert_int_equal(pad[ACTION_FIRE][0].code, SDL_CONTROLLER_BUTTON_X);
    assert_true(pad[ACTION_SPELL][0].type == CONTROL_NONE &&
                pad[ACTION_SPELL][1].type == CONTROL_NONE);
    assert_int_equal(forget_warnings(), 0);
}

TEST(the_wrong_file_altogether_gives_only_a_screenful_of_warnings) {
    char text[1001] = "";
    for (size_t i = 0; i < sizeof text - 1; i++) {
        text[i] = i % 2 ? '\n' : 'x';
    }
    assert_same_settings(load(text), settings_default());
    assert_int_equal(forget_warnings(), 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_missing_file_is_the_defaults_and_no_warning),
        AT_HOME(a_version_1_file_still_loads),
        AT_HOME(an_untidy_file_means_the_same_as_a_clean_one),
        AT_HOME(a_name_is_taken_as_typed),
        AT_HOME(a_no_break_space_round_a_value_is_trimmed_like_a_space),
        AT_HOME(a_bad_line_is_named_and_falls_back_alone),
        AT_HOME(the_end_of_a_long_line_is_never_taken_for_a_setting),
        AT_HOME(the_settings_under_a_broken_heading_do_not_join_the_section_before),
        AT_HOME(odd_lines_keep_their_meaning),
        AT_HOME(a_key_with_two_values_keeps_the_first_and_says_so),
        AT_HOME(a_control_on_two_actions_stays_with_the_first_and_says_so),
        AT_HOME(taking_a_default_control_is_mentioned_unless_its_action_is_set_too),
        AT_HOME(a_file_from_before_the_spell_keeps_its_controls_with_no_warning),
        AT_HOME(the_wrong_file_altogether_gives_only_a_screenful_of_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
