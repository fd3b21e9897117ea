/* Which mods load, which are refused, and what a mod can't reach. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "modding.h"
#include "scratch.h"

#define LUA_ZAP "-- Zaps.\nrkt.add_weapon{name = 'zap'}"
#define C_ZAP "void rkt_mod_init(rkt_mod *m) { rkt_add_weapon(m, &(rkt_weapon_def){\"zap\"}); }"

static struct outcome load_zap(void) {
    return RUN_GAME("sim", "--ticks=1", "--mod", "zap");
}

static struct outcome weapons(void) {
    return RUN_GAME("list", "weapons");
}

TEST(what_is_no_mod_is_refused_by_name) {
    assert_complained(load_zap(), 1, "zap: there is no such folder");
    assert_int_equal(mkdir("zap", 0700), 0);
    assert_complained(load_zap(), 1, "zap: there is no mod.lua or mod.c");
    write_lua_mod("zap", "\n\nthis is not Lua");
    assert_complained(load_zap(), 1, "zap/mod.lua:3");
    assert_complained(RUN_GAME("sim", "--mod", "zap/mod.lua"), 1, "a mod is a folder");
}

TEST(several_mods_load_unless_their_folders_have_one_name) {
    write_lua_mod("zap", LUA_ZAP);
    write_lua_mod("zing", "rkt.add_rune{name = 'zing'}");
    write_lua_mod("other/zap", "-- Nothing.");
    write_c_mod("twin", C_ZAP);
    assert_succeeded(RUN_GAME("sim", "--ticks=200", "--mod=zap", "--mod=zing", "--mod=./zap/",
                              "--weapon=zap", "--rune=zing", "--rune=pierce"));
    assert_complained(RUN_GAME("sim", "--mod=zap", "--mod=other/zap"), 1, "the same name");
    const struct outcome both = RUN_GAME("list", "weapons", "--mod=zap", "--mod=twin");
    assert_succeeded(both);
    assert_says(both.output, "\nzap\t");
    assert_says(both.output, "/zap\t"); /* the other one, by its mod's name */
}

TEST(an_example_is_found_by_its_name) {
    copy_assets("copy");
    setenv("ROCKETMANCER_ASSETS", "copy", 1);
    write_lua_mod("copy/mods/zap", LUA_ZAP);
    assert_succeeded(load_zap());
    assert_string_equal(RUN_GAME("list", "mods").output, "zap\tZaps. (Lua, example)\n");
    assert_complained(RUN_GAME("sim", "--mod", "zip"), 1, "did you mean \"zap\"");
}

TEST(an_unfit_library_is_refused_by_name) {
    write_c_mod("zap", "int nothing;");
    assert_complained(load_zap(), 1, "zap/mod.so: it has no function rkt_mod_init");
    write_c_mod("zap", "void rkt_fly(void); void rkt_mod_init(rkt_mod *m) { rkt_fly(); }");
    assert_complained(load_zap(), 1, "zap/mod.so: undefined symbol: rkt_fly");
    write_c_mod("zap", C_ZAP);
    size_t size = 0;
    free(read_file("zap/mod.so", &size));
    for (off_t left = (off_t)size - 1; left > 0; left /= 4) {
        assert_int_equal(truncate("zap/mod.so", left), 0);
        assert_complained(load_zap(), 1, "zap/mod.so: it is half written");
    }
    assert_int_equal(truncate("zap/mod.so", (off_t)size), 0);
    assert_complained(load_zap(), 1, "zap/mod.so: it is half written");
}

TEST(a_library_for_a_newer_api_is_refused_even_if_it_calls_what_we_lack) {
    assert_int_equal(mkdir("zap", 0700), 0);
    write_file("zap/mod.c", "const int rkt_mod_api_version = 99;\n"
                            "void rkt_fly(void);\n"
                            "void rkt_mod_init(void *mod) { CALL; }");
    const char *const calls[] = {"-DCALL=", "-DCALL=rkt_fly()"};
    for (int i = 0; i < 2; i++) {
        assert_succeeded(
            run(WORDS("cc", calls[i], "-shared", "-fPIC", "-ozap/mod.so", "zap/mod.c")));
        assert_complained(load_zap(), 1, "zap/mod.so: it was built for a newer API, version 99");
    }
}

