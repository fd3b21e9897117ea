/* Saving the settings changes what the player changed, and nothing else. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "home.h"
#include "ini.h"
#include "random.h"
#include "text.h"

static struct settings with_music(int volume) {
    struct settings settings = settings_default();
    settings.volumes[VOLUME_MUSIC] = volume;
    return settings;
}

/* One game that changes the volume twice. */
static void play_with(const char *path) {
    struct settings_file file;
    struct settings settings;
    settings_load(&file, path, &settings, note_warning, NULL);
    for (int volume = 6; volume <= 7; volume++) {
        settings.volumes[VOLUME_MUSIC] = volume;
        settings_save(&file, &settings, note_warning, NULL);
    }
    settings_close(&file);
}

TEST(nothing_is_written_if_nothing_changed) {
    const struct settings settings = settings_default();
    save_settings(&settings);
    assert_true(platform_is_missing(SETTINGS));
}

TEST(a_fresh_file_is_versioned_and_commented_in_a_folder_made_for_it) {
    unsetenv("XDG_CONFIG_HOME");
    play_with(NULL);
    assert_non_null(strstr(text_of(".config/" SETTINGS), "\nversion = 1\n"));
    assert_non_null(strstr(text_of(".config/" SETTINGS), "0 to 100.\nmaster = 100\nmusic = 7\n"));
    assert_same_settings(settings_now(), with_music(7));
}

TEST(saving_touches_only_the_value_that_changed) {
    static const char *const EDITS[][2] = {
        {"# mine\n[Sound]\n  MUSIC:'50%'  ; low\nbass = 11\nmaster = loud\n???",
         "# mine\n[Sound]\n  MUSIC:7  ; low\nbass = 11\nmaster = loud\n???"},
        {"\xEF\xBB\xBF[sound]\r\nmaster = 1\r\n\r\n[pad]\r\n",
         "\xEF\xBB\xBF[sound]\r\nmaster = 1\r\nmusic = 7\r\n\r\n[pad]\r\n"},
        {"# only this", "# only this\n[sound]\nmusic = 7\n"},
        {"[sound]\nmusic = ; later\nmusic = 2\n", "[sound]\nmusic = 7 ; later\nmusic = 7\n"},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        write_text("mine.ini", EDITS[i][0]);
        play_with("mine.ini");
        assert_string_equal(text_of("mine.ini"), EDITS[i][1]);
    }
    assert_int_equal(forget_warnings(), 4);
}

TEST(a_longer_value_moves_its_comment_down_rather_than_spoil_the_line) {
    char text[256];
    snprintf(text, sizeof text, "[player]\nname = A ;%*s\n", INI_LINE_BYTES - 10, "mine");
    write_text(SETTINGS, text);
    struct settings settings = settings_default();
    snprintf(settings.name, sizeof settings.name, "Bartholomew");
    save_settings(&settings);
    assert_same_settings(settings_now(), settings);
    assert_non_null(strstr(text_of(SETTINGS), "mine"));
}

TEST(an_edit_made_while_the_game_runs_survives_its_save) {
    struct settings_file file;
    struct settings settings;
    settings_load(&file, NULL, &settings, note_warning, NULL);
    write_text(SETTINGS, "[display]\nshake = 3\n");
    settings.flashes = 4;
    settings_save(&file, &settings, note_warning, NULL);
    assert_string_equal(text_of(SETTINGS), "[display]\nshake = 3\nflashes = 4\n");
}

TEST(rebinding_does_not_hand_a_disputed_control_to_the_loser) {
    write_text(SETTINGS, "[keyboard]\nswap = E\nfire = F, E\n");
    struct settings settings = settings_now();
    bindings_assign(&settings.bindings, DEVICE_KEYBOARD, ACTION_SWAP, 0,
                    (struct control){CONTROL_KEY, SDL_SCANCODE_T});
    save_settings(&settings);
    assert_int_equal(forget_warnings(), 2);
    assert_same_settings(settings_now(), settings);
}

