/* What a Lua mod can do. */
#include "script.h"
#include "trial.h"

TEST(a_hit_can_be_read_and_changed) {
    assert_prints(DART
                  "rkt.on_hit(dart, function(hit)\n"
                  "  print(hit.target == right, hit.from_blast, hit.touch.normal, hit.damage)\n"
                  "  hit.damage = hit.damage * 3\n"
                  "  hit.direction = {x = 0, y = 1}\n"
                  "end)\n"
                  "rkt.after(right, 0.9, function(id) print(rkt.health(id)) end)",
                  "true false (-1, 0) 10.0;70.0;");
}

TEST(a_shot_hears_of_each_part_of_its_life) {
    assert_prints(
        DART "rkt.on_fire(dart, function(volley) print(volley.weapon, volley.count) end)\n"
             "rkt.on_spawn(dart, function(id) rkt.state(id).ticks = 0 end)\n"
             "rkt.on_tick(dart, function(id) rkt.state(id).ticks = 1 end)\n"
             "rkt.on_modify_damage(dart, function(harm) harm.amount = 7 end)\n"
             "rkt.on_damaged(dart, function(harm) print(harm.amount, harm.cause) end)\n"
             "rkt.on_die(dart, function(death) print(death.kind, rkt.state(death.id).ticks) end)",
        "dart 1;7.0 impact;dart 1;");
}

TEST(a_shot_can_bounce_off_a_wall) {
    assert_prints(DART "rkt.on_fire(dart, function(volley) volley.angle = -rkt.PI / 2 end)\n"
                       "rkt.on_wall(dart, function(wall)\n"
                       "  wall.spent = false\n"
                       "  wall.velocity = rkt.reflect(rkt.velocity(wall.id), wall.normal)\n"
                       "  rkt.after(wall.id, 0.1, function(id) print(rkt.velocity(id).y) end)\n"
                       "end)",
                  "240.0;");
}

TEST(a_mod_can_define_an_event_and_listen_to_it) {
    assert_prints(DART
                  "rkt.add_kind{name = 'net', layer = 'hazard', size = 16}\n"
                  "rkt.add_event('shot-net', 'shot', 'hazard')\n"
                  "rkt.after(left, 0, function()\n"
                  "  rkt.spawn_child{parent = left, kind = 'net', position = rkt.xy(150, 100)}\n"
                  "end)\n"
                  "rkt.listen('shot-net', 'begin', function(c) rkt.kill(c.a, 'netted', c.b) end)\n"
                  "rkt.on_touch(dart, 'end', function(c) print(c.name, c.phase, c.reason) end)\n"
                  "rkt.on_die(dart, function(death) print(death.cause) end)",
                  "netted;shot-net end died;");
}

TEST(an_injected_callback_keeps_its_upvalues) {
    assert_prints(
        "for i = 1, 2 do\n"
        "  rkt.inject_on_die(right, function(death) print(i, death.cause, death.killer) end)\n"
        "end\n"
        "rkt.cancel(rkt.inject_on_die(right, error))\n"
        "rkt.after(left, 0, function() rkt.kill(right, 'doom') end)",
        "1 doom nil;2 doom nil;");
}

TEST(a_callback_can_cancel_itself) {
    assert_prints("local token\n"
                  "token = rkt.watch_ticks(function()\n"
                  "  rkt.cancel(token)\n"
                  "  rkt.cancel(token)\n"
                  "  print('once')\n"
                  "end)",
                  "once;");
}

TEST(queries_give_ids_or_nil) {
    assert_prints(
        "assert(rkt.nearest{from = left} == right)\n"
        "assert(rkt.nearest{from = left, layers = {'prop', 'monster'}} == nil)\n"
        "assert(#rkt.find{from = left, radius = 50} == 0 and rkt.find{from = left}[1] == right)\n"
        "assert(rkt.raycast({from = left}, 0).id == right)\n"
        "local ray = rkt.raycast({from = left}, rkt.PI)\n"
        "print(ray.id, ray.wall, rkt.layer_of(left), rkt.kind_name(left))",
        "nil true wizard wizard;");
}

