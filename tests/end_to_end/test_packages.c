/* Mods as they are shared: zips, mod.json and its dependencies, and a C mod's last words. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "modding.h"
#include "scratch.h"
#include "text.h"

#define HELLO "rkt.print('hello')"

static struct outcome load(const char *mod) {
    return RUN_GAME("list", "modes", "--mod", mod);
}

static void assert_greets(struct outcome outcome, const char *greetings) {
    assert_string_equal(outcome.errors, greetings);
    assert_int_equal(outcome.status, 0);
}

static void write_package(const char *folder, const char *manifest) {
    write_lua_mod(folder, HELLO);
    write_file(line_of("%s/mod.json", folder).text, manifest);
}

/* Writes over the bytes that lie that far after the last place where `mark` is. */
static void patch(const char *path, const char *mark, size_t offset, const char *bytes) {
    size_t size = 0;
    char *data = read_file(path, &size);
    size_t at = size - strlen(mark);
    while (memcmp(data + at, mark, strlen(mark)) != 0) {
        assert_true(at-- > 0);
    }
    free(data);
    FILE *file = fopen(path, "r+b");
    fseek(file, (long)(at + offset), SEEK_SET);
    fputs(bytes, file);
    fclose(file);
}

TEST(a_zip_loads_however_it_was_made) {
    write_zip("plain.zip", WORDS("mod.lua", HELLO, "examples/mod.lua", "error('no')"));
    write_zip("forge.zip", WORDS("x-main/", "", "x-main/mod.lua", HELLO, "x-main/mod.json",
                                 "{\"name\": \"forge\"}", "README.md", ""));
    write_zip("mac (1).zip", WORDS("__MACOSX/mac/._mod.lua", "x", "__MACOSX/mod.lua", "x",
                                   "mac/.DS_Store", "x", "mac/mod.lua", HELLO));
    write_zip("W.ZIP", WORDS(".\\win\\Mod.Lua", HELLO, ".\\win\\MOD.JSON", "{\"Name\": \"w\"}"));
    assert_greets(RUN_GAME("list", "modes", "--mod=plain.zip", "--mod=forge.zip",
                           "--mod=mac (1).zip", "--mod=W.ZIP"),
                  "plain: hello\nforge: hello\nmac: hello\nw: hello\n");
}

TEST(a_zip_among_the_players_mods_is_listed_and_enabled_by_name) {
    write_lua_mod(PLAYERS_MODS "/other", HELLO);
    const char *code = "-- Cold.\n" HELLO;
    write_zip(PLAYERS_MODS "/frost-main.zip",
              WORDS("mod.lua", code, "mod.json", "{\"name\": \"frost\", \"version\": \"1.2.0\"}"));
    write_file(PLAYERS_MODS "/cut.zip", "PK");
    assert_succeeded(RUN_GAME("mod", "enable", "frost"));
    const struct outcome listed = RUN_GAME("list", "mods");
    assert_says(listed.output, "frost\tCold. (1.2.0, Lua, enabled)");
    assert_says(listed.output, "cut.zip: a mod is a folder or a zip, and this is no whole zip");
    assert_greets(RUN_GAME("list", "modes"), "frost: hello\n");
    assert_succeeded(RUN_GAME("mod", "disable", "frost-main"));
    assert_greets(RUN_GAME("list", "modes"), "");
    assert_complained(RUN_GAME("sim", "--trace=" PLAYERS_MODS "/cut.zip"), 2, "which is a mod");
}

TEST(an_unfit_zip_is_refused_with_its_cause) {
    write_zip("a.zip", WORDS("a/mod.so", "x", "a/mod.c", ""));
    assert_complained(load("a.zip"), 1, "native code never loads from a zip");
    write_zip("a.zip", WORDS("a/mod.lua", HELLO, "b/mod.lua", HELLO));
    assert_complained(load("a.zip"), 1, "a zip holds one mod, but this has a/mod.lua and b/mod");
    write_zip("a.zip", WORDS("mod.lua", HELLO, "../up.lua", ""));
    assert_complained(load("a.zip"), 1, "\"../up.lua\" leads out of the zip");
    write_zip("a.zip", WORDS("mod.lua", HELLO, "art\\..\\..\\up.lua", ""));
    assert_complained(load("a.zip"), 1, "\"art/../../up.lua\" leads out of the zip");
    write_zip("a.zip", WORDS("mod.lua", HELLO, "C:\\up.lua", ""));
    assert_complained(load("a.zip"), 1, "\"C:/up.lua\" leads out of the zip");
    write_zip("a.zip", WORDS("a/mod.dll", "x"));
    assert_complained(load("a.zip"), 1, "native code never loads from a zip");
    write_zip("a.zip", WORDS("mod.lua", HELLO));
    patch("a.zip", "hello", 0, "j");
    assert_complained(load("a.zip"), 1, "a.zip/mod.lua: the zip is damaged");
}

