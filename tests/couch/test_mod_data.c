/* Mods that call each other, their settings, and what they save. */
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "sofa.h"

#define SAVES "rocketmancer/mod-saves/base.json"
#define SETTINGS "rocketmancer/mod-settings/base.json"
#define COUNTS "rkt.save('runs', (rkt.saved('runs') or 0) + 1) print(rkt.saved('runs'))"
#define DECLARES                                                      \
    "print(rkt.setting{name = 'loud', default_value = true},\n"       \
    "  rkt.setting{name = 'size', min = 0.1, max = 1, step = 0.1},\n" \
    "  rkt.setting{name = 'hue', choices = {'red', 'blue'}, default_value = 'blue'})"

/* As version 1 has them. These must always open whole. */
static const char KEPT_SAVES[] = "{\"version\": 1, \"values\": [{\"key\": \"runs\", \"value\": 41},"
                                 "{\"key\": \"who\", \"value\": \"Zo\u00EB\"}]}";
static const char KEPT_SETTINGS[] =
    "{\"version\": 1, \"values\": [{\"key\": \"loud\", \"value\": false},"
    "{\"key\": \"size\", \"value\": 0.5}, {\"key\": \"hue\", \"value\": \"red\"}]}";

static struct options options;
static struct session session;
static struct problem said;

static void hear(const struct cue *cue, void *user) {
    (void)user;
    if (cue->type == CUE_NOTICE) {
        problem_append(&said, "%s\n", cue->text);
    }
}

static void give_file(const char *path, const char *text) {
    char folder[PATH_BYTES];
    files_folder_of(path, folder);
    assert_true(files_make_folders(folder, &said));
    write_file(path, text);
}

static void open_match(struct session *opened) {
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    options = options_default();
    options.is_quiet = options.keeps_mod_data = options.spectate = true;
    options.mode = "range";
    options.arena = "ossuary";
    options.bots = 0;
    assert_int_equal(session_open(opened, &options, &said), EXIT_DONE);
    said.text[0] = '\0';
    scene_on_cue(opened->scene, hear, NULL);
}

/* What it says, or why it fails, is added to `said`. */
static void load(struct session *into, const char *name, const char *source) {
    struct mod_folder folder;
    struct problem fault;
    write_lua_mod(name, source);
    assert_true(mod_folder_open(&folder, name, &fault));
    if (!mod_set_add(&into->mods, &folder, &fault) ||
        !mod_set_load_waiting(&into->mods, into->mods.count, &fault)) {
        problem_append(&said, "%s", fault.text);
    }
}

static void start(struct session *opened) {
    struct problem problem;
    assert_true(session_start(opened, &options, &problem));
}

static const char *play(int ticks) {
    said.text[0] = '\0';
    for (int i = 0; i < ticks; i++) {
        session_step(&session);
    }
    return said.text;
}

/* A whole match of one tick. */
static const char *said_by(const char *source) {
    open_match(&session);
    load(&session, "base", source);
    start(&session);
    session_step(&session);
    session_close(&session);
    return said.text;
}

static void rewrite(const char *name, const char *source) {
    static double seconds;
    write_lua_mod(name, source);
    WAIT_UNTIL(mod_set_reload_saved(&session.mods, seconds += 1));
}

static void assert_file(const char *path, const char *text) {
    char *contents = read_file(path, NULL);
    assert_string_equal(contents, text);
    free(contents);
}

TEST(a_call_carries_copies_of_plain_data_both_ways) {
    open_match(&session);
    load(&session, "base", "rkt.export('echo', function(t, ...) t.seen = true return t, ... end)");
    load(&session, "addon",
         "local t = {1, {x = 0.5}, ['a'] = 'b'}\n"
         "print(rkt.has_mod('base'), rkt.has_mod('gone'), rkt.has_mod('rocket'))\n"
         "print(rkt.call('base', 'echo', t, nil, 1 << 60))\n"
         "print(t.seen, select(2, rkt.call('base', 'echo', {}, rkt.xy(1, 2))) == rkt.xy(1, 2))\n"
         "local function why(...) print((select(2, pcall(rkt.call, ...)))) end\n"
         "t.me = t why('base', 'echo', t) why('base', 'echo', print) why('base', 'ecko')\n"
         "why('gone', 'echo') local s = ('x'):rep(16000) why('base', 'echo', s, s, s)");
    assert_says(said.text, "addon: true false false\n"
                           "addon: {1, {x = 0.5}, a = \"b\", seen = true} nil 1152921504606846976\n"
                           "addon: nil true\n");
    assert_says(said.text, "can't be inside itself");
    assert_says(said.text, "only nil, booleans");
    assert_says(said.text, "exports no \"ecko\"; did you mean \"echo\"?");
    assert_says(said.text, "no mod \"gone\" has loaded");
    assert_says(said.text, "at most 32 KiB");
    session_close(&session);
}

