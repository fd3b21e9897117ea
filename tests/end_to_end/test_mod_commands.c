/* From nothing to a working weapon: mod new, mod check and list. */
#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "array.h"
#include "modding.h"
#include "reports.h"
#include "scratch.h"

#define ODD_PLACE "my $(games) #1 'a' \"b\" `c` 100%; \\d"

static void assert_fires(const char *folder, const char *weapon) {
    assert_succeeded(
        RUN_GAME("sim", "--mod", folder, "--weapon", weapon, "--ticks=600", "--trace", TRACE));
    cJSON *trace = read_trace();
    assert_true(count_with(trace, "weapon", weapon) > 0);
    assert_true(count_with(trace, "kind", "blast") > 0);
    cJSON_Delete(trace);
}

TEST(a_new_lua_mod_fires_and_passes_its_check) {
    const struct outcome made = RUN_GAME("mod", "new", "zap", "--lang", "lua");
    assert_succeeded(made);
    assert_says(made.output, "play --mode range --mod zap --weapon zap\n");
    assert_fires("zap", "zap");
    const struct outcome checked = RUN_GAME("mod", "check", "zap");
    assert_succeeded(checked);
    assert_says(checked.output, "weapon zap: fired");
    assert_succeeded(RUN_GAME("play", "--mode=range", "--mod=zap", "--weapon=zap", "--ticks=2"));
}

TEST(a_new_lua_mod_tells_the_editor_where_the_annotations_are) {
    assert_succeeded(RUN_GAME("mod", "new", "zap"));
    char *text = read_file("zap/.luarc.json", NULL);
    cJSON *settings = cJSON_Parse(text);
    const cJSON *library = cJSON_GetObjectItem(settings, "workspace.library");
    assert_int_equal(chdir(cJSON_GetStringValue(cJSON_GetArrayItem(library, 0))), 0);
    assert_int_equal(access("rocketmancer.lua", R_OK), 0);
    cJSON_Delete(settings);
    free(text);
}

TEST(a_new_c_mod_fires_once_it_is_built) {
    assert_succeeded(RUN_GAME("mod", "new", "zap", "--lang", "c"));
    assert_complained(RUN_GAME("mod", "check", "zap"), 1, "zap/mod.so isn't built");
    assert_succeeded(run(WORDS("make", "-C", "zap")));
    assert_fires("zap", "zap");
}

TEST(an_installed_game_gives_its_own_headers_wherever_it_is) {
    assert_succeeded(run(WORDS("install", "-D", PROGRAM, (ODD_PLACE "/bin/rocketmancer"))));
    assert_succeeded(run(WORDS("cp", "-R", (ASSETS "/../include"), ODD_PLACE)));
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    assert_succeeded(run(WORDS((ODD_PLACE "/bin/rocketmancer"), "mod", "new", "zap", "--lang=c")));
    assert_succeeded(run(WORDS("make", "-C", "zap")));
    assert_int_equal(remove(ODD_PLACE "/include/rocketmancer/mod.h"), 0);
    assert_int_not_equal(run(WORDS("make", "-B", "-C", "zap")).status, 0);
}

TEST(a_folder_may_be_spelled_in_many_ways) {
    const struct outcome made = RUN_GAME("mod", "new", "My Mods/Frost Nova//");
    assert_succeeded(made);
    assert_says(made.output, "--mod 'My Mods/Frost Nova' --weapon frost-nova");
    assert_fires("My Mods/Frost Nova/", "frost-nova");
    assert_int_equal(mkdir("here", 0700), 0);
    assert_int_equal(chdir("here"), 0);
    assert_succeeded(RUN_GAME("mod", "new", "."));
    assert_says(RUN_GAME("list", "mods", "--mod", ".").output, "here\tA bolt");
}

TEST(mod_new_never_overwrites) {
    write_lua_mod("zap", "-- mine");
    assert_complained(RUN_GAME("mod", "new", "zap", "--lang", "c"), 1, "zap/mod.lua exists");
    assert_int_equal(rename("zap/mod.lua", "zap/Makefile"), 0);
    assert_complained(RUN_GAME("mod", "new", "zap", "--lang", "c"), 1, "zap/Makefile exists");
    assert_int_not_equal(access("zap/mod.c", F_OK), 0);
}

TEST(mod_new_refuses_a_name_that_is_bad_or_taken) {
    assert_complained(RUN_GAME("mod", "new", "zap!"), 2, "zap!");
    assert_complained(RUN_GAME("mod", "new", "Blast", "--template=mode"), 2, "blast");
    assert_complained(RUN_GAME("mod", "new", "wizard"), 2, "wizard");
    assert_complained(RUN_GAME("mod", "new", "/"), 2, "DIR");
    assert_int_not_equal(access("Blast", F_OK), 0);
}

TEST(a_new_mod_may_take_the_name_of_a_built_in) {
    assert_succeeded(RUN_GAME("mod", "new", "Lance"));
    assert_fires("Lance", "lance"); /* the game's own makes no blast */
}

