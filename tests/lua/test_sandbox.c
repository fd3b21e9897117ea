/* A stranger's mod can't reach the machine, hang the game, or make a match unrepeatable. */
#include <string.h>

#include "maths.h"
#include "trial.h"

static const char TOO_SLOW[] = "ran for more than";
static const char WITHHELD[] = "not available to mods";

TEST(the_globals_are_only_those_allowed) {
    assert_prints(
        "local names = {}\n"
        "for name in pairs(_G) do names[#names + 1] = name end\n"
        "print(table.concat(names, ' '))",
        "_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal rawget "
        "rawlen rawset require rkt select setmetatable string table tonumber tostring type;");
    assert_mistake("io.open('mod.lua')", WITHHELD);
    assert_mistake("string = nil; ('').dump(print)", WITHHELD);
    assert_prints("print(getmetatable(''), getmetatable(rkt.xy(0, 0)), getmetatable(_G))",
                  "false false false;");
}

/* glibc's pow and ours differ in about one of these in five hundred. */
TEST(powers_are_the_games_own) {
    long long sum = 0;
    for (int i = 1; i <= 6000; i++) {
        sum += (long long)(maths_pow(1 + i / 7001.0, i / 6007.0) * 0x1p52) % 4096;
    }
    assert_prints("local sum = 0\n"
                  "for i = 1, 6000 do\n"
                  "    sum = sum + math.floor((1 + i / 7001) ^ (i / 6007) * 2 ^ 52) % 4096\n"
                  "end\n"
                  "print(sum)",
                  line_of("%lld;", sum).text);
}

TEST(the_math_library_takes_what_luas_own_does) {
    assert_prints("print(10 ^ 3, 2 ^ -1, math.log(8, 2), math.log(1000, 10), math.log(math.exp(2)),"
                  "      math.deg(math.atan(1)), math.deg(math.atan(1, -1)), math.cos('0'),"
                  "      math.sin(1), math.tan(1), math.asin(1), math.acos(-1))",
                  "1000.0 0.5 3.0 3.0 2.0 45.0 135.0 1.0 0.8414709848079 1.5574077246549 "
                  "1.5707963267949 3.1415926535898;");
    assert_mistake("math.sin()", "bad argument #1 to 'sin' (number expected, got no value)");
}

TEST(bytecode_is_refused) {
    struct trial *trial = trial_open_bytes("\x1BLuaT", 5);
    trial_expect_mistake(trial, "attempt to load a binary chunk");
    trial_close(trial);
}

TEST(an_endless_loop_is_stopped) {
    assert_mistake("local a\n"
                   "while true do end",
                   "mod.lua:2: loading ran for more than");
    assert_mistake("rkt.watch_ticks(function() while true do end end)",
                   "a callback ran for more than");
    assert_mistake("local function f() return f() end f()", TOO_SLOW);
    assert_mistake("local function f() f() end f()", "mod.lua:1:");
}

TEST(pcall_cannot_outlast_a_cap) {
    assert_mistake("while true do pcall(function() while true do end end) end", TOO_SLOW);
    assert_mistake("while true do pcall(table.move, {}, 1, 1e15, 1) end", TOO_SLOW);
    assert_mistake("xpcall(error, function() while true do end end)", WITHHELD);
    assert_prints("print(pcall(error, 'ordinary'))", "false ordinary;");
}

TEST(many_callbacks_share_one_budget_a_tick) {
    assert_mistake("for _ = 1, 100 do\n"
                   "  rkt.after(left, 0, function() for _ = 1, 100000 do end end)\n"
                   "end",
                   "instructions in one tick");
    assert_prints("rkt.watch_ticks(function() for _ = 1, 100000 do end end)", "");
}

TEST(dangerous_metamethods_never_run) {
    assert_mistake("setmetatable({}, {__gc = print})", WITHHELD);
    assert_mistake("setmetatable({}, {__len = print})", WITHHELD);
    assert_mistake("local meta = {}\n"
                   "local object = setmetatable({}, meta)\n"
                   "getmetatable(object).__close = function() while true do end end\n"
                   "local closing <close> = object",
                   "non-closable");
    assert_prints("local meta = {__index = {answer = 42}}\n"
                  "local object = setmetatable({}, meta)\n"
                  "meta.__len = function() return 1e15 end\n"
                  "table.insert(object, 1, 'a')\n"
                  "print(#object, object.answer, getmetatable(object) == meta)",
                  "1 42 true;");
}

