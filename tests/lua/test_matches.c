/* What a Lua mod can do with players, modes, the HUD, monsters, arenas and the built-ins. */
#include <stdlib.h>

#include "script.h"
#include "trial.h"

#define MODE "local mode = rkt.add_mode{name = 'test', score_limit = 2} "
#define SOON(statements) "rkt.later(0, function() " statements " end) "

static void play_until_fight(struct trial *trial) {
    for (int i = 0; i < 600 && trial->match->phase != MATCH_PLAYING; i++) {
        trial_play(trial, 1);
    }
    assert_int_equal(trial->match->phase, MATCH_PLAYING);
}

TEST(players_come_as_a_list_and_nobody_is_nil) {
    assert_prints("local a, b = table.unpack(rkt.players())\n"
                  "assert(rkt.player_of(left) == a and rkt.wizard_of(b) == right)\n"
                  "print(#rkt.players(), rkt.player_name(b), rkt.team_of(a), rkt.leader())\n"
                  "print(rkt.player_of(nil), rkt.wizard_of(nil), rkt.are_allies(a, b))\n"
                  "rkt.add_score(right, 3)\n"
                  "print(rkt.leader() == b, rkt.score(b), rkt.carried(a, 'rocket') == rkt.ENDLESS)",
                  "2 right no_team nil;nil nil false;true 3 true;");
}

TEST(a_list_has_everything_however_long_it_is) {
    assert_prints("rkt.add_kind{name = 'mote', layer = 'pickup'} rkt.add_rune{name = 'rue'} " SOON(
                      "local last for i = 1, 1100 do "
                      "last = rkt.spawn_child{kind = 'mote', position = rkt.xy(9, 9)} end "
                      "local all = rkt.find_all{'pickup', 'wizard'} "
                      "print(#all, all[1] == left, all[#all] == last, #rkt.find_all{'prop'}) "
                      "print(table.concat(rkt.list('runes')), table.concat(rkt.list('weapons')))"),
                  "1102 true true 0;rue rocket;");
}

TEST(nowhere_is_nil) {
    assert_prints("print(rkt.find_space(rkt.xy(-500, -500)), rkt.find_space(rkt.xy(50, 50)))\n"
                  "print(rkt.find_object('spawn', 0), rkt.find_object('spawn', 3))\n"
                  "print(rkt.find_object('spawn', 2).position, rkt.ground_at(rkt.xy(-1, 0)))",
                  "nil (50, 50);nil nil;(200, 100) solid;");
}

TEST(redefining_changes_only_what_is_named_and_zero_means_zero) {
    assert_prints(
        "rkt.add_weapon{name = 'dart', damage = 9, knockback = 5, pierces = true}\n"
        "rkt.redefine('dart', {damage = 0, pierces = false, speed = 0, ammo = 77})\n" SOON(
            "local d = rkt.definition('dart') "
            "print(d.damage, d.pierces, d.speed, d.ammo, d.knockback, d.range, d.wave)"),
        "0.0 false 0.0 77 5.0 640.0 nil;");
}

TEST(a_wave_is_a_nested_table_that_can_be_overlaid_or_taken_away) {
    assert_prints(
        "for _, name in ipairs{'a', 'b'} do\n"
        "  rkt.add_kind{name = name, layer = 'monster', walks = true, health = 1,\n"
        "               wave = {first = 3, count = 2}}\n"
        "end\n"
        "rkt.redefine('a', {wave = {count = 5}}) rkt.redefine('b', {wave = false})\n" SOON(
            "local wave = rkt.definition('a').wave "
            "print(wave.first, wave.count, rkt.definition('b').wave)"),
        "3 5.0 nil;");
}

TEST(a_definition_can_start_a_new_weapon) {
    assert_prints("local def = rkt.definition('rocket')\n"
                  "def.name, def.damage = 'copy', 7\n"
                  "rkt.add_weapon(def) " SOON("print(rkt.definition('copy').damage)"),
                  "7.0;");
}

TEST(a_mistake_in_a_nested_table_is_named) {
    assert_mistake("rkt.add_kind{name = 'a', wave = {frist = 1}}", "did you mean \"first\"?");
    assert_mistake("rkt.add_kind{name = 'a', wave = 3}", "\"wave\" must be a table, not 3");
    assert_mistake("print(rkt.definition('rocket').damge)", "did you mean \"damage\"?");
    assert_mistake("rkt.redefine('rockit', {})", "did you mean \"rocket\"?");
    assert_mistake("rkt.offer({cards = {{titel = 'a'}}}, print)", "did you mean \"title\"?");
    assert_mistake("rkt.offer({cards = {{name = 'a'}, {}}}, print)", "card 2 has no name");
    assert_mistake("rkt.offer({cards = {{}, {}, {}, {}, {}}}, print)", "at most 4 cards");
    assert_mistake("rkt.offer({cards = {[2] = {}}}, print)", "\"cards[1]\" must be a table");
    assert_mistake("rkt.offer({cards = {name = 'a'}}, print)", "a table for each card");
    assert_mistake("rkt.offer{cards = {{name = 'a'}}}", "must be a function, not nil");
}

