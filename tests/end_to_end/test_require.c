/* A Lua mod in several files. */
#include <sys/stat.h>

#include "modding.h"
#include "scratch.h"

static struct outcome run_with(const char *mod, const char *a_b) {
    write_lua_mod("zap", mod);
    mkdir("zap/a", 0700);
    write_file("zap/a/b.lua", a_b);
    return RUN_GAME("sim", "--ticks=3", "--bots=0", "--mod=zap");
}

TEST(a_file_runs_once_however_it_is_spelled) {
    const struct outcome outcome =
        run_with("runs = 0 local b = require 'a.b'\n"
                 "rkt.later(0, function() print(b, b == require 'a/b', runs) end)",
                 "\xEF\xBB\xBFruns = runs + 1\r\nreturn {...}\r\n");
    assert_string_equal(outcome.errors, "zap: {\"a.b\"} true 1\n");
}

TEST(an_error_has_the_file_and_line_that_it_is_in) {
    assert_complained(run_with("require 'a.b'", "\nlocal = 1"), 1, "zap/a/b.lua:2: <name>");
    assert_complained(run_with("require 'a.b'", "\xFF\xFE"), 1, "a/b.lua:1: the file is saved as");
    assert_string_equal(run_with("\nrequire 'a.b'", "\n\nerror('no')").errors,
                        "rocketmancer: mod zap: zap/a/b.lua:3: no\n"
                        "    a/b.lua:3: at the top of the file\n"
                        "    mod.lua:2: at the top of the file\n");
    assert_says(
        run_with("rkt.later(0, require 'a.b')", "return function()\nrkt.give(nil, 5) end").errors,
        "zap/a/b.lua:2: argument 2");
}

TEST(a_circle_is_named_but_a_caught_error_makes_none) {
    assert_says(run_with("require 'a.b'", "require 'mod'").errors,
                "in a circle: mod.lua -> a/b.lua -> mod.lua");
    assert_string_equal(
        run_with("pcall(require, 'a.b') print(pcall(require, 'a.b'))", "error('no')").errors,
        "zap: false a/b.lua:1: no\n");
}

TEST(only_the_mods_own_files_are_read_and_only_as_it_loads) {
    write_file("outside.lua", "return 1");
    assert_complained(run_with("require '../outside'", ""), 1, "a name such as \"a.b\"");
    assert_complained(run_with("require 'outside'", ""), 1, "mod.lua:1: can't require outside.lua");
    assert_complained(run_with("require 'a.b.lua'", ""), 1, "leave \".lua\" off");
    assert_says(run_with("rkt.later(0, function() require 'a.b' end)", "").errors,
                "a/b.lua wasn't required while the mod loaded");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_runs_once_however_it_is_spelled),
        IN_SCRATCH(an_error_has_the_file_and_line_that_it_is_in),
        IN_SCRATCH(a_circle_is_named_but_a_caught_error_makes_none),
        IN_SCRATCH(only_the_mods_own_files_are_read_and_only_as_it_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
