/* What the program says, and how it exits, for good and bad command lines. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "array.h"
#include "modding.h"
#include "process.h"
#include "scratch.h"
#include "text.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

enum {
    BAD_FILE = 1,
    BAD_COMMAND = 2
};

/* Without its backslashes, so that a flag reads as it is typed. The caller frees it. */
static char *read_man_page(void) {
    char *page = read_file(ASSETS "/desktop/rocketmancer.6", NULL);
    size_t kept = 0;
    for (const char *next = page; *next; next++) {
        page[kept] = *next;
        kept += *next != '\\';
    }
    page[kept] = '\0';
    return page;
}

/* The man page must have it in bold, and the manual as code. */
static void assert_documented(const char *name, const char *man_page, const char *manual) {
    const bool is_in_manual =
        strstr(manual, line_of("`%s`", name).text) || strstr(manual, line_of("`%s ", name).text);
    if (!is_in_manual || !strstr(man_page, line_of("fB%sfR", name).text)) {
        fail_msg("\"%s\" is missing from %s", name, is_in_manual ? "the man page" : "commands.md");
    }
}

/* A line of the help starts with a flag, or with a command and then capitals or a gap. */
static struct line name_on(const char *line) {
    size_t length = strspn(line, LOWER_CASE "-");
    if (line[0] != '-' && line[length] == ' ' && islower((unsigned char)line[length + 1])) {
        length += 1 + strspn(line + length + 1, LOWER_CASE);
    }
    return line_of("%.*s", (int)length, line);
}

TEST(every_command_and_flag_in_the_help_is_in_the_man_page_and_the_manual) {
    const struct outcome help = RUN_GAME("--help");
    assert_succeeded(help);
    char *man_page = read_man_page();
    char *manual = read_file(ASSETS "/../docs/commands.md", NULL);
    int names = 0;
    for (const char *at = strstr(help.output, "\n  "); at; at = strstr(at + 1, "\n  ")) {
        const struct line name = name_on(at + strlen("\n  "));
        if (name.text[0]) {
            assert_documented(name.text, man_page, manual);
            names++;
        }
    }
    assert_true(names >= 38); /* 12 commands, 25 flags and --help itself */
    assert_documented("--version", man_page, manual);
    free(man_page);
    free(manual);
}

TEST(help_works_after_a_command) {
    const struct outcome help = RUN_GAME("sim", "--bots", "3", "--help");
    assert_succeeded(help);
    assert_non_null(strstr(help.output, "Usage:"));
}

TEST(the_version_is_one_line) {
    const struct outcome version = RUN_GAME("--version");
    assert_succeeded(version);
    assert_string_equal(version.output, "Rocketmancer " VERSION "\n");
}

TEST(an_unknown_word_is_named) {
    assert_complained(RUN_GAME("dance"), BAD_COMMAND, "dance");
    assert_complained(RUN_GAME("--frogs"), BAD_COMMAND, "--frogs");
    assert_complained(RUN_GAME("sim", "--bot", "3"), BAD_COMMAND, "--bot");
    assert_complained(RUN_GAME("sim", "crypt"), BAD_COMMAND, "crypt");
}

TEST(a_bad_number_is_refused) {
    static const char *const NUMBERS[] = {"", "x", "-1", "1.5", "3x", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        assert_complained(RUN_GAME("sim", "--bots", NUMBERS[i]), BAD_COMMAND, "--bots");
        assert_complained(RUN_GAME("sim", "--seed", NUMBERS[i]), BAD_COMMAND, "--seed");
        assert_complained(RUN_GAME("sim", "--ticks", NUMBERS[i]), BAD_COMMAND, "--ticks");
    }
    assert_complained(RUN_GAME("sim", "--bots", "17"), BAD_COMMAND, "from 0 to 16");
    assert_complained(RUN_GAME("sim", "--ticks", "4294967297"), BAD_COMMAND, "--ticks");
}