TEST(a_stale_or_missing_id_is_harmless) {
    assert_prints("for _, id in ipairs{0, -1, 12345678901, math.maxinteger} do\n"
                  "  rkt.push(id, rkt.xy(1, 1))\n"
                  "  rkt.state(id).mark = true\n"
                  "  assert(not rkt.state(id).mark and not rkt.after(id, 1, error))\n"
                  "  assert(not rkt.inject_on_die(id, error) and not rkt.kill(id, 'doom'))\n"
                  "end\n"
                  "print(rkt.alive(nil), rkt.position(nil), rkt.owner(nil))",
                  "false (0, 0) nil;");
}

TEST(vectors_have_operators) {
    assert_prints("local v = rkt.xy(3, 4)\n"
                  "print(v + v, v - {x = 1, y = 1}, 2 * v, v * 2 == v + v, -v / 2, rkt.length(v))\n"
                  "v.x = 0\n"
                  "local box = rkt.box_around(v, rkt.xy(1, 1))\n"
                  "print(box.max, rkt.box_overlaps(box, {min = v, max = v * 2}))",
                  "(6, 8) (2, 3) (6, 8) true (-1.5, -2) 5.0;(1, 5) true;");
}

TEST(an_outer_event_stays_valid_while_callbacks_nest) {
    assert_prints(DART "local outer\n"
                       "rkt.on_hit(dart, function(hit)\n"
                       "  outer = hit\n"
                       "  rkt.damage{source = hit.shot, target = right, amount = 1}\n"
                       "  print(hit.damage)\n"
                       "end)\n"
                       "rkt.on_damaged(dart, function(harm)\n"
                       "  if harm.amount == 1 then outer.damage = 5 end\n"
                       "end)",
                  "5.0;");
}

TEST(a_long_match_does_not_grow_memory) {
    struct trial *trial = trial_open("rkt.add_kind{name = 'mote', lifetime = 0.1}\n"
                                     "rkt.watch_ticks(function()\n"
                                     "  local id = rkt.spawn_child{parent = left, kind = 'mote'}\n"
                                     "  rkt.state(id).name = 'mote ' .. id\n"
                                     "  rkt.after(id, 0, function() end)\n"
                                     "  rkt.after(id, 100, function() end)\n"
                                     "  rkt.inject_on_die(id, function() end)\n"
                                     "  rkt.cancel(rkt.watch_spawns(function() end))\n"
                                     "  if id % 2 == 0 then rkt.remove(id) end\n"
                                     "end)");
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        trial_play(trial, 3000);
        lua_gc(trial->script->lua, LUA_GCCOLLECT);
        bytes[i] = trial->script->caps.bytes;
    }
    assert_in_range(bytes[1], 0, bytes[0] + 4096);
    trial_close(trial);
}

TEST(boxes_can_be_swept_and_compared) {
    assert_prints("local function at(x) return rkt.box_around(rkt.xy(x, 0), rkt.xy(1, 1)) end\n"
                  "print(rkt.box_sweep(at(0), rkt.xy(8, 0), at(6)).time)\n"
                  "print(rkt.box_sweep(at(0), rkt.xy(2, 0), at(6)))\n"
                  "print(rkt.box_touch(at(0), at(1.5)).depth)",
                  "0.5;nil;0.5;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_can_be_read_and_changed),
        cmocka_unit_test(a_shot_hears_of_each_part_of_its_life),
        cmocka_unit_test(a_shot_can_bounce_off_a_wall),
        cmocka_unit_test(a_mod_can_define_an_event_and_listen_to_it),
        cmocka_unit_test(an_injected_callback_keeps_its_upvalues),
        cmocka_unit_test(a_callback_can_cancel_itself),
        cmocka_unit_test(queries_give_ids_or_nil),
        cmocka_unit_test(a_stale_or_missing_id_is_harmless),
        cmocka_unit_test(vectors_have_operators),
        cmocka_unit_test(an_outer_event_stays_valid_while_callbacks_nest),
        cmocka_unit_test(a_long_match_does_not_grow_memory),
        cmocka_unit_test(boxes_can_be_swept_and_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
