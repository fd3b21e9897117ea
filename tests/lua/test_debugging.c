/* What helps a modder to find a fault: stack traces, and `print`. */
#include <string.h>

#include "trial.h"

static void assert_whole_mistake(const char *source, const char *message) {
    struct trial *trial = trial_open(source);
    trial_play(trial, 5);
    assert_string_equal(trial->mistakes.text, message);
    trial_expect_mistake(trial, "");
    trial_close(trial);
}

TEST(an_error_in_a_callback_has_a_stack_trace_under_its_first_line) {
    assert_whole_mistake("local function inner() error('two\\n    lines') end\n"
                         "local function outer() inner() end\n"
                         "rkt.after(left, 0, function()\n"
                         "  outer()\n"
                         "end)",
                         "mod trial: mod.lua:1: two     lines (that callback is off until the mod "
                         "reloads)\n"
                         "    mod.lua:1: in inner\n"
                         "    mod.lua:2: in outer\n"
                         "    mod.lua:4: in the function from line 3\n");
}

TEST(a_mistake_that_the_engine_finds_has_one_too) {
    assert_mistake("local function find() rkt.find_kind('nothing-like-it') end\n"
                   "find()",
                   "\n    mod.lua:1: in find\n    mod.lua:2: at the top of the file");
}

TEST(a_trace_is_left_out_if_it_adds_nothing_and_cut_if_it_is_long) {
    assert_whole_mistake("error('alone')", "mod trial: mod.lua:1: alone");
    assert_mistake("local function again() again() end again()", "in again\n    ...");
}

TEST(a_file_in_utf16_is_named_as_such) {
    static const char *const FILES[] = {"\xFF\xFE-\0", "\xFE\xFF\0x", "x\0=\0", "\0x\0="};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        struct trial *trial = trial_open_bytes(FILES[i], 4);
        trial_expect_mistake(trial, "mod.lua:1: the file is saved as UTF-16; save it as UTF-8");
        trial_close(trial);
    }
}

TEST(print_shows_the_list_and_then_the_sorted_keys) {
    assert_prints("print('t', {1, 'two', z = {y = true}, a = print, [9] = 0.5, ['a b'] = 1})",
                  "t {1, \"two\", [9] = 0.5, a = function, [\"a b\"] = 1, z = {y = true}};");
    assert_prints("print({setmetatable({}, {__tostring = function() return 'mine' end})})",
                  "{mine};");
}

TEST(print_survives_cycles_depth_and_size) {
    assert_prints("local t, u = {}, {} t.me = t t.a = u t.b = u print(t)",
                  "{a = {}, b = {}, me = <cycle>};");
    assert_prints("print({{{{{1}}}}}, {[{}] = 1, a = 1})", "{{{{{...}}}}} {a = 1, ...};");
    assert_prints("local t = {7} for i = 1, 5000 do t['k' .. i] = i end print(t)", "{7, ...};");
    struct trial *trial = trial_open("local t = {} for i = 1, 100000 do t[i] = i end\n"
                                     "rkt.after(left, 0, function() print(t) end)");
    trial_play(trial, 5);
    assert_non_null(strstr(trial->printed.text, ", ...};"));
    trial_close(trial);
}

TEST(print_shows_the_fields_of_an_event) {
    struct trial *trial = trial_open(DART "rkt.on_hit(dart, print)");
    trial_play(trial, 60);
    assert_non_null(strstr(trial->printed.text, ", target = "));
    trial_close(trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_in_a_callback_has_a_stack_trace_under_its_first_line),
        cmocka_unit_test(a_mistake_that_the_engine_finds_has_one_too),
        cmocka_unit_test(a_trace_is_left_out_if_it_adds_nothing_and_cut_if_it_is_long),
        cmocka_unit_test(a_file_in_utf16_is_named_as_such),
        cmocka_unit_test(print_shows_the_list_and_then_the_sorted_keys),
        cmocka_unit_test(print_survives_cycles_depth_and_size),
        cmocka_unit_test(print_shows_the_fields_of_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