static void assert_template_adds(const char *template, const char *flags, const char *list) {
    static const char *const LANGUAGES[] = {"lua", "c"};
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        assert_succeeded(run(WORDS("rm", "-rf", "zap")));
        const struct outcome made =
            RUN_GAME("mod", "new", "zap", "--template", template, "--lang", LANGUAGES[i]);
        assert_succeeded(made);
        assert_says(made.output, flags);
        if (i > 0) {
            assert_succeeded(run(WORDS("make", "-C", "zap")));
        }
        const struct outcome listed = RUN_GAME("list", list, "--mod=zap");
        assert_succeeded(listed);
        assert_says(listed.output, "\nzap\t");
    }
}

TEST(each_template_adds_what_it_says_in_either_language) {
    assert_template_adds("rune", "play --mode range --mod zap --rune zap\n", "runes");
    assert_template_adds("monster", "play --mode survival --mod zap\n", "monsters");
    assert_template_adds("Mode", "play --mode zap --mod zap\n", "modes");
    assert_complained(RUN_GAME("mod", "new", "hat", "--template=hat"), 2,
                      "weapon rune monster mode");
}

TEST(a_bad_mod_command_says_what_it_takes) {
    assert_complained(RUN_GAME("mod"), 2, "new, check");
    assert_complained(RUN_GAME("mod", "new"), 2, "DIR");
    assert_complained(RUN_GAME("mod", "new", "zap", "--lang", "perl"), 2, "perl");
    assert_complained(RUN_GAME("mod", "check", "zap", "--bots", "3"), 2, "--bots");
    assert_complained(RUN_GAME("list", "hats"), 2, "weapons");
    assert_complained(RUN_GAME("sim", "--rune", "peirce"), 2, "pierce");
}

static void assert_check_fails(const char *source, const char *message) {
    write_lua_mod("zap", source);
    const struct outcome checked = RUN_GAME("mod", "check", "zap");
    assert_int_equal(checked.status, 1);
    assert_says(checked.errors, message);
}

TEST(the_check_finds_a_mistake_in_a_weapon_or_a_rune) {
    assert_check_fails("\nrkt.on_hit(rkt.add_weapon{name = 'zap'}, function() error('ow') end)",
                       "zap/mod.lua:2");
    assert_check_fails("\nrkt.on_fire(rkt.add_rune{name = 'zap'}, function() error('ow') end)",
                       "zap/mod.lua:2");
}

TEST(the_check_finds_a_broken_budget) {
    assert_check_fails("rkt.on_die(rkt.add_weapon{name = 'zap', lifetime = 0.05}, function(death)\n"
                       "    rkt.spawn_child{parent = death.id}\n"
                       "end)",
                       "budget");
}

static void assert_lists(const char *what, const char *line_start) {
    struct outcome listed = RUN_GAME("list", what, "--mod", "zap");
    assert_succeeded(listed);
    assert_says(listed.output, line_start);
    for (const char *line = strtok(listed.output, "\n"); line; line = strtok(NULL, "\n")) {
        const char *tab = strchr(line, '\t');
        assert_true(tab && tab > line && tab[1] && !strchr(tab + 1, '\t'));
    }
}

TEST(each_line_of_a_list_is_a_name_a_tab_and_a_description) {
    write_lua_mod("zap", "-- Zaps things.\n"
                         "rkt.add_weapon{name = 'zap', description = 'One\\ttwo\\nthree'}\n"
                         "rkt.add_rune{name = 'zing', tags = 'elite;Rare, odd'}");
    assert_lists("weapons", "rocket\t");
    assert_lists("weapons", "zap\tOne two three\n");
    assert_lists("runes", "zing\tNo description (rare");
    assert_lists("monsters", "lich\t");
    assert_never_says(RUN_GAME("list", "monsters").output, "barrel");
    assert_lists("modes", "range\t");
    assert_lists("arenas", "crypt\tFour bridges");
    assert_lists("mods", "zap\tZaps things.");
}

TEST(the_players_arenas_are_listed_and_a_broken_one_says_why) {
    write_lua_mod("zap", "rkt.add_rune{name = 'zing'}");
    assert_succeeded(run(WORDS("mkdir", "-p", ".local/share/rocketmancer/arenas")));
    write_file(".local/share/rocketmancer/arenas/attic.tmx", "\n<map width='wide'/>");
    write_file(".local/share/rocketmancer/arenas/den.tmx",
               "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
               "<objectgroup><object type='spawn' x='8' y='8'/></objectgroup></map>");
    assert_lists("arenas", "attic.tmx:2: ");
    assert_lists("arenas", "den\tNo description (yours)\n");
    assert_complained(RUN_GAME("sim", "--arena", "dem"), 1, "did you mean \"den\"");
}