TEST(a_call_survives_a_reload_of_either_and_the_callee_pays_for_itself) {
    open_match(&session);
    load(&session, "base", "rkt.export('ask', function() while true do end end)");
    load(&session, "addon", "rkt.watch_ticks(function() print(rkt.call('base', 'ask')) end)");
    start(&session);
    assert_says(play(1), "mod base: base/mod.lua:1: a callback ran for more than");
    assert_string_equal(play(1), "addon: nil\n");
    rewrite("base", "rkt.export('ask', function() for _ = 1, 150000 do end return 'new' end)");
    assert_string_equal(play(1), "addon: new\n");
    rewrite("addon", "rkt.watch_ticks(function()\n"
                     "  print(rkt.call('base', 'ask'), rkt.call('base', 'ask'))\n"
                     "end)");
    assert_string_equal(play(1), "addon: new new\n");
    session_close(&session);
}

TEST(mods_that_call_each_other_for_ever_are_stopped) {
    open_match(&session);
    load(&session, "base", "rkt.export('go', function() rkt.call('addon', 'go') end)");
    load(&session, "addon",
         "local function go() rkt.call('base', 'go') end rkt.export('go', go) rkt.later(0, go)");
    start(&session);
    assert_says(play(2), "over its budget of 16 callbacks within callbacks");
    session_close(&session);
}

TEST(saved_values_come_back_exactly) {
    said_by("rkt.save('a', 0.1 + 0.2) rkt.save('b', 999999999999999) rkt.save('c', false)\n"
            "rkt.save('d', '\"\\n\\255') rkt.save('e', 1) rkt.save('E', 2)");
    said_by("rkt.save('e', nil)");
    assert_string_equal(said_by("print(rkt.saved('a') == 0.1 + 0.2, rkt.saved('b'), rkt.saved('c'),"
                                "rkt.saved('d') == '\"\\n\\255', rkt.saved('e'), rkt.saved('E'))"),
                        "base: true 999999999999999 false true nil 2\n");
}

TEST(saving_past_a_limit_is_a_mistake) {
    assert_says(said_by("rkt.save('a', ('x'):rep(501))"), "mod.lua:1: \"a\" can hold at most 500");
    assert_says(said_by("rkt.save('a', 0 / 0)"), "must be a number between");
    assert_says(said_by("rkt.save('a', {})"), "a number, a string or nil");
    assert_says(said_by("rkt.save('', 1)"), "a key must have from 1 to 63 bytes");
    assert_says(said_by("for i = 1, 257 do rkt.save('k' .. i, i) end"), "at most 256 values");
}

TEST(a_save_is_on_the_disk_before_the_match_closes_and_keeps_another_games) {
    static struct session other;
    open_match(&other);
    load(&other, "base", "rkt.save('first', 1)");
    start(&other);
    said_by("rkt.save('second', 2)");
    session_step(&other);
    assert_string_equal(said_by("print(rkt.saved('first'), rkt.saved('second'))"), "base: 1 2\n");
    session_close(&other);
}

TEST(a_file_that_cannot_be_read_is_never_written_over) {
    static const char *const FILES[] = {"{\"version\": 2, \"values\": []}", "{\"version\": 1, ",
                                        "{\"version\": 1, \"values\": [{\"key\": \"a\"}]}"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        give_file(SAVES, FILES[i]);
        assert_says(said_by(COUNTS), "playing without its saved data");
        assert_says(said.text, "its data isn't being saved");
        assert_file(SAVES, FILES[i]);
    }
}

TEST(a_played_match_has_the_players_files_but_sim_and_mod_check_have_none) {
    give_file(SAVES, KEPT_SAVES);
    give_file(SETTINGS, KEPT_SETTINGS);
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    write_lua_mod("base", DECLARES COUNTS);
    assert_string_equal(RUN_GAME("sim", "--ticks=2", "--mod=base").errors,
                        "base: true 0.1 blue\nbase: 1\n");
    assert_says(RUN_GAME("mod", "check", "base").errors, "base: true 0.1 blue\nbase: 1\n");
    assert_file(SAVES, KEPT_SAVES);
    assert_string_equal(said_by(DECLARES COUNTS " print(rkt.saved('who'))"),
                        "base: false 0.5 red\nbase: 42\nbase: Zo\u00EB\n");
    assert_complained(RUN_GAME("sim", "--ticks=2", "--trace", SAVES), 2, "would overwrite");
}

