/* What each action of <rocketmancer/actions.h> does. */
#include <stdio.h>

#include "bout.h"

static rkt_id summon(struct bout *bout, int player, const char *kind, rkt_vec where) {
    return rkt_spawn_child(
        bout->world,
        &(rkt_child_def){.parent = wizard(bout, player), .kind = kind, .position = where});
}

static float hurt(struct bout *bout, int player, rkt_id target, float amount) {
    return rkt_damage(
        bout->world,
        &(rkt_damage_def){.source = wizard(bout, player), .target = target, .amount = amount});
}

BOUT_TEST(a_child_has_its_parents_kind_place_speed_and_owner_and_multiplies_its_power, "0.....D") {
    rkt_world *world = bout->world;
    const rkt_id parent = launch(bout, 0, add_dart(bout, 300), tile(2, 0), WEST);
    const rkt_id child =
        rkt_spawn_child(world, &(rkt_child_def){.parent = parent, .angle = WEST, .power = 2});
    const rkt_id grandchild = rkt_spawn_child(world, &(rkt_child_def){.parent = child, .power = 3});
    assert_string_equal(rkt_kind_name(world, grandchild), "dart");
    assert_true(rkt_position(world, grandchild).x == tile(2, 0).x);
    assert_float_equal(rkt_velocity(world, grandchild).x, 300, 0.01F);
    assert_int_equal(rkt_owner(world, grandchild), wizard(bout, 0));
    play(bout, 30);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 60);
}

static void leave_a_slime(const rkt_death *death, void *unused) {
    (void)unused;
    rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id, .kind = "slime"});
}

BOUT_TEST(the_child_of_a_slain_summons_stays_on_its_side_and_a_slain_wizards_is_the_killers,
          "0.....1") {
    const rkt_kind_def def = {.name = "slime", .layer = RKT_MONSTER, .health = 5};
    rkt_on_die(rkt_add_kind(game_mod(bout->game), &def), leave_a_slime, NULL);
    hurt(bout, 1, summon(bout, 0, "slime", tile(3, 0)), 5);
    play(bout, 1);
    assert_int_equal(rkt_owner(bout->world, first_alive(bout, "slime")), wizard(bout, 0));

    rkt_remove(bout->world, first_alive(bout, "slime"));
    rkt_inject_on_die(bout->world, wizard(bout, 0), leave_a_slime, NULL);
    slay(bout, 1, 0);
    assert_int_equal(rkt_owner(bout->world, first_alive(bout, "slime")), wizard(bout, 1));
}

static void leave_a_boulder(const rkt_death *death, void *angle) {
    rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id,
                                                   .kind = "boulder",
                                                   .angle = *(const float *)angle,
                                                   .speed = 300});
}

BOUT_TEST(a_big_child_of_a_shot_at_a_wall_can_leave_the_wall_but_not_pass_it, "D0...#.D") {
    float angle = EAST;
    rkt_weapon *dart = add_dart(bout, 300);
    rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "boulder", .size = 10, .damage = 5});
    rkt_on_die(dart, leave_a_boulder, &angle);
    launch(bout, 0, dart, tile(2, 0), EAST);
    play(bout, 60);
    assert_int_equal(bout->cues[CUE_DAMAGE], 0);
    angle = WEST;
    launch(bout, 0, dart, tile(2, 0), EAST);
    play(bout, 60);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 5);
}

BOUT_TEST(firing_for_a_wizard_follows_their_aim_and_costs_them_nothing, "D..0") {
    add_dart(bout, 300);
    hold(bout, 0, (struct command){.aim = WEST}, 1);
    assert_true(rkt_fire(bout->world, wizard(bout, 0), "dart", 2));
    assert_false(rkt_fire(bout->world, dummy(bout, 0), "dart", 2));
    assert_int_equal(bout->match->players[0].reload.until, 0);
    play(bout, 30);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 20);
}

BOUT_TEST(a_blast_can_be_placed_and_hits_in_the_next_tick, "0......D") {
    const rkt_blast_def def = {
        .source = wizard(bout, 0), .radius = 20, .damage = 30, .position = tile(7, 0)};
    assert_true(rkt_blast(bout->world, &def));
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 0);
    play(bout, 10);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 30);
}