TEST(a_zip_is_held_to_its_limits_and_to_the_sizes_that_it_claims) {
    enum {
        SIZE_IN_DIRECTORY = 24,
        ENTRIES = 4097
    };
    write_zip("a.zip", WORDS("mod.lua", HELLO));
    patch("a.zip", "PK\1\2", SIZE_IN_DIRECTORY, "\1");
    assert_complained(load("a.zip"), 1, "a.zip/mod.lua: the zip is damaged");
    patch("a.zip", "PK\1\2", SIZE_IN_DIRECTORY, "\1\1\1\x10");
    assert_complained(load("a.zip"), 1, "at most 128 MB");

    static struct line names[ENTRIES];
    static const char *entries[2 * ENTRIES + 1];
    for (size_t i = 0; i < ENTRIES; i++) {
        names[i] = line_of("%zu", i);
        entries[2 * i] = entries[2 * i + 1] = names[i].text;
    }
    write_zip("a.zip", entries);
    assert_complained(load("a.zip"), 1, "at most 4096 entries");
}

TEST(a_packed_mod_keeps_its_name_and_art_and_leaves_out_what_is_private) {
    write_lua_mod("zap", "rkt.add_kind{name = 'zap', sprite = 'own'}");
    copy_asset("sprites/rocket.png", "zap/sprites/own.png");
    write_file("zap/.secret", "x");
    write_file("zap/mod.so", "x");
    write_file("zap/out.zip", "an earlier one");
    const struct outcome packed = RUN_GAME("mod", "pack", "zap", "--out", "zap/out.zip");
    assert_succeeded(packed);
    assert_says(packed.output, "Packed 3 files into zap/out.zip");
    const struct outcome listed = RUN_GAME("list", "mods", "--mod", "zap/out.zip");
    assert_succeeded(listed);
    assert_says(listed.output, "zap\t");
}

TEST(a_mod_that_cannot_be_packed_leaves_the_earlier_zip) {
    write_file("a.zip", "earlier");
    write_lua_mod("zap", "this is not Lua");
    assert_complained(RUN_GAME("mod", "pack", "zap"), 2, "needs --out ZIP");
    assert_complained(RUN_GAME("mod", "pack", "zap", "--out=a.zip"), 1, "zap/mod.lua:1");
    assert_int_equal(symlink("../a.zip", "zap/notes.txt"), 0);
    assert_complained(RUN_GAME("mod", "pack", "zap", "--out=b.zip"), 1, "a link leads out");
    assert_int_equal(rename("zap/mod.lua", "zap/mod.c"), 0);
    assert_complained(RUN_GAME("mod", "pack", "zap", "--out=a.zip"), 1, "is a C mod");
    char *kept = read_file("a.zip", NULL);
    assert_string_equal(kept, "earlier");
    free(kept);
    assert_int_not_equal(access("b.zip", F_OK), 0);
}

TEST(a_mod_that_is_too_deep_loads_or_is_pointed_out) {
    write_lua_mod("download/frost", HELLO);
    write_lua_mod("download/__MACOSX", "x");
    assert_greets(load("download"), "frost: hello\n");
    write_lua_mod("download/fire", HELLO);
    assert_complained(load("download"), 1, "it holds several mods");
    write_lua_mod("native/boom", "");
    assert_int_equal(rename("native/boom/mod.lua", "native/boom/mod.so"), 0);
    assert_complained(load("native"), 1, "a folder too deep, at native/boom");
}