TEST(a_mod_can_be_written_in_cpp) {
    if (run(WORDS("sh", "-c", "command -v c++")).status != 0) {
        skip();
    }
    assert_int_equal(mkdir("zap", 0700), 0);
    write_file("zap/mod.cpp", "#include <rocketmancer/mod.h>\n"
                              "void rkt_mod_init(rkt_mod *mod) { rkt_find_kind(mod, \"barel\"); }");
    assert_succeeded(
        run(WORDS("c++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                  ("-I" ASSETS "/../include"), "-shared", "-fPIC", "-ozap/mod.so", "zap/mod.cpp")));
    assert_complained(load_zap(), 1, "zap/mod.cpp:2: unknown kind");
}

TEST(a_library_loads_with_no_temporary_folder) {
    write_c_mod("zap", C_ZAP);
    setenv("TMPDIR", "/no/such/folder", 1);
    const struct outcome loaded = load_zap();
    unsetenv("TMPDIR");
    assert_succeeded(loaded);
    assert_string_equal(run(WORDS("ls", "-A", "zap")).output, "mod.c\nmod.so\n");
}

/* The linker adds any that a system library asks for, as PulseAudio does for main, and Lua for
 * our pow. */
TEST(the_program_exports_the_public_functions_and_no_others) {
    static const char COMPARE[] =
        "echo '#include <rocketmancer/mod.h>' |"
        "  gcc -I\"$1/../include\" -xc -fsyntax-only -aux-info declared - &&"
        "grep -o 'extern [^(]*rkt_[a-z0-9_]* (' declared | grep -o 'rkt_[a-z0-9_]* ($' |"
        "  tr -d ' (' | grep -vx rkt_mod_init | sort >public && test -s public &&"
        "nm -D --defined-only \"$0\" | awk '$2 == \"T\" && $3 !~ /^(_|main$|pow$)/ { print $3 }' | "
        "sort "
        "|"
        "  diff public - >&2";
    assert_succeeded(run(WORDS("sh", "-c", COMPARE, PROGRAM, ASSETS)));
}

TEST(art_comes_from_the_mod_or_the_game_and_a_slip_gets_the_nearest_name) {
    copy_asset("sprites/rocket.png", "zap/sprites/zigzag.png");
    copy_asset("sounds/knock.wav", "zap/sounds/zing.wav");
    write_lua_mod("zap",
                  "rkt.add_weapon{name='zap', sprite='zigzag', sound='zing', icon='icon-hat'}");
    assert_succeeded(RUN_GAME("play", "--ticks=1", "--mod", "zap"));
    write_lua_mod("zap", "rkt.add_sprite('zigzog')");
    assert_complained(load_zap(), 1, "did you mean \"zigzag\"");
    write_lua_mod("zap", "rkt.add_sound('explosoin')");
    assert_complained(load_zap(), 1, "did you mean \"explosion\"");
}

TEST(art_cannot_come_from_outside_the_folder) {
    copy_asset("sprites/rocket.png", "zap-private/bolt.png");
    copy_asset("sprites/rocket.png", "zap/sprites/inside.png");
    write_lua_mod("zap", "rkt.add_sprite('../../zap-private/bolt')");
    assert_complained(load_zap(), 1, "is a path");
    write_lua_mod("zap", "rkt.add_sprite('bolt')");
    assert_int_equal(symlink("../../zap-private/bolt.png", "zap/sprites/bolt.png"), 0);
    assert_complained(load_zap(), 1, "a link leads out");
    assert_int_equal(rename("zap/sprites", "zap/old"), 0);
    assert_int_equal(symlink("../zap-private", "zap/sprites"), 0);
    assert_complained(load_zap(), 1, "a link leads out");
}

static void claim_a_huge_width(const char *png) {
    FILE *file = fopen(png, "r+b");
    assert_int_equal(fseek(file, 17, SEEK_SET), 0);
    fputc(1, file);
    fclose(file);
}

TEST(unfit_art_is_refused_with_no_display_or_sound) {
    setenv("SDL_VIDEODRIVER", "none", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    write_lua_mod("zap", "rkt.add_sound('zing') rkt.add_sprite('bolt')");
    copy_asset("sounds/knock.wav", "zap/sounds/zing.wav");
    copy_asset("sprites/crate.png", "zap/sprites/bolt.png");
    write_file("zap/sprites/bolt.json", "{\"frames\": 7}");
    assert_complained(load_zap(), 1, "doesn't divide into 7 frames");
    assert_int_equal(remove("zap/sprites/bolt.json"), 0);
    copy_asset("sprites/explosion.png", "zap/sprites/bolt.png");
    assert_int_equal(truncate("zap/sprites/bolt.png", 200), 0);
    assert_complained(load_zap(), 1, "bolt.png: the image is damaged");
    claim_a_huge_width("zap/sprites/bolt.png");
    assert_complained(load_zap(), 1, "at most 4096 a side");
    assert_int_equal(truncate("zap/sprites/bolt.png", 5 << 20), 0);
    assert_complained(load_zap(), 1, "larger than 4 MB");
    assert_int_equal(truncate("zap/sounds/zing.wav", 500), 0);
    assert_complained(RUN_GAME("mod", "check", "zap"), 1, "zing.wav: the sound is damaged");
}

TEST(a_players_mod_loads_only_while_it_is_enabled) {
    write_lua_mod(PLAYERS_MODS "/zap", LUA_ZAP);
    assert_never_says(weapons().output, "zap\t");
    assert_says(RUN_GAME("list", "mods").output, "zap\tZaps. (Lua, disabled)");
    assert_succeeded(load_zap());
    assert_complained(RUN_GAME("mod", "enable", "zip"), 1, "did you mean \"zap\"");
    assert_succeeded(RUN_GAME("mod", "enable", "zap"));
    assert_says(weapons().output, "zap\t");
    assert_says(RUN_GAME("list", "mods").output, "zap\tZaps. (Lua, enabled)");
    assert_succeeded(load_zap());
    assert_succeeded(RUN_GAME("mod", "disable", "zap"));
    assert_never_says(weapons().output, "zap\t");
}

TEST(listing_mods_runs_none_of_them) {
    write_lua_mod(PLAYERS_MODS "/zap", "rkt.print('running')");
    assert_succeeded(RUN_GAME("mod", "enable", "zap"));
    assert_succeeded(RUN_GAME("list", "mods"));
    assert_complained(weapons(), 0, "zap: running");
}

TEST(an_enabled_lua_mod_cannot_turn_into_native_code) {
    write_lua_mod(PLAYERS_MODS "/zap", LUA_ZAP);
    assert_succeeded(RUN_GAME("mod", "enable", "zap"));
    write_c_mod(PLAYERS_MODS "/zap", C_ZAP);
    assert_int_equal(remove(PLAYERS_MODS "/zap/mod.lua"), 0);
    assert_complained(weapons(), 0, "has become a C mod");
    assert_succeeded(RUN_GAME("mod", "enable", "zap"));
    assert_says(weapons().output, "zap\t");
}

TEST(a_broken_enabled_mod_is_only_a_warning) {
    write_lua_mod(PLAYERS_MODS "/zap", "this is not Lua");
    assert_succeeded(RUN_GAME("mod", "enable", "zap"));
    assert_complained(RUN_GAME("play", "--ticks=2"), 0, "warning: playing without zap");
    assert_int_equal(rename(PLAYERS_MODS "/zap", "gone"), 0);
    assert_complained(RUN_GAME("sim", "--ticks=2"), 0, "warning: playing without zap");
    assert_succeeded(RUN_GAME("mod", "disable", "zap"));
    assert_succeeded(RUN_GAME("sim", "--ticks=2"));
}

TEST(a_missing_or_unwritable_home_is_harmless) {
    setenv("HOME", "/dev/null", 1);
    assert_succeeded(RUN_GAME("sim", "--ticks=1"));
    unsetenv("HOME");
    assert_succeeded(RUN_GAME("sim", "--ticks=1"));
    assert_succeeded(RUN_GAME("list", "mods"));
    assert_complained(RUN_GAME("mod", "enable", "zap"), 1, "no home");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(what_is_no_mod_is_refused_by_name),
        IN_SCRATCH(several_mods_load_unless_their_folders_have_one_name),
        IN_SCRATCH(an_example_is_found_by_its_name),
        IN_SCRATCH(an_unfit_library_is_refused_by_name),
        IN_SCRATCH(a_library_for_a_newer_api_is_refused_even_if_it_calls_what_we_lack),
        IN_SCRATCH(a_mod_can_be_written_in_cpp),
        IN_SCRATCH(a_library_loads_with_no_temporary_folder),
        IN_SCRATCH(the_program_exports_the_public_functions_and_no_others),
        IN_SCRATCH(art_comes_from_the_mod_or_the_game_and_a_slip_gets_the_nearest_name),
        IN_SCRATCH(art_cannot_come_from_outside_the_folder),
        IN_SCRATCH(unfit_art_is_refused_with_no_display_or_sound),
        IN_SCRATCH(a_players_mod_loads_only_while_it_is_enabled),
        IN_SCRATCH(listing_mods_runs_none_of_them),
        IN_SCRATCH(an_enabled_lua_mod_cannot_turn_into_native_code),
        IN_SCRATCH(a_broken_enabled_mod_is_only_a_warning),
        IN_SCRATCH(a_missing_or_unwritable_home_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