TEST(a_c_mod_has_settings_and_saved_data_too) {
    give_file(SAVES, KEPT_SAVES);
    give_file(SETTINGS, KEPT_SETTINGS);
    write_c_mod("base", "void rkt_mod_init(rkt_mod *mod) { rkt_world *w = rkt_mod_world(mod);"
                        "  const char *const hues[] = {\"blue\", \"red\", 0};"
                        "  rkt_setting_def def = {.name = \"hue\", .choices = hues};"
                        "  rkt_print(w, hues[(int)rkt_setting(mod, &def)]);"
                        "  rkt_save_number(w, \"runs\", rkt_saved_number(w, \"runs\", 0) + 1);"
                        "  rkt_print(w, rkt_saved_text(w, \"runs\", \"no text\")); }");
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    assert_says(RUN_GAME("play", "--ticks=2", "--spectate", "--mod=base").errors,
                "base: red\nbase: no text\n");
    assert_string_equal(said_by("print(rkt.saved('runs'))"), "base: 42\n");
}

TEST(a_remembered_setting_that_no_longer_fits_gives_way_to_the_default) {
    give_file(SETTINGS, KEPT_SETTINGS);
    assert_says(said_by("print(rkt.setting{name = 'loud', max = 9, default_value = 4},\n"
                        "  rkt.setting{name = 'size', min = 1, max = 3},\n"
                        "  rkt.setting{name = 'hue', choices = {'green'}})"),
                "base: 4 1 green\n");
    assert_says(said.text, "mod.lua:3: warning: what was remembered for \"hue\" no longer fits");
}

TEST(a_setting_that_makes_no_sense_is_a_mistake) {
    assert_says(said_by("rkt.setting{name = 'a', stepp = 3}"), "did you mean \"step\"?");
    assert_says(said_by("rkt.setting{name = 'a', default_value = 3}"),
                "must be true or false, unless");
    assert_says(said_by("rkt.setting{name = 'a', max = 2, default_value = 3}"), "can't start at 3");
    assert_says(said_by("rkt.setting{name = 'a', max = 0.5}"), "its step must go");
    assert_says(said_by("rkt.setting{name = 'a', choices = {}}"), "choices is empty");
    assert_says(said_by("rkt.setting{name = 'a'} rkt.setting{name = 'a'}"), "declared already");
}

TEST(the_mods_screen_changes_settings_and_they_are_remembered) {
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    give_file("rocketmancer/mods/base/mod.lua", DECLARES COUNTS);
    const struct program *program = sofa_start(WORDS("game", "--config=settings.ini"));
    const struct menu *menu = &program->menus.menu;
    click_item(TITLE_SETUP);
    click_item(start_button() - 1); /* Mods */
    click_item(0);
    click_item(menu->count - 1);
    assert_int_equal(screen(), SCREEN_MOD_SETTINGS);
    click_item(1);
    click_item(2);
    tap_key(SDL_SCANCODE_RIGHT);
    click_item(3);
    assert_string_equal(said_by(DECLARES), "base: false 0.3 red\n");
    click_item(4); /* Defaults */
    assert_string_equal(said_by(DECLARES), "base: true 0.1 blue\n");
    assert_false(platform_exists(SAVES)); /* to list a mod is not to play it */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_call_carries_copies_of_plain_data_both_ways),
        IN_SCRATCH(a_call_survives_a_reload_of_either_and_the_callee_pays_for_itself),
        IN_SCRATCH(mods_that_call_each_other_for_ever_are_stopped),
        IN_SCRATCH(saved_values_come_back_exactly),
        IN_SCRATCH(saving_past_a_limit_is_a_mistake),
        IN_SCRATCH(a_save_is_on_the_disk_before_the_match_closes_and_keeps_another_games),
        IN_SCRATCH(a_file_that_cannot_be_read_is_never_written_over),
        IN_SCRATCH(a_played_match_has_the_players_files_but_sim_and_mod_check_have_none),
        IN_SCRATCH(a_c_mod_has_settings_and_saved_data_too),
        IN_SCRATCH(a_remembered_setting_that_no_longer_fits_gives_way_to_the_default),
        IN_SCRATCH(a_setting_that_makes_no_sense_is_a_mistake),
        ON_THE_SOFA(the_mods_screen_changes_settings_and_they_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