TEST(library_functions_pay_for_their_loops) {
    assert_mistake("string.rep('', 1e15)", TOO_SLOW);
    assert_mistake("table.move({}, 1, 1e15, 1)", TOO_SLOW);
    assert_mistake("table.unpack({}, math.mininteger, math.maxinteger)", TOO_SLOW);
    assert_mistake("table.concat(setmetatable({}, {__index = type}), '', 1, 1e15)", TOO_SLOW);
    assert_mistake("local sparse = {}\n"
                   "for i = 50, 0, -1 do sparse[1 << i] = true end\n"
                   "while true do table.insert(sparse, 1, true) end",
                   TOO_SLOW);
}

TEST(there_are_no_patterns) {
    assert_mistake("('a'):rep(99):find(('a*'):rep(99) .. 'b')", WITHHELD);
    assert_mistake("('a'):gsub('a', 'b')", WITHHELD);
    assert_prints("print(('a.b'):find('.', 1, true), ('abc'):find('bc'))", "2 2 3;");
}

TEST(strings_and_memory_are_capped) {
    assert_mistake("local s = 'a'\n"
                   "while true do s = s .. s end",
                   "mod.lua:2: a string is longer than");
    assert_mistake("('a'):rep(1e9)", "a string is longer than");
    assert_mistake("local hoard, s = {}, ('a'):rep(9000)\n"
                   "for i = 1, 1e9 do hoard[i] = s .. i end",
                   "mod.lua:2: the mod holds more than 16 MiB");
    assert_prints("local s = ('a'):rep(9000)\n"
                  "for i = 1, 10000 do local garbage = s .. i end",
                  "");
}

TEST(slow_instructions_meet_the_clock) {
    assert_mistake("local a = ('\\0'):rep(16000)\n"
                   "while a <= a do end",
                   "mod.lua:2: the mod held up one tick");
}

TEST(a_mod_cannot_use_up_the_names_of_the_world) {
    assert_mistake("for i = 1, 5000 do rkt.kill(nil, 'cause' .. i) end", "at most 64 causes");
}

TEST(a_mod_cannot_cancel_the_callbacks_of_others) {
    assert_mistake("rkt.cancel(1)", "must be a token");
}

TEST(a_definition_can_be_emptied_while_it_is_in_use) {
    assert_prints("local def = {source = left, target = right, amount = 1, cause = ('x'):rep(50)}\n"
                  "rkt.on_modify_damage(rkt.find_kind('wizard'), function()\n"
                  "  def.cause = nil\n"
                  "  for _ = 1, 20000 do local garbage = {} end\n"
                  "end)\n"
                  "rkt.on_damaged(rkt.find_kind('wizard'), function(harm) print(#harm.cause) end)\n"
                  "rkt.after(left, 0, function() rkt.damage(def) end)",
                  "50;");
}

TEST(orders_and_texts_are_the_same_on_every_run) {
    assert_prints("local t = {z = 1, a = 2, [10] = 3, [2] = 4, [true] = 5}\n"
                  "for key in pairs(t) do t.a = nil print(key) end\n"
                  "print(next(t, 10), next(t, 'z'), next({}))",
                  "true;2;10;z;z nil nil;");
    assert_prints("local list = {}\n"
                  "for i = 1, 301 do list[i] = i end\n"
                  "table.sort(list, function(a, b) return a % 3 < b % 3 end)\n"
                  "for i = 2, 100 do assert(list[i] == 3 * i and list[i + 100] == 3 * i - 2) end",
                  "");
    assert_prints("print({}, tostring(print), ('%s'):format({}))", "{} function table;");
    assert_mistake("('%5p'):format('')", WITHHELD);
    assert_mistake("pairs{[{}] = 1}", "keys have an order only if");
}