TEST(every_example_is_listed_and_passes_its_check) {
    const struct outcome listed = RUN_GAME("list", "mods");
    setenv("ROCKETMANCER_INCLUDE", ASSETS "/../include", 1);
    setenv("CPATH", ASSETS "/../include", 1);
    glob_t sources = {0};
    glob(ASSETS "/mods/*/mod.{lua,c}", GLOB_BRACE, NULL, &sources);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        const bool is_c = strcmp(strrchr(sources.gl_pathv[i], '.'), ".c") == 0;
        const char *folder = dirname(sources.gl_pathv[i]);
        const char *name = strrchr(folder, '/') + 1;
        assert_says(listed.output, name);
        assert_succeeded(run(WORDS("cp", "-R", folder, name)));
        if (is_c) {
            assert_succeeded(run(WORDS("make", "-B", "-C", name)));
        }
        assert_succeeded(RUN_GAME("mod", "check", name));
    }
    globfree(&sources);
}

TEST(mod_check_meets_the_monsters_of_later_waves) {
    write_lua_mod("late", "rkt.on_die(rkt.find_kind('lich'), function(id) rkt.hael(id, 5) end)");
    const struct outcome outcome = RUN_GAME("mod", "check", "late");
    assert_int_equal(outcome.status, 1);
    assert_says(outcome.errors, "late/mod.lua:1: rkt has no \"hael\"");
}

TEST(mod_check_meets_a_mods_monster_however_late_it_comes) {
    assert_check_fails("local ogre = rkt.add_kind{name = 'ogre', layer = 'monster', health = 5,\n"
                       "                          walks = true, wave = {first = 40}}\n"
                       "rkt.on_spawn(ogre, function() error('ow') end)",
                       "zap/mod.lua:3");
}

TEST(mod_check_plays_a_mods_mode_to_its_end) {
    assert_check_fails("rkt.on_stage(rkt.add_mode{name = 'zap', time_limit = 12}, function()\n"
                       "    assert(rkt.this_match().stage ~= 'over')\n"
                       "end)",
                       "zap/mod.lua:2");
}

TEST(mod_check_names_the_callbacks_that_never_ran_and_warns_once) {
    write_lua_mod("idle", "rkt.on_tick(rkt.find_kind('wizard'), function(id) rkt.level(id) end)\n"
                          "rkt.on_die(rkt.add_kind{name = 'ghost'}, print)");
    const struct outcome outcome = RUN_GAME("mod", "check", "idle");
    assert_complained(outcome, 0, "idle/mod.lua:1: warning: level is always 0");
    assert_says(outcome.output, "never ran: idle/mod.lua:2: on_die of ghost\n");
    assert_never_says(outcome.output, "on_tick");
}

TEST(mod_check_warns_of_a_tag_that_is_nearly_one_that_the_game_uses) {
    write_lua_mod("cellar", "rkt.add_arena{name = 'pantry', tags = 'Crypt, figth cosy'}\n"
                            "rkt.add_kind{name = 'slime', tags = 'libary threat:7'}\n"
                            "rkt.add_kind{name = 'ooze', tags = 'LIBRARY threat:7 slimy'}");
    const struct outcome outcome = RUN_GAME("mod", "check", "cellar");
    assert_int_equal(outcome.status, 0);
    assert_says(outcome.errors, "pantry has the tag \"figth\"");
    assert_says(outcome.errors, "did you mean \"fight\"?");
    assert_says(outcome.errors, "did you mean \"library\"?");
    assert_never_says(outcome.errors, "ooze");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_new_lua_mod_fires_and_passes_its_check),
        IN_SCRATCH(a_new_lua_mod_tells_the_editor_where_the_annotations_are),
        IN_SCRATCH(a_new_c_mod_fires_once_it_is_built),
        IN_SCRATCH(an_installed_game_gives_its_own_headers_wherever_it_is),
        IN_SCRATCH(a_folder_may_be_spelled_in_many_ways),
        IN_SCRATCH(mod_new_never_overwrites),
        IN_SCRATCH(mod_new_refuses_a_name_that_is_bad_or_taken),
        IN_SCRATCH(a_new_mod_may_take_the_name_of_a_built_in),
        IN_SCRATCH(each_template_adds_what_it_says_in_either_language),
        IN_SCRATCH(a_bad_mod_command_says_what_it_takes),
        IN_SCRATCH(the_check_finds_a_mistake_in_a_weapon_or_a_rune),
        IN_SCRATCH(the_check_finds_a_broken_budget),
        IN_SCRATCH(each_line_of_a_list_is_a_name_a_tab_and_a_description),
        IN_SCRATCH(the_players_arenas_are_listed_and_a_broken_one_says_why),
        IN_SCRATCH(every_example_is_listed_and_passes_its_check),
        IN_SCRATCH(mod_check_meets_the_monsters_of_later_waves),
        IN_SCRATCH(mod_check_meets_a_mods_monster_however_late_it_comes),
        IN_SCRATCH(mod_check_plays_a_mods_mode_to_its_end),
        IN_SCRATCH(mod_check_warns_of_a_tag_that_is_nearly_one_that_the_game_uses),
        IN_SCRATCH(mod_check_names_the_callbacks_that_never_ran_and_warns_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