TEST(a_name_of_twelve_characters_is_kept_whatever_its_bytes) {
    struct settings settings = settings_default();
    const char *flags = "🇵🇱🇹🇷🇬🇷🇻🇳🇯🇵🇰🇷";
    const char *thumbs = "👍🏽👍🏽👍🏽";
    snprintf(settings.name, sizeof settings.name, "%s%s%s", flags, thumbs, thumbs);
    save_settings(&settings);
    assert_string_equal(settings_now().name, settings.name);
}

TEST(a_name_that_could_not_be_loaded_is_not_saved) {
    static const char *const NAMES[] = {"", "a\n[pad]", "cut \xC3"};
    for (int i = 0; i < (int)COUNT_OF(NAMES); i++) {
        struct settings settings = with_music(i);
        snprintf(settings.name, sizeof settings.name, "%s", NAMES[i]);
        save_settings(&settings);
        assert_same_settings(settings_now(), with_music(i));
    }
}

static void check_left_alone(const char *bytes, size_t size, const char *warning) {
    write_bytes(SETTINGS, bytes, size);
    play_with(NULL);
    expect_warning(warning);
    assert_int_equal(forget_warnings(), 0);
    assert_memory_equal(text_of(SETTINGS), bytes, size);
}

TEST(a_file_that_cannot_be_read_is_never_overwritten) {
    static char huge[INI_TEXT_KILOBYTES * 1024 + 1];
    memset(huge, '#', sizeof huge);
    check_left_alone(huge, sizeof huge, "is larger than 64 kB");
    check_left_alone(huge, sizeof huge - 1, "would be larger than 64 kB");
    check_left_alone("version = 2\n", 12, ":1: the file is version \"2\"");
    check_left_alone("[player]\nname = Zo\xEB", 19, ":2: this isn't UTF-8");
    check_left_alone("\xFF\xFE[\0p\0", 6, ":1: this isn't UTF-8");
    check_left_alone("\177ELF\2\1\1", 7, ":1: this isn't UTF-8");
    play_with("rocketmancer");
    expect_warning("not an ordinary file");
}

TEST(a_file_that_we_may_not_read_or_write_gets_one_warning_and_is_kept) {
    static const mode_t MODES[] = {0200, 0400};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        write_text(SETTINGS, "# mine");
        assert_int_equal(chmod(SETTINGS, MODES[i]), 0);
        play_with(NULL);
        expect_warning("Permission denied");
        assert_int_equal(chmod(SETTINGS, 0600), 0);
        assert_string_equal(text_of(SETTINGS), "# mine");
    }
}

TEST(a_folder_that_cannot_be_written_gets_one_warning) {
    assert_int_equal(chmod("rocketmancer", 0500), 0);
    play_with(NULL);
    expect_warning("Permission denied (the settings aren't saved)");
}

TEST(saving_follows_a_link_and_keeps_permissions) {
    assert_int_equal(symlink("../real.ini", SETTINGS), 0);
    play_with(NULL);
    assert_int_equal(chmod("real.ini", 0640), 0);
    const struct settings settings = with_music(9);
    save_settings(&settings);
    assert_non_null(strstr(text_of("real.ini"), "music = 9"));
    struct stat about;
    assert_int_equal(stat("real.ini", &about), 0);
    assert_int_equal(about.st_mode & 0777, 0640);
}

static void pick_name(struct random_stream *dice, char name[MAX_PLAYER_NAME]) {
    static const char *const PIECES[] = {"a", "1", "é",  "ß", "%", "\"", "'", ";", "#",
                                         "=", ":", "\\", "[", "]", ",",  " ", " "};
    do {
        name[0] = '\0';
        for (int left = random_int(dice, 1, MAX_NAME_CHARACTERS); left > 0; left--) {
            SDL_strlcat(name, PIECES[random_int(dice, 0, COUNT_OF(PIECES) - 1)], MAX_PLAYER_NAME);
        }
    } while (name[strspn(name, " ")] == '\0');
}