BOUT_TEST(a_strike_goes_through_runes_and_spares_its_own_side, "0..1", .weapon = "wand") {
    rkt_strike_def def = {.source = wizard(bout, 0), .target = wizard(bout, 1), .damage = 10};
    assert_true(rkt_strike(bout->world, &def));
    assert_int_equal(health(bout, 1), 90);
    give_rune(bout, "pierce", 1);
    assert_false(rkt_strike(bout->world, &def));
    assert_true(health(bout, 1) < 80);
    def.target = wizard(bout, 0);
    rkt_strike(bout->world, &def);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(damage_and_healing_return_the_health_that_was_really_lost_or_gained, "0..1") {
    const rkt_id victim = wizard(bout, 1);
    assert_true(hurt(bout, 0, victim, 30.25F) == 30.25F && rkt_health(bout->world, victim) == 70);
    assert_true(rkt_heal(bout->world, victim, 50) == 30.25F);
    assert_true(hurt(bout, 0, victim, -5) == 0 && hurt(bout, 0, victim, NAN) == 0);
    assert_true(rkt_heal(bout->world, victim, -5) == 0 && rkt_heal(bout->world, victim, NAN) == 0);
    assert_true(hurt(bout, 0, victim, INFINITY) == 100);
    assert_true(rkt_heal(bout->world, victim, 50) == 0);
    play(bout, 1);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(a_new_cause_of_death_can_have_an_animation_of_its_own, "0..1") {
    assert_true(
        rkt_add_death(game_mod(bout->game),
                      &(rkt_death_def){.kind = "wizard", .cause = "acid", .animation = "melted"}));
    rkt_damage(bout->world,
               &(rkt_damage_def){.target = wizard(bout, 1), .amount = 100, .cause = "acid"});
    play(bout, 1);
    assert_int_equal(
        scene_death_style(game_scene(bout->game), &bout->referee.last_wizard_death).animation,
        rkt_intern(bout->world, "melted"));
}

BOUT_TEST(a_push_moves_wizards_and_shots_and_nothing_else, "0.......D.C") {
    const rkt_id dart = launch(bout, 0, add_dart(bout, 10), tile(5, 0), EAST);
    const rkt_id ids[] = {wizard(bout, 0), dart, dummy(bout, 0), first_alive(bout, "crate")};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const float before = rkt_position(bout->world, ids[i]).x;
        rkt_push(bout->world, ids[i], rkt_xy(NAN, 0));
        rkt_push(bout->world, ids[i], rkt_xy(100, 0));
        play(bout, 10);
        assert_int_equal(rkt_position(bout->world, ids[i]).x > before + 5, i < 2);
    }
}

BOUT_TEST(a_wizard_teleported_into_a_wall_comes_back_out, "0.#..") {
    rkt_teleport(bout->world, wizard(bout, 0), tile(2, 0));
    play(bout, 1);
    assert_true(position(bout, 0).x == tile(0, 0).x);
}

BOUT_TEST(a_status_wears_off_and_applying_it_again_restarts_the_time, "0", .arsenal = true) {
    const rkt_id id = wizard(bout, 0);
    for (int i = 0; i < 3; i++) {
        assert_true(rkt_apply_status(bout->world, id, "chilled", 1, 0));
        play(bout, 59);
        assert_true(rkt_has_status(bout->world, id, "chilled"));
    }
    assert_int_not_equal(look_of(bout->world, id)->overlays[0], 0);
    play(bout, 2);
    assert_false(rkt_has_status(bout->world, id, "chilled"));
    assert_int_equal(look_of(bout->world, id)->overlays[0], 0);
}

BOUT_TEST(an_entity_suffers_eight_statuses_at_once_and_no_more, "0") {
    char name[16];
    for (int i = 0; i <= MAX_STATUSES; i++) {
        snprintf(name, sizeof name, "hex%d", i);
        rkt_add_status(game_mod(bout->game), &(rkt_status_def){.name = name});
        assert_int_equal(rkt_apply_status(bout->world, wizard(bout, 0), name, 1, 0), i < 8);
    }
    assert_true(rkt_apply_status(bout->world, wizard(bout, 0), "hex3", 1, 0));
}

BOUT_TEST(a_lifetime_can_be_set_or_lifted_but_not_for_a_wizard, "0.....") {
    rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "bubble", .lifetime = 1});
    const rkt_id brief = summon(bout, 0, "bubble", tile(2, 0));
    const rkt_id lasting = summon(bout, 0, "bubble", tile(3, 0));
    rkt_set_lifetime(bout->world, brief, 0.5F);
    rkt_set_lifetime(bout->world, lasting, 0);
    rkt_set_lifetime(bout->world, wizard(bout, 0), 0.5F);
    play(bout, 30);
    assert_true(rkt_alive(bout->world, brief));
    play(bout, 1);
    assert_false(rkt_alive(bout->world, brief));
    play(bout, 89);
    assert_float_equal(rkt_age(bout->world, lasting), 2, 0.001F);
    assert_int_equal(bout->referee.deaths, 1);
}