TEST(the_ends_of_each_range_are_accepted) {
    assert_succeeded(RUN_GAME("sim", "--bots=0", "--seed=0"));
    assert_succeeded(RUN_GAME("sim", "--bots=16", "--seed=18446744073709551615", "--ticks=0"));
    assert_succeeded(RUN_GAME("play", "--bots=16", "--ticks=0"));
    assert_succeeded(RUN_GAME("play", "--bots=0", "--spectate", "--ticks=2"));
}

TEST(a_flag_takes_a_value_only_if_it_should) {
    assert_complained(RUN_GAME("sim", "--bots"), BAD_COMMAND, "--bots");
    assert_complained(RUN_GAME("sim", "--trace", "--ticks", "1"), BAD_COMMAND, "--trace");
    assert_complained(RUN_GAME("play", "--spectate=no"), BAD_COMMAND, "--spectate");
}

TEST(a_mistyped_flag_is_not_taken_for_a_value) {
    assert_complained(RUN_GAME("sim", "--ticks", "1", "--trace", "--sed=3"), BAD_COMMAND,
                      "--trace");
}

TEST(an_unknown_choice_lists_the_known_ones) {
    assert_complained(RUN_GAME("sim", "--mode", "golf"), BAD_COMMAND, "deathmatch");
    assert_complained(RUN_GAME("sim", "--skill", "adept,god"), BAD_COMMAND, "archmage");
    assert_complained(RUN_GAME("sim", "--weapon", "spoon"), BAD_COMMAND, "rocket");
}

TEST(sim_refuses_flags_that_need_a_window) {
    assert_complained(RUN_GAME("sim", "--screenshot", "a.png"), BAD_COMMAND, "--screenshot");
}

TEST(a_file_that_cannot_be_made_is_named) {
    assert_complained(RUN_GAME("sim", "--trace", "no/t.jsonl"), BAD_FILE, "no/t.jsonl");
    assert_complained(RUN_GAME("play", "--ticks", "1", "--screenshot", "no/s.png"), BAD_FILE,
                      "no/s.png");
}

TEST(a_full_disk_is_a_failure) {
    if (access("/dev/full", W_OK) != 0) {
        skip();
    }
    assert_complained(RUN_GAME("sim", "--ticks", "1", "--trace", "/dev/full"), BAD_FILE, "trace");
    const pid_t sim = process_start(WORDS(PROGRAM, "sim", "--ticks", "1"), "/dev/full", "errors");
    assert_int_equal(process_wait(sim), BAD_FILE);
}

TEST(mod_check_fires_a_weapon_that_no_bot_has_a_use_for) {
    /* Its blast would catch whoever fired it, at any distance. */
    write_lua_mod("doom", "local doom = rkt.add_weapon { name = 'doom', blast_radius = 2000 }\n"
                          "rkt.on_die(doom, function() error('fired at last') end)\n");
    const struct outcome check = RUN_GAME("mod", "check", "doom");
    assert_int_equal(check.status, BAD_FILE);
    assert_says(check.errors, "while trying the weapon doom");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_command_and_flag_in_the_help_is_in_the_man_page_and_the_manual),
        IN_SCRATCH(help_works_after_a_command),
        IN_SCRATCH(the_version_is_one_line),
        IN_SCRATCH(an_unknown_word_is_named),
        IN_SCRATCH(a_bad_number_is_refused),
        IN_SCRATCH(the_ends_of_each_range_are_accepted),
        IN_SCRATCH(a_flag_takes_a_value_only_if_it_should),
        IN_SCRATCH(a_mistyped_flag_is_not_taken_for_a_value),
        IN_SCRATCH(an_unknown_choice_lists_the_known_ones),
        IN_SCRATCH(sim_refuses_flags_that_need_a_window),
        IN_SCRATCH(a_file_that_cannot_be_made_is_named),
        IN_SCRATCH(a_full_disk_is_a_failure),
        IN_SCRATCH(mod_check_fires_a_weapon_that_no_bot_has_a_use_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