TEST(math_random_draws_on_the_world) {
    struct trial *with_math =
        trial_open("print(math.random(), math.random(6), math.random(-2, 2))");
    struct trial *with_rkt = trial_open("local r, floor = rkt.random, math.floor\n"
                                        "print(r(), floor(r() * 6) + 1, floor(r() * 5) - 2)");
    assert_string_equal(with_math->printed.text, with_rkt->printed.text);
    trial_close(with_math);
    trial_close(with_rkt);
}

TEST(the_game_survives_any_action_on_any_entity) {
    struct trial *trial = trial_open(
        "local ids = {left, right}\n"
        "rkt.watch_spawns(function(id) ids[math.min(#ids + 1, math.random(50))] = id end)\n"
        "rkt.add_weapon{name = 'dart', damage = 1}\n"
        "rkt.add_status{name = 'hex', speed = 4}\n"
        "local function any(list) return list[math.random(#list)] end\n"
        "local function n() return any{0, 1, 5, 100, 500, -1, 1e-30, 1e8, -1e8} end\n"
        "local function v() return rkt.xy(n(), n()) end\n"
        "local function id() return any(ids) end\n"
        "local deeds = {\n"
        "  function() rkt.remove(id()) end,\n"
        "  function() rkt.kill(id(), 'doom', id()) end,\n"
        "  function() rkt.teleport(id(), v()) end,\n"
        "  function() rkt.move(id(), v()) end,\n"
        "  function() rkt.set_velocity(id(), v()) end,\n"
        "  function() rkt.set_facing(id(), n()) end,\n"
        "  function() rkt.push(id(), v()) end,\n"
        "  function() rkt.heal(id(), n()) end,\n"
        "  function() rkt.set_owner(id(), id()) end,\n"
        "  function() rkt.set_lifetime(id(), n()) end,\n"
        "  function() rkt.fire(id(), 'dart', n()) end,\n"
        "  function() rkt.apply_status(id(), 'hex', n(), id()) end,\n"
        "  function() rkt.damage{source = id(), target = id(), amount = n()} end,\n"
        "  function() rkt.strike{source = id(), target = id(), damage = n(), knockback = n()} "
        "end,\n"
        "  function() rkt.blast{source = id(), radius = n(), damage = n(), position = v()} end,\n"
        "  function() rkt.spawn_child{parent = id(), position = v(), speed = n(), power = n()} "
        "end,\n"
        "  function() rkt.raycast({from = id(), position = v(), radius = n()}, n()) end,\n"
        "  function() rkt.find{from = id(), position = v(), radius = n()} end,\n"
        "}\n"
        "local function act() any(deeds)() end\n"
        "rkt.watch_ticks(function()\n"
        "  for _, target in ipairs(ids) do rkt.after(target, 0, act) end\n"
        "  rkt.inject_on_die(id(), act)\n"
        "end)\n");
    assert_non_null(trial->mod);
    trial_play(trial, 20000);
    trial_expect_mistake(trial, "");
    trial_close(trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_globals_are_only_those_allowed),
        cmocka_unit_test(powers_are_the_games_own),
        cmocka_unit_test(the_math_library_takes_what_luas_own_does),
        cmocka_unit_test(bytecode_is_refused),
        cmocka_unit_test(an_endless_loop_is_stopped),
        cmocka_unit_test(pcall_cannot_outlast_a_cap),
        cmocka_unit_test(many_callbacks_share_one_budget_a_tick),
        cmocka_unit_test(dangerous_metamethods_never_run),
        cmocka_unit_test(library_functions_pay_for_their_loops),
        cmocka_unit_test(there_are_no_patterns),
        cmocka_unit_test(strings_and_memory_are_capped),
        cmocka_unit_test(slow_instructions_meet_the_clock),
        cmocka_unit_test(a_mod_cannot_use_up_the_names_of_the_world),
        cmocka_unit_test(a_mod_cannot_cancel_the_callbacks_of_others),
        cmocka_unit_test(a_definition_can_be_emptied_while_it_is_in_use),
        cmocka_unit_test(orders_and_texts_are_the_same_on_every_run),
        cmocka_unit_test(math_random_draws_on_the_world),
        cmocka_unit_test(the_game_survives_any_action_on_any_entity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