static void rebind_one(struct random_stream *dice, struct bindings *bindings) {
    const struct control choices[] = {
        {CONTROL_NONE, 0},
        {CONTROL_KEY, random_int(dice, SDL_SCANCODE_A, SDL_SCANCODE_RGUI)},
        {CONTROL_MOUSE, random_int(dice, SDL_BUTTON_LEFT, SDL_BUTTON_X2)},
        {CONTROL_BUTTON, random_int(dice, 0, SDL_CONTROLLER_BUTTON_MAX - 1)},
        {CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT + random_int(dice, 0, 1)},
    };
    const struct control control = choices[random_int(dice, 0, COUNT_OF(choices) - 1)];
    const enum action action = (enum action)random_int(dice, 0, ACTION_COUNT - 1);
    if (!control_is_reserved(control)) {
        bindings_assign(bindings, control.type >= CONTROL_BUTTON ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
                        action, random_int(dice, 0, 1), control);
    }
}

TEST(any_settings_come_back_as_they_were_saved) {
    struct random_stream dice = {1};
    struct settings settings = settings_default();
    for (int round = 0; round < 200; round++) {
        if (round % 10 == 0) {
            write_text(SETTINGS, round % 20 == 0 ? "" : "[player]\r\n\tNAME: x ; mine");
        }
        pick_name(&dice, settings.name);
        settings.colour = random_int(&dice, 0, COLOUR_CHOICES - 1);
        settings.volumes[round % VOLUME_COUNT] = random_int(&dice, 0, 100);
        settings.shake = random_int(&dice, 0, 100);
        settings.flashes = random_int(&dice, 0, 100);
        settings.fullscreen = random_int(&dice, 0, 1);
        settings.rumble = random_int(&dice, 0, 1);
        rebind_one(&dice, &settings.bindings);
        rebind_one(&dice, &settings.bindings);
        save_settings(&settings);
        assert_same_settings(settings_now(), settings);
    }
}

TEST(a_config_folder_that_the_game_makes_is_private) {
    char folder[PATH_BYTES];
    struct problem problem;
    assert_true(platform_real_path(".", folder, &problem));
    setenv("XDG_CONFIG_HOME", line_of("%s/new", folder).text, 1);
    umask(022);
    struct settings settings = settings_default();
    settings.shake = 1;
    save_settings(&settings);
    const char *const folders[] = {"new", "new/rocketmancer"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct stat about;
        assert_int_equal(stat(folders[i], &about), 0);
        assert_int_equal(about.st_mode & 0777, 0700);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(nothing_is_written_if_nothing_changed),
        AT_HOME(a_fresh_file_is_versioned_and_commented_in_a_folder_made_for_it),
        AT_HOME(saving_touches_only_the_value_that_changed),
        AT_HOME(a_longer_value_moves_its_comment_down_rather_than_spoil_the_line),
        AT_HOME(an_edit_made_while_the_game_runs_survives_its_save),
        AT_HOME(rebinding_does_not_hand_a_disputed_control_to_the_loser),
        AT_HOME(a_name_of_twelve_characters_is_kept_whatever_its_bytes),
        AT_HOME(a_name_that_could_not_be_loaded_is_not_saved),
        AT_HOME(a_file_that_cannot_be_read_is_never_overwritten),
        AT_HOME(a_file_that_we_may_not_read_or_write_gets_one_warning_and_is_kept),
        AT_HOME(a_folder_that_cannot_be_written_gets_one_warning),
        AT_HOME(saving_follows_a_link_and_keeps_permissions),
        AT_HOME(any_settings_come_back_as_they_were_saved),
        AT_HOME(a_config_folder_that_the_game_makes_is_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