BOUT_TEST(a_shot_with_a_new_owner_hits_its_old_one, "1..0..") {
    const rkt_id dart = launch(bout, 0, add_dart(bout, 300), tile(5, 0), WEST);
    rkt_set_owner(bout->world, dart, wizard(bout, 1));
    rkt_set_owner(bout->world, wizard(bout, 0), wizard(bout, 1));
    play(bout, 30);
    assert_true(health(bout, 0) == 90 && health(bout, 1) == 100);
}

BOUT_TEST(an_effect_is_only_seen_and_heard, "0") {
    rkt_add_sprite(game_mod(bout->game), "beam");
    rkt_add_sound(game_mod(bout->game), "hum");
    const uint64_t before = game_hash(bout->game);
    rkt_effect(
        bout->world,
        &(rkt_effect_def){.position = {1, 2}, .to = {9, 2}, .sprite = "beam", .sound = "hum"});
    const struct cue *cue = &bout->last_cue[CUE_EFFECT];
    assert_int_equal(cue->name, rkt_intern(bout->world, "beam"));
    assert_int_equal(cue->sound, rkt_intern(bout->world, "hum"));
    assert_true(cue->direction.x == 8 && cue->direction.y == 0);
    assert_int_equal(game_hash(bout->game), before);
}

BOUT_TEST(a_stale_id_is_harmless_to_every_action, "0..1", .arsenal = true) {
    rkt_world *world = bout->world;
    const rkt_id ids[] = {wizard(bout, 1), 0, UINT64_MAX, wizard(bout, 0) + 1000};
    const rkt_id live = wizard(bout, 0);
    slay(bout, 0, 1);
    play(bout, 3 * TICKS_PER_SECOND);
    const uint64_t before = game_hash(bout->game);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const rkt_id stale = ids[i];
        assert_false(rkt_spawn_child(world, &(rkt_child_def){.parent = stale, .kind = "wand"}));
        assert_false(rkt_fire(world, stale, "wand", 1));
        assert_false(rkt_blast(world, &(rkt_blast_def){.source = stale, .radius = 99}));
        rkt_strike(world, &(rkt_strike_def){.source = stale, .target = live, .damage = 9});
        rkt_strike(world, &(rkt_strike_def){.source = live, .target = stale, .damage = 9});
        assert_true(hurt(bout, 0, stale, 9) == 0 && rkt_heal(world, stale, 9) == 0);
        assert_false(rkt_apply_status(world, stale, "burning", 9, live));
        assert_false(rkt_kill(world, stale, 0, live) || rkt_teleport(world, stale, tile(1, 0)));
        assert_false(rkt_inject_on_die(world, stale, leave_a_slime, NULL));
        rkt_push(world, stale, rkt_xy(9, 9));
        rkt_set_lifetime(world, stale, 1);
        rkt_set_owner(world, stale, live);
        rkt_remove(world, stale);
    }
    assert_int_equal(game_hash(bout->game), before);
    assert_int_equal(rkt_world_stats(world).refusals, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_child_has_its_parents_kind_place_speed_and_owner_and_multiplies_its_power),
        cmocka_unit_test(
            the_child_of_a_slain_summons_stays_on_its_side_and_a_slain_wizards_is_the_killers),
        cmocka_unit_test(a_big_child_of_a_shot_at_a_wall_can_leave_the_wall_but_not_pass_it),
        cmocka_unit_test(firing_for_a_wizard_follows_their_aim_and_costs_them_nothing),
        cmocka_unit_test(a_blast_can_be_placed_and_hits_in_the_next_tick),
        cmocka_unit_test(a_strike_goes_through_runes_and_spares_its_own_side),
        cmocka_unit_test(damage_and_healing_return_the_health_that_was_really_lost_or_gained),
        cmocka_unit_test(a_new_cause_of_death_can_have_an_animation_of_its_own),
        cmocka_unit_test(a_push_moves_wizards_and_shots_and_nothing_else),
        cmocka_unit_test(a_wizard_teleported_into_a_wall_comes_back_out),
        cmocka_unit_test(a_status_wears_off_and_applying_it_again_restarts_the_time),
        cmocka_unit_test(an_entity_suffers_eight_statuses_at_once_and_no_more),
        cmocka_unit_test(a_lifetime_can_be_set_or_lifted_but_not_for_a_wizard),
        cmocka_unit_test(a_shot_with_a_new_owner_hits_its_old_one),
        cmocka_unit_test(an_effect_is_only_seen_and_heard),
        cmocka_unit_test(a_stale_id_is_harmless_to_every_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
