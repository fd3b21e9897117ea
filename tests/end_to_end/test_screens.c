/* The menus in a real window, worked by real keys and clicks, and read off the screen. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "desktop.h"
#include "reports.h"
#include "scratch.h"
#include "text.h"

/* Presses some keys, which have spaces between them, and waits for a text to appear. */
static void choose(const char *keys, const char *then_shown) {
    char command[128];
    snprintf(command, sizeof command, "%s", keys);
    for (const char *key = strtok(command, " "); key; key = strtok(NULL, " ")) {
        XDOTOOL("key", key);
    }
    WAIT_UNTIL(desktop_shows(then_shown));
}

TEST(a_player_goes_from_the_title_through_a_match_and_its_results_and_back) {
    desktop_start_game(WORDS(PROGRAM, "--unthrottled", "--seed=1"));
    choose("", "Quick Play");
    choose("Down Down Return", "Start the Match");
    choose("Down Down Left Left Left Left Left Left Left Left", "14"); /* bots: one soon scores */
    choose("Down Down Left Left Left Left Left Left Down Left Left Left Left", "1 minute");

    XDOTOOL("mousemove", "180", "294", "click", "1");
    choose("", "Rematch");
    assert_true(desktop_shows("Morwen"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(!desktop_shows("Rematch"));
    choose("", "Rematch");
    choose("Left Return", "Quick Play");
    XDOTOOL("key", "Up", "Return");
    assert_int_equal(desktop_wait_for_game(), 0);
}

TEST(a_name_with_accents_and_signs_is_kept_and_shown_as_typed) {
    static const char NAME[] = "Zo\xC3\xA9 %s \"w\"";
    assert_succeeded(run(WORDS("setxkbmap", "fr")));
    desktop_start_game(WORDS(PROGRAM, "--config=mine.ini"));
    choose("Up Up Return Return", "Erase");
    choose(
        "BackSpace BackSpace BackSpace Z o eacute space percent s space quotedbl w quotedbl Return",
        NAME);
    choose("Escape", "Quick Play");
    XDOTOOL("key", "Down", "Return");
    assert_int_equal(desktop_wait_for_game(), 0);

    const struct outcome outcome = RUN_GAME("play", "--config=mine.ini", "--ticks=1", "--bots=0");
    cJSON *summary = summary_of(outcome);
    assert_string_equal(text_in(cJSON_GetObjectItem(summary, "players")->child, "name"), NAME);
    cJSON_Delete(summary);
}

TEST(a_settings_folder_that_cannot_be_written_is_one_warning_and_the_game_plays) {
    write_file("blocked", "a file, where the folder should be");
    setenv("XDG_CONFIG_HOME", line_of("%s/blocked", scratch_folder()).text, 1);
    desktop_start_game(WORDS(PROGRAM));
    choose("Up Up Return Down Right Escape", "saved");
    choose("Escape Return Down Right Escape", "Quick Play");
    choose("Down Down Down Return", "Every wizard for themselves");
    choose("Escape", "Resume");
    XDOTOOL("key", "Up", "Return");
    assert_int_equal(desktop_wait_for_game(), 0);
    char *errors = read_file("game-errors.txt", NULL);
    assert_non_null(strstr(errors, "warning"));
    assert_ptr_equal(strchr(errors, '\n'), strrchr(errors, '\n'));
    free(errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_DESKTOP(a_player_goes_from_the_title_through_a_match_and_its_results_and_back),
        ON_A_DESKTOP(a_name_with_accents_and_signs_is_kept_and_shown_as_typed),
        ON_A_DESKTOP(a_settings_folder_that_cannot_be_written_is_one_warning_and_the_game_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
