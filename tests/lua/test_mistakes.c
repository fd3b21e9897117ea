/* What a modder is told, and what becomes of the match. */
#include <string.h>

#include "trial.h"

TEST(a_mistake_has_a_mod_a_file_and_a_line) {
    assert_mistake("local a = 1\n"
                   "local = 2",
                   "mod trial: mod.lua:2: <name> expected");
    assert_mistake("local a\n"
                   "local b = a.b",
                   "mod trial: mod.lua:2: attempt to index");
    assert_mistake("local a\n"
                   "error({})",
                   "mod trial: mod.lua:2: error() was given");
    assert_mistake("local a\n"
                   "error('bare', 0)",
                   "mod trial: mod.lua:2: bare");
    assert_mistake("rkt.add_kind{name = 'rocket'}\n"
                   "rkt.add_weapon{name = 'rocket'}",
                   "mod trial: mod.lua:2: the name \"rocket\" is taken");
    assert_mistake("local a\n"
                   "rkt.after(left, 0, rkt.length)",
                   "mod trial: mod.lua:2: argument 1");
}

TEST(a_misspelling_is_offered_the_nearest_name) {
    assert_mistake("rkt.add_weapon{name = 'a', damge = 1}",
                   "no field \"damge\"; did you mean \"damage\"?");
    assert_mistake("rkt.on_hti()", "rkt has no \"on_hti\"; did you mean \"on_hit\"?");
    assert_mistake("prnit(1)", "did you mean \"print\"?");
    assert_mistake("local speed = 1 print(sped)", "did you mean \"speed\"?");
    assert_mistake("math.flor(1)", "did you mean \"floor\"?");
    assert_mistake("rkt.add_kind{name = 'a', pose = 'flatt'}", "did you mean \"flat\"?");
    assert_mistake("rkt.listen('shot-wizzard', 'begin', print)", "did you mean \"shot-wizard\"?");
    assert_mistake("count = 0 rkt.watch_ticks(function() cuont = 1 end)",
                   "did you mean \"count\"?");
    assert_mistake(DART "rkt.on_hit(dart, function(hit) print(hit.traget) end)",
                   "did you mean \"target\"?");
}

TEST(a_global_that_was_assigned_may_hold_nil) {
    assert_prints("target = nil rkt.after(left, 0, function() print(target) target = 1 end)",
                  "nil;");
}

TEST(a_wrong_type_is_named) {
    assert_mistake("rkt.add_weapon{name = 'a', damage = '5'}",
                   "\"damage\" must be a number, not \"5\"");
    assert_mistake("rkt.add_weapon{name = 'a', ammo = 1.5}", "\"ammo\" must be a whole number");
    assert_mistake("rkt.add_weapon{name = 'a', pierces = 1}", "must be true or false");
    assert_mistake("rkt.add_weapon{'a'}", "go by name");
    assert_mistake("rkt.on_hit('rocket', print)", "argument 1 of on_hit must be a kind");
    assert_mistake("rkt.health(rkt.xy(1, 2))", "must be an entity's id, not a vector");
    assert_mistake("rkt.push(left, {1, 2})", "must be a vector");
    assert_mistake("rkt.after(left, 1)", "must be a function, not nil");
}

TEST(nan_and_infinity_never_reach_the_game) {
    assert_mistake("rkt.heal(left, 0 / 0)", "not NaN");
    assert_mistake("rkt.teleport(left, {x = math.huge, y = 0})", "not inf");
    assert_mistake("rkt.push(left, rkt.xy(1e8, 0) * 1e8)", "between -1e8 and 1e8");
    assert_mistake(DART "rkt.on_hit(dart, function(hit) hit.damage = 0 / 0 end)", "not NaN");
}

TEST(a_read_only_field_cannot_be_written) {
    assert_mistake(DART "rkt.on_hit(dart, function(hit) hit.target = left end)",
                   "hit.target is read-only");
    assert_mistake(DART "rkt.on_damaged(dart, function(harm) harm.amount = 0 end)",
                   "read-only in this callback");
    assert_mistake(DART "rkt.on_hit(dart, function(hit) hit.direction.x = 0 end)",
                   "assign a whole new one");
}

TEST(an_event_cannot_be_used_after_its_callback) {
    assert_mistake(DART "rkt.on_hit(dart, function(hit)\n"
                        "  rkt.after(right, 0, function() print(hit.damage) end)\n"
                        "end)",
                   "mod.lua:2: this event is over");
}

TEST(only_the_faulty_callback_is_switched_off) {
    struct trial *trial =
        trial_open("local ticks = 0\n"
                   "rkt.watch_ticks(function() print('faulty') error('oops') end)\n"
                   "rkt.watch_ticks(function() ticks = ticks + 1 print(ticks) end)");
    trial_play(trial, 3);
    trial_expect_mistake(trial, "mod.lua:2: oops");
    assert_string_equal(trial->printed.text, "faulty;1;2;3;");
    trial_close(trial);
}

TEST(an_error_in_an_inner_callback_spares_the_outer) {
    struct trial *trial =
        trial_open("rkt.on_damaged(rkt.find_kind('wizard'), function() while true do end end)\n"
                   "rkt.after(left, 0, function()\n"
                   "  print(rkt.damage{source = left, target = right, amount = 5})\n"
                   "end)");
    trial_play(trial, 2);
    trial_expect_mistake(trial, "mod.lua:1: a callback ran for more than");
    assert_string_equal(trial->printed.text, "5.0;");
    trial_close(trial);
}

TEST(damage_inside_damaged_meets_the_budget) {
    assert_mistake(
        "rkt.on_damaged(rkt.find_kind('wizard'), function()\n"
        "  rkt.damage{source = left, target = right, amount = 1}\n"
        "end)\n"
        "rkt.after(left, 0, function() rkt.damage{source = left, target = right, amount = 1} end)",
        "mod trial: mod.lua:2: over its budget");
}

TEST(a_file_from_windows_loads_like_any_other) {
    const char *source = "\xEF\xBB\xBFprint(1)\r\n\r\nerror('third') -- no newline";
    struct trial *trial = trial_open_bytes(source, strlen(source));
    trial_expect_mistake(trial, "mod.lua:3: third");
    assert_string_equal(trial->printed.text, "1;");
    trial_close(trial);
    trial_close(trial_open_bytes("", 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_has_a_mod_a_file_and_a_line),
        cmocka_unit_test(a_misspelling_is_offered_the_nearest_name),
        cmocka_unit_test(a_global_that_was_assigned_may_hold_nil),
        cmocka_unit_test(a_wrong_type_is_named),
        cmocka_unit_test(nan_and_infinity_never_reach_the_game),
        cmocka_unit_test(a_read_only_field_cannot_be_written),
        cmocka_unit_test(an_event_cannot_be_used_after_its_callback),
        cmocka_unit_test(only_the_faulty_callback_is_switched_off),
        cmocka_unit_test(an_error_in_an_inner_callback_spares_the_outer),
        cmocka_unit_test(damage_inside_damaged_meets_the_budget),
        cmocka_unit_test(a_file_from_windows_loads_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