TEST(mods_load_after_those_that_they_name) {
    write_package("a", "{\"depends\": [\"Base\"], \"optional\": [\"extras\", \"absent\"]}");
    write_package("b",
                  "\xEF\xBB\xBF{\r\n \"name\": \"base\", \"optional\": \"a\", \"by\": 1\r\n}\r\n");
    write_package("extras", "{}");
    assert_greets(RUN_GAME("list", "modes", "--mod=a", "--mod=b", "--mod=extras"),
                  "extras: hello\nbase: hello\na: hello\n");

    write_package(PLAYERS_MODS "/base", "{}");
    assert_succeeded(RUN_GAME("mod", "enable", "base"));
    assert_greets(load("a"), "base: hello\na: hello\n");
}

TEST(a_missing_or_broken_dependency_and_a_circle_are_named) {
    write_package("a", "{\"depends\": [\"b\"]}");
    assert_complained(load("a"), 1, "mod a: it needs the mod \"b\", which is missing");
    write_package("b", "{\"depends\": [\"c\"]}");
    write_package("c", "{\"depends\": [\"b\"]}");
    assert_complained(RUN_GAME("sim", "--mod=a", "--mod=b", "--mod=c"), 1,
                      "mod b: its dependencies go round in a circle: b needs c, which needs b");
    write_package("b", "{}");
    write_lua_mod("b", "this is not Lua");
    assert_complained(RUN_GAME("sim", "--mod=a", "--mod=b"), 1, "b/mod.lua:1");
}

TEST(a_mistake_in_mod_json_is_named) {
    static const char *const CASES[][2] = {
        {"{\n\"name\": \"a\",\n}", "a/mod.json:3: this isn't JSON"},
        {"{\"name\": \"../a\"}", "can't be empty, begin with a dot or hold a slash"},
        {"{\"version\": 1.10}", "\"version\" takes text"},
        {"{\"depends\": [\"b >= 1\"]}", "with no version"},
        {"{\"dependencies\": [\"b\"]}", "listed under \"depends\""},
        {"{\"depends\": [], \"Depends\": []}", "is there twice"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_package("a", CASES[i][0]);
        assert_complained(load("a"), 1, CASES[i][1]);
    }
}

TEST(a_crash_in_a_c_mod_names_the_mod_and_the_callback) {
    setenv("ASAN_OPTIONS", "handle_segv=0", 1); /* so that the signal is what ends it */
    write_c_mod("boom",
                "#include <stdlib.h>\n"
                "static void bad(rkt_world *w, void *u) { *(volatile int *)u = 1; }\n"
                "static void born(rkt_world *w, rkt_id id, void *u) { bad(w, u); }\n"
                "void rkt_mod_init(rkt_mod *m) {\n"
                "    if (*getenv(\"WHEN\") == 'i') abort();\n"
                "    if (*getenv(\"WHEN\") == 't') rkt_later(rkt_mod_world(m), 0, bad, 0);\n"
                "    rkt_on_spawn(rkt_add_weapon(m, &(rkt_weapon_def){\"b\"}), born, 0);\n"
                "}");
    static const char *const CASES[][2] = {{"init", "mod boom: crashed in rkt_mod_init: an abort"},
                                           {"timer", "mod boom: crashed in a timer: a bad pointer"},
                                           {"spawn", ": crashed in on_spawn of b: a bad pointer"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        setenv("WHEN", CASES[i][0], 1);
        const struct outcome outcome = RUN_GAME("sim", "--mod=boom", "--weapon=b", "--ticks=900");
        assert_says(outcome.errors, CASES[i][1]);
        assert_int_equal(outcome.status, -1);
    }
    unsetenv("ASAN_OPTIONS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_zip_loads_however_it_was_made),
        IN_SCRATCH(a_zip_among_the_players_mods_is_listed_and_enabled_by_name),
        IN_SCRATCH(an_unfit_zip_is_refused_with_its_cause),
        IN_SCRATCH(a_zip_is_held_to_its_limits_and_to_the_sizes_that_it_claims),
        IN_SCRATCH(a_packed_mod_keeps_its_name_and_art_and_leaves_out_what_is_private),
        IN_SCRATCH(a_mod_that_cannot_be_packed_leaves_the_earlier_zip),
        IN_SCRATCH(a_mod_that_is_too_deep_loads_or_is_pointed_out),
        IN_SCRATCH(mods_load_after_those_that_they_name),
        IN_SCRATCH(a_missing_or_broken_dependency_and_a_circle_are_named),
        IN_SCRATCH(a_mistake_in_mod_json_is_named),
        IN_SCRATCH(a_crash_in_a_c_mod_names_the_mod_and_the_callback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
