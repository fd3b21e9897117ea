/* What <rocketmancer/mod.h> promises, above all when it is misused. */
#include <stdio.h>

#include "bout.h"

static void assert_refused(struct bout *bout, rkt_weapon_def def, const char *reason) {
    assert_null(rkt_add_weapon(game_mod(bout->game), &def));
    assert_contains(rkt_error(bout->world), reason);
}

BOUT_TEST(a_bad_definition_is_refused_with_the_reason, "0") {
    assert_refused(bout, (rkt_weapon_def){0}, "needs a name");
    assert_refused(bout, (rkt_weapon_def){.name = ""}, "name");
    assert_refused(bout, (rkt_weapon_def){.name = "Rocket"}, "lower-case");
    assert_refused(bout, (rkt_weapon_def){.name = "dart", .speed = NAN}, "from 0 to 100000");
    assert_refused(bout, (rkt_weapon_def){.name = "dart", .damage = -1}, "damage must be");
    assert_non_null(add_dart(bout, 0));
    assert_refused(bout, (rkt_weapon_def){.name = "dart"}, "taken");
}

BOUT_TEST(a_weapon_cannot_take_the_name_of_another_kind_of_its_mod, "0") {
    assert_non_null(rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "keg"}));
    assert_refused(bout, (rkt_weapon_def){.name = "keg"}, "taken");
    assert_refused(bout, (rkt_weapon_def){.name = "wizard"}, "taken");
}

BOUT_TEST(more_weapons_can_be_installed_than_a_wizard_can_carry, "0....") {
    char name[16];
    for (int i = 1; i <= MAX_WEAPONS; i++) {
        snprintf(name, sizeof name, "wand%d", i);
        assert_non_null(rkt_add_weapon(game_mod(bout->game), &(rkt_weapon_def){.name = name}));
    }
    choose_weapon(bout, name);
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, name), 1);
}

BOUT_TEST(choosing_an_unknown_weapon_lists_the_known_ones, "0....") {
    struct problem problem;
    add_dart(bout, 0);
    assert_false(game_choose_weapon(bout->game, "drat", &problem));
    assert_string_equal(
        problem.text, "unknown weapon \"drat\"; did you mean \"dart\"? (choose from: rocket dart)");
    assert_true(game_choose_weapon(bout->game, "DART", &problem));
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "dart"), 1);
}

static void multiply_damage(rkt_hit *hit, void *factor) {
    hit->damage *= *(float *)factor;
}

BOUT_TEST(hit_callbacks_stack_and_hear_only_their_own_weapon, "0..1") {
    rkt_weapon *dart = add_dart(bout, 600);
    rkt_on_hit(dart, multiply_damage, &(float){2});
    rkt_on_hit(dart, multiply_damage, &(float){3});
    rkt_on_hit(bout->rocket, multiply_damage, &(float){0});
    rkt_on_hit(NULL, multiply_damage, NULL);
    launch(bout, 0, dart, tile(1, 0), EAST);
    play(bout, 10);
    assert_int_equal(health(bout, 1), 40);
}

static void spoil(rkt_hit *hit, void *unused) {
    (void)unused;
    hit->damage = hit->knockback = NAN;
}

BOUT_TEST(a_hit_that_is_not_a_number_does_nothing, "0....1.") {
    rkt_on_hit(bout->rocket, spoil, NULL);
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_true(health(bout, 1) == 100 && position(bout, 1).x == tile(5, 0).x);
}

BOUT_TEST(a_null_callback_is_refused_with_the_reason, "0") {
    rkt_on_hit(bout->rocket, NULL, NULL);
    rkt_on_die(bout->rocket, NULL, NULL);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 2);
    assert_contains(rkt_error(bout->world), "NULL");
}

BOUT_TEST(a_blast_without_a_source_does_nothing_and_one_without_a_radius_is_refused, "0") {
    assert_false(rkt_blast(bout->world, &(rkt_blast_def){.radius = 10}));
    assert_false(
        rkt_blast(bout->world, &(rkt_blast_def){.source = wizard(bout, 0), .radius = NAN}));
    assert_contains(rkt_error(bout->world), "radius");
    assert_int_equal(rkt_world_stats(bout->world).refusals, 1);
}

BOUT_TEST(an_entity_of_a_weapons_own_keeps_its_data, "0") {
    int data[64] = {0};
    rkt_spawn(bout->world, &(rkt_entity_def){.layer = RKT_MAX_LAYERS - 1, .data = data});
    play(bout, 2);
    assert_memory_equal(data, (int[64]){0}, sizeof data);
}

BOUT_TEST(a_full_world_refuses_a_blast_and_plays_on, "0....", .rules.max_entities = 2) {
    hold(bout, 0, (struct command){.fire = true}, 80);
    assert_int_equal(bout->referee.deaths, 2);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_definition_is_refused_with_the_reason),
        cmocka_unit_test(a_weapon_cannot_take_the_name_of_another_kind_of_its_mod),
        cmocka_unit_test(more_weapons_can_be_installed_than_a_wizard_can_carry),
        cmocka_unit_test(choosing_an_unknown_weapon_lists_the_known_ones),
        cmocka_unit_test(hit_callbacks_stack_and_hear_only_their_own_weapon),
        cmocka_unit_test(a_hit_that_is_not_a_number_does_nothing),
        cmocka_unit_test(a_null_callback_is_refused_with_the_reason),
        cmocka_unit_test(a_blast_without_a_source_does_nothing_and_one_without_a_radius_is_refused),
        cmocka_unit_test(an_entity_of_a_weapons_own_keeps_its_data),
        cmocka_unit_test(a_full_world_refuses_a_blast_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
