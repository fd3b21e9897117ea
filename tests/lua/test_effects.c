/* No call does nothing in silence: it has its effect, or the mod is warned and plays on. */
#include <string.h>

#include "trial.h"

/* The statements run in the next tick, so that they are in a callback. */
#define SOON(statements) "rkt.after(left, 0, function() " statements " end) "
#define LATER(statements) "rkt.after(left, 0.5, function() " statements " end) "

/* The statement is on the second line, and is run in every tick. */
static void assert_warns(const char *statement, const char *part) {
    struct problem source;
    problem_set(&source,
                "rkt.add_kind{name = 'rock', layer = 'prop'} local runs, rock = 0 "
                "rkt.watch_ticks(function() "
                "rock = rock or rkt.spawn_child{parent = left, kind = 'rock'}\n%s\n"
                "runs = runs + 1 if runs == 3 then print('still on') end end)",
                statement);
    struct trial *trial = trial_open(source.text);
    trial_play(trial, 5);
    assert_non_null(strstr(trial->printed.text, "still on"));
    const char *warning = strstr(trial->mistakes.text, "mod.lua:2: warning: ");
    assert_non_null(warning);
    assert_null(strstr(warning + strlen("mod.lua:2: warning: "), "warning"));
    trial_expect_mistake(trial, part);
    trial_close(trial);
}

TEST(an_action_that_can_have_no_effect_is_warned_of_once_with_its_line) {
    assert_warns("rkt.blast{radius = 9}", "needs a source or a position");
    assert_warns("rkt.spawn_child{kind = 'rock'}", "needs a parent");
    assert_warns("rkt.strike{target = left}", "needs a source and a target");
    assert_warns("rkt.damage{amount = 1}", "needs a target");
    assert_warns("rkt.damage{target = left, amount = -1}", "zero or more");
    assert_warns("rkt.damage{target = rock, amount = 1}", "has no health");
    assert_warns("rkt.heal(rock, 1)", "has no health");
    assert_warns("rkt.push(rock, rkt.xy(1, 0))", "stands firm");
    assert_warns("rkt.position(rkt.players()[1])", "see wizard_of");
    assert_warns("rkt.push(left, rkt.xy(1e7, 0))", "within 100000");
    assert_warns("rkt.set_lifetime(left, 1)", "not for wizards");
    assert_warns("rkt.set_lifetime(rock, -1)", "below zero");
    assert_warns("rkt.set_owner(left, right)", "not for wizards");
    assert_warns("rkt.set_owner(rock, nil)", "whose side");
    assert_warns("rkt.effect{glow = 1}", "needs a position");
    assert_warns("rkt.effect{position = rkt.xy(9, 9)}", "a sprite, a sound or a glow");
    assert_warns("rkt.nearest{}", "neither from nor position");
    assert_warns("rkt.level(left)", "outside a rune");
    assert_warns("rkt.add_sound('')", "needs a name");
}

TEST(a_useless_field_or_callback_is_warned_of_and_the_mod_loads) {
    assert_mistake("rkt.add_kind{name = 'a', cooldown = 1}", "they are for weapons");
    assert_mistake("rkt.add_kind{name = 'a', layer = 'monster', damage = 1}", "only a shot hits");
    assert_mistake("rkt.add_weapon{name = 'a', layer = 'prop'}", "always shot");
    assert_mistake("rkt.add_weapon{name = 'a', cooldown = 0}", "gets the default");
    assert_mistake("rkt.on_wall(rkt.find_kind('wizard'), print)", "mod.lua:1: warning: on_wall");
    assert_mistake("rkt.on_fire(rkt.add_kind{name = 'a'}, print)", "will never run");
}

TEST(a_useless_change_to_an_event_is_warned_of_at_its_callbacks_line) {
    assert_mistake(DART "\nrkt.on_fire(dart, function(volley) volley.count = 65 end)",
                   "mod.lua:2: warning: a volley has at most 64");
    assert_mistake(DART "rkt.on_fire(dart, function(volley) volley.angle = -1.6 end)\n"
                        "rkt.on_wall(dart, function(wall) wall.velocity = rkt.xy(5, 5) end)",
                   "mod.lua:2: warning: a wall's velocity does nothing");
}