TEST(an_offer_calls_back_once_with_the_card) {
    assert_prints(SOON("rkt.offer({player = left, seconds = 0.2, "
                       "cards = {{name = 'hat', is_locked = true}, {name = 'boots'}}}, "
                       "function(c) print(rkt.player_name(c.player), c.card) end) "
                       "print(rkt.is_choosing(left))"),
                  "true;left boots;");
}

TEST(what_is_shown_reaches_the_scene) {
    struct trial *trial =
        trial_open(SOON("rkt.show{type = 'zone', position = rkt.xy(9, 8), radius = 7, value = 0.5, "
                        "to = right, text = '100%s', seconds = 1}"));
    trial_play(trial, 5);
    const struct hud_item *item = &trial->match->hud[0];
    assert_int_equal(trial->match->hud_count, 1);
    assert_int_equal(item->type, RKT_ZONE);
    assert_int_equal(item->to, 1);
    assert_string_equal(item->text, "100%s");
    assert_true(item->position.x == 9 && item->radius == 7 && item->value == 0.5F);
    trial_close(trial);
}

TEST(a_press_can_hold_back_a_shot_until_it_is_let_go) {
    struct trial *trial =
        trial_open("local rocket = rkt.find_kind('rocket')\n"
                   "rkt.on_press(rocket, function(press)\n"
                   "  press.fires, press.power = press.phase == 'end', 3\n"
                   "  if press.phase ~= 'stay' then print(press.button, press.phase) end\n"
                   "end)\n"
                   "rkt.on_fire(rocket, function(volley) print(volley.power) end)");
    game_command(trial->game, 0, (struct command){.fire = true});
    trial_play(trial, 30);
    game_command(trial->game, 0, (struct command){0});
    trial_play(trial, 2);
    assert_string_equal(trial->printed.text, "fire begin;fire end;3.0;");
    trial_close(trial);
}

TEST(a_players_state_outlasts_their_wizard) {
    struct trial *trial =
        trial_open("local wizard = rkt.find_kind('wizard')\n"
                   "rkt.on_spawn(wizard, function(id) print(rkt.player_state(id).hat) end)\n"
                   "rkt.on_leave(wizard, function(p) print('left', rkt.player_state(p).hat) end)\n"
                   "local player = rkt.player_of(left)\n"
                   "rkt.later(4, function() print(rkt.player_state(player).hat) end)\n"
                   "rkt.player_state(player).hat = 'tall' " SOON("rkt.kill(left)"));
    trial_play(trial, 180);
    game_remove_player(trial->game, 0);
    trial_play(trial, 120);
    assert_string_equal(trial->printed.text, "tall;left tall;nil;");
    trial_close(trial);
}

TEST(states_are_empty_from_the_first_callback_of_each_match) {
    struct trial *trial = trial_open_mode(
        MODE "local kept = rkt.match_state()\n"
             "rkt.on_join(mode, function(player)\n"
             "  kept.joins = (kept.joins or 0) + 1\n"
             "  print(kept.joins, rkt.player_state(player).seen, kept == rkt.match_state())\n"
             "  rkt.player_state(player).seen = true\n"
             "end)");
    play_until_fight(trial);
    game_rematch(trial->game);
    trial_play(trial, 2);
    assert_string_equal(trial->printed.text, "1 nil true;2 nil true;1 nil true;2 nil true;");
    trial_close(trial);
}

TEST(a_mode_scores_its_kills_and_has_a_winner) {
    struct trial *trial = trial_open_mode(
        MODE "rkt.on_kill(mode, function(kill) rkt.add_score(kill.killer, 2) end)\n"
             "rkt.on_stage(mode, function()\n"
             "  print(rkt.this_match().stage)\n"
             "  local a, b = table.unpack(rkt.find_all{'wizard'})\n"
             "  if rkt.this_match().stage == 'playing' then rkt.kill(a, 'doom', b) end\n"
             "end)");
    trial_play(trial, 300);
    assert_string_equal(trial->printed.text, "countdown;playing;over;");
    assert_int_equal(trial->match->winner, 1);
    trial_close(trial);
}

