/* What a release promised. Its mods are never edited again: each checks the answers that it gets,
 * and at the end prints how many were right. */
#include <stdio.h>

#include "modding.h"
#include "scratch.h"

#define FIRST ASSETS "/../tests/promises/1.0.0/"

static const char LAB[] = FIRST "lab.tmx";

#define PLAY_IN_LAB(...) \
    RUN_GAME("sim", "--arena", LAB, "--bots", "2", "--ticks", "600", "--mod", __VA_ARGS__)

static void assert_prints_only(struct outcome outcome, const char *text) {
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.errors, text);
}

TEST(the_first_releases_definitions_and_callbacks_work_in_lua) {
    static const char MOD[] = FIRST "weapons";
    assert_prints_only(
        PLAY_IN_LAB(MOD, "--weapon", "fireball", "--rune", "greed", "--rune", "greed"),
        "weapons: 31 promises kept\n");
}

TEST(the_first_releases_actions_work_in_lua) {
    static const char MOD[] = FIRST "actions";
    assert_prints_only(PLAY_IN_LAB(MOD, "--weapon", "wand"),
                       "actions: the last step\nactions: 29 promises kept\n");
}

TEST(the_first_releases_questions_and_sandbox_work_in_lua) {
    static const char MOD[] = FIRST "questions";
    assert_prints_only(PLAY_IN_LAB(MOD, "--weapon", "wand"), "questions: 30 promises kept\n");
}

TEST(a_mod_whose_calls_did_nothing_in_the_first_release_still_plays) {
    static const char MOD[] = FIRST "careless";
    const struct outcome outcome = PLAY_IN_LAB(MOD, "--weapon", "wand");
    assert_int_equal(outcome.status, 0);
    assert_says(outcome.errors, "careless: 5 promises kept\n");
    assert_never_says(outcome.errors, "callback is off");
}

TEST(a_mods_bare_name_means_what_it_did_in_the_first_release) {
    write_lua_mod(PLAYERS_MODS "/longbow", "print('mine')");
    write_lua_mod(PLAYERS_MODS "/meteor", "print('mine')");
    assert_prints_only(RUN_GAME("list", "weapons", "--mod", "longbow", "--mod", "meteor"),
                       "longbow: mine\n");
}

static void assert_has_keys(const char *json, const char *const *keys) {
    for (; *keys; keys++) {
        char quoted[32];
        snprintf(quoted, sizeof quoted, "\"%s\":", *keys);
        assert_says(json, quoted);
    }
}

/* The first line of that event has them all. */
static void assert_traces(const char *event, const char *const *keys) {
    char pattern[48];
    snprintf(pattern, sizeof pattern, "\"event\":\"%s", event);
    const struct outcome line = run(WORDS("grep", "-m", "1", pattern, "trace.jsonl"));
    assert_has_keys(line.output, WORDS("tick"));
    assert_has_keys(line.output, keys);
}

TEST(the_first_releases_match_flags_give_its_summary_and_trace) {
    const struct outcome outcome =
        RUN_GAME("sim", "--mode=teams", "--arena", LAB, "--bots", "4", "--skill", "master,archmage",
                 "--score-limit", "9", "--minutes", "2", "--friendly-fire", "--seed", "3",
                 "--weapon", "rocket", "--rune", "leech", "--mod", "meteor", "--ticks", "600",
                 "--trace", "trace.jsonl", "--record", "match.rkt");
    assert_succeeded(outcome);
    assert_has_keys(outcome.output,
                    WORDS("ticks", "hash", "finished", "spawns", "deaths", "begins", "ends",
                          "wall_hits", "players", "name", "skill", "kills"));
    assert_traces("spawn.*\"wizard\"", WORDS("id", "kind", "x", "y", "player", "bot"));
    assert_traces("spawn.*\"rocket\"", WORDS("owner"));
    assert_traces("fire", WORDS("id", "x", "y", "weapon"));
    assert_traces("begin", WORDS("name", "a", "b"));
    assert_traces("end", WORDS("name", "a", "b", "reason"));
    assert_traces("damage", WORDS("id", "amount", "source"));
    assert_traces("heal", WORDS("id", "amount", "source"));
    assert_traces("die", WORDS("id", "kind", "cause", "killer", "x", "y"));
}

static void build_with_the_first_releases_headers(const char *source) {
    static const char HEADERS[] = FIRST "include";
    assert_succeeded(run(WORDS("install", "-D", "-m", "644", source, "native/mod.c")));
    assert_succeeded(run(WORDS("cc", "-std=c11", "-I", HEADERS, "-shared", "-fPIC", "-o",
                               "native/mod.so", "native/mod.c", "-lm")));
}

TEST(a_c_mod_built_with_the_first_releases_headers_works) {
    build_with_the_first_releases_headers(FIRST "native/mod.c");
    assert_prints_only(
        PLAY_IN_LAB("./native", "--weapon", "arrow", "--rune", "fury", "--rune", "fury"),
        "native: 72 promises kept\n");
}

TEST(nothing_is_read_from_between_or_beyond_the_fields_of_the_first_releases_definitions) {
    build_with_the_first_releases_headers(FIRST "tight/mod.c");
    assert_prints_only(RUN_GAME("sim", "--arena", LAB, "--ticks", "5", "--mod", "./native"),
                       "native: the stone is as defined\n");
}

TEST(a_c_mod_of_the_first_release_builds_with_todays_headers) {
    static const char HEADERS[] = ASSETS "/../include";
    static const char SOURCE[] = FIRST "native/mod.c";
    assert_succeeded(run(WORDS("cc", "-std=c11", "-Wall", "-Wextra", "-I", HEADERS, "-shared",
                               "-fPIC", "-o", "mod.so", SOURCE, "-lm")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_first_releases_definitions_and_callbacks_work_in_lua),
        IN_SCRATCH(the_first_releases_actions_work_in_lua),
        IN_SCRATCH(the_first_releases_questions_and_sandbox_work_in_lua),
        IN_SCRATCH(a_mod_whose_calls_did_nothing_in_the_first_release_still_plays),
        IN_SCRATCH(a_mods_bare_name_means_what_it_did_in_the_first_release),
        IN_SCRATCH(the_first_releases_match_flags_give_its_summary_and_trace),
        IN_SCRATCH(a_c_mod_built_with_the_first_releases_headers_works),
        IN_SCRATCH(
            nothing_is_read_from_between_or_beyond_the_fields_of_the_first_releases_definitions),
        IN_SCRATCH(a_c_mod_of_the_first_release_builds_with_todays_headers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