TEST(a_ninth_status_and_a_flood_of_lines_are_told_at_the_time) {
    assert_mistake("for i = 1, 9 do rkt.add_status{name = 's' .. i} end " SOON(
                       "for i = 1, 9 do rkt.apply_status(left, 's' .. i, 1) end"),
                   "has 8 statuses already, so \"s9\" is left off");
    assert_mistake(SOON("for i = 1, 17 do print() end"), "only 16 printed lines");
}

TEST(small_amounts_of_damage_and_healing_add_up) {
    assert_prints(SOON("local a, b, c = 0, 0, 0 for i = 1, 60 do "
                       "a = a + rkt.damage{target = right, amount = 25 / 60} "
                       "b = b + rkt.damage{target = right, amount = 35 / 60} end "
                       "local low = rkt.health(right) "
                       "for i = 1, 100 do c = c + rkt.heal(right, 0.1) end "
                       "print(a, b, low, c, rkt.health(right))"),
                  "25.0 35.0 40.0 10.0 50.0;");
}

TEST(zero_means_zero_for_a_speed_a_power_and_a_radius) {
    assert_prints(DART "local still = rkt.add_weapon{name = 'still', speed = 0} " SOON(
                      "local a = rkt.spawn_child{parent = left, kind = 'dart', speed = 0} "
                      "local b = rkt.spawn_child{parent = left, kind = 'still'} "
                      "print(rkt.velocity(a).x, rkt.velocity(b).x, "
                      "rkt.nearest{from = left, radius = 0})"),
                  "0.0 0.0 nil;");
    assert_prints("rkt.add_weapon{name = 'dart', damage = 10} " SOON("rkt.fire(left, 'dart', 0)")
                      LATER("print(rkt.health(right))"),
                  "100.0;");
}

TEST(a_status_sets_the_pace_of_what_flies_too) {
    assert_prints("rkt.add_kind{name = 'bat', layer = 'monster', speed = 50} "
                  "rkt.add_status{name = 'stun', speed = 0} local bat " SOON(
                      "bat = rkt.spawn_child{parent = left, kind = 'bat'} "
                      "rkt.apply_status(bat, 'stun', 9)")
                      LATER("print(rkt.position(bat) == rkt.position(left))"),
                  "true;");
}

TEST(a_blast_and_a_child_need_no_source) {
    assert_prints(
        "rkt.add_kind{name = 'rock'} " SOON(
            "rkt.blast{position = rkt.position(right), radius = 9, damage = 20} "
            "print(rkt.kind_name(rkt.spawn_child{kind = 'rock', position = rkt.xy(9, 9)}))")
            LATER("print(rkt.health(right))"),
        "rock;80.0;");
}

TEST(the_wizard_and_its_statuses_hear_of_its_volleys_and_hits) {
    assert_prints("local rage = rkt.add_status{name = 'rage'} "
                  "for _, kind in ipairs{rkt.find_kind('wizard'), rage} do "
                  "rkt.on_fire(kind, function(volley) volley.power = volley.power * 2 end) "
                  "rkt.on_hit(kind, function(hit) hit.damage = hit.damage + 1 end) end "
                  "rkt.on_spawn(rage, function(id) print(id == left) end) " SOON(
                      "rkt.apply_status(left, 'rage', 9) rkt.apply_status(left, 'rage', 9)")
                      DART LATER("print(rkt.health(right))"),
                  "true;52.0;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_that_can_have_no_effect_is_warned_of_once_with_its_line),
        cmocka_unit_test(a_useless_field_or_callback_is_warned_of_and_the_mod_loads),
        cmocka_unit_test(a_useless_change_to_an_event_is_warned_of_at_its_callbacks_line),
        cmocka_unit_test(a_ninth_status_and_a_flood_of_lines_are_told_at_the_time),
        cmocka_unit_test(small_amounts_of_damage_and_healing_add_up),
        cmocka_unit_test(zero_means_zero_for_a_speed_a_power_and_a_radius),
        cmocka_unit_test(a_status_sets_the_pace_of_what_flies_too),
        cmocka_unit_test(a_blast_and_a_child_need_no_source),
        cmocka_unit_test(the_wizard_and_its_statuses_hear_of_its_volleys_and_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