TEST(a_mode_that_never_returns_ends_its_match_with_its_line) {
    struct trial *trial =
        trial_open_mode(MODE "\nrkt.on_tick(mode, function() while true do end end)");
    trial_play(trial, 300);
    trial_expect_mistake(trial, "mod.lua:2: a callback ran for more than");
    assert_int_equal(trial->match->phase, MATCH_OVER);
    trial_close(trial);
}

TEST(an_object_can_be_read_after_its_arena_has_gone) {
    struct trial *trial = trial_open_mode(
        MODE "local kept rkt.on_object('market-stall', function(object) kept = object end)\n"
             "rkt.on_leave(mode, function()\n"
             "  print(kept.type, kept.name, kept.number, kept.target, kept.bounds.max)\n"
             "  print(#kept.outline, kept.outline[3], kept.properties.wares)\n"
             "  print(kept.properties.wares, kept.properties.price == nil)\n"
             "  rkt.warn_of_object(kept, 'shut')\n"
             "end)");
    arena_free(&trial->arena);
    trial->arena.terrain =
        (struct terrain){.width = 9, .height = 9, .tile_size = {16, 16}, .tiles = calloc(9, 9)};
    const struct arena_object spawn = {.type = SPAWN_CLASS, .position = {50, 50}};
    assert_true(arena_add_object(&trial->arena, spawn));
    assert_true(game_reload_arena(trial->game, false));
    game_remove_player(trial->game, 0);
    assert_string_equal(trial->printed.text,
                        "market-stall north 1 nil (80, 240);3 (60, 240) hats;hats true;");
    trial_expect_mistake(trial, "mod.lua:6: warning: warn_of_object: that object is not in");
    trial_close(trial);
}

TEST(timers_and_offers_that_never_run_do_not_grow_memory) {
    struct trial *trial = trial_open_mode(
        MODE "rkt.on_tick(mode, function()\n"
             "  rkt.later(0, function() end)\n"
             "  rkt.later(9999, function() end)\n"
             "  rkt.offer({player = rkt.players()[1], cards = {{name = 'a'}}}, function() end)\n"
             "  if rkt.tick() % 320 == 0 then rkt.begin_round() end\n"
             "end)");
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        trial_play(trial, 1280);
        lua_gc(trial->script->lua, LUA_GCCOLLECT);
        bytes[i] = trial->script->caps.bytes;
    }
    assert_in_range(bytes[1], 0, bytes[0] + 4096);
    trial_close(trial);
}

TEST(a_timer_survives_the_collector_for_as_long_as_it_waits) {
    struct trial *trial = trial_open("rkt.later(3, function() print('rung') end)");
    for (int i = 0; i < 20; i++) {
        trial_play(trial, 10);
        lua_gc(trial->script->lua, LUA_GCCOLLECT);
    }
    assert_string_equal(trial->printed.text, "rung;");
    trial_close(trial);
}

TEST(searches_and_copies_are_paid_for) {
    static const char *const CALLS[] = {"find_all{'wizard'}",     "find_object('spawn', 1)",
                                        "definition('rocket')",   "random_floor()",
                                        "safe_spawn_point(left)", "prey(left)"};
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        struct problem source;
        problem_set(&source, SOON("for i = 1, 2500 do rkt.%s end"), CALLS[i]);
        assert_mistake(source.text, "a callback ran for more than");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_come_as_a_list_and_nobody_is_nil),
        cmocka_unit_test(a_list_has_everything_however_long_it_is),
        cmocka_unit_test(nowhere_is_nil),
        cmocka_unit_test(redefining_changes_only_what_is_named_and_zero_means_zero),
        cmocka_unit_test(a_wave_is_a_nested_table_that_can_be_overlaid_or_taken_away),
        cmocka_unit_test(a_definition_can_start_a_new_weapon),
        cmocka_unit_test(a_mistake_in_a_nested_table_is_named),
        cmocka_unit_test(an_offer_calls_back_once_with_the_card),
        cmocka_unit_test(what_is_shown_reaches_the_scene),
        cmocka_unit_test(a_press_can_hold_back_a_shot_until_it_is_let_go),
        cmocka_unit_test(a_players_state_outlasts_their_wizard),
        cmocka_unit_test(states_are_empty_from_the_first_callback_of_each_match),
        cmocka_unit_test(a_mode_scores_its_kills_and_has_a_winner),
        cmocka_unit_test(a_mode_that_never_returns_ends_its_match_with_its_line),
        cmocka_unit_test(an_object_can_be_read_after_its_arena_has_gone),
        cmocka_unit_test(timers_and_offers_that_never_run_do_not_grow_memory),
        cmocka_unit_test(a_timer_survives_the_collector_for_as_long_as_it_waits),
        cmocka_unit_test(searches_and_copies_are_paid_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
