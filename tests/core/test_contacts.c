/* A collision lasts many ticks, and counts once. */
#include "sandbox.h"

SANDBOX_TEST(a_slow_shot_begins_once_with_each_wizard_in_a_row) {
    const rkt_id lance = add_shot(world, "lance", 0);
    add_wizard(world, "ann", 20);
    add_wizard(world, "bob", 40);
    add_wizard(world, "cat", 60);
    for (int x = 0; x < 80; x++) {
        move_and_step(world, lance, (float)x);
    }
    assert_story(box, "begin lance ann, end lance ann parted, begin lance bob, end lance bob "
                      "parted, begin lance cat, end lance cat parted");
}

SANDBOX_TEST(parties_come_in_the_order_of_the_name_whichever_was_spawned_first) {
    add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    add_hazard(world, "pit", 100);
    add_wizard(world, "bob", 100);
    step(world, 3);
    assert_story(box, "begin ann lava, begin bob pit");
}

SANDBOX_TEST(two_of_one_layer_make_one_contact_with_the_older_first) {
    const rkt_id early = add_wizard(world, "early", 100);
    add_wizard(world, "old", 0);
    rkt_remove(world, early);
    step(world, 1);
    add_wizard(world, "young", 0);
    step(world, 3);
    assert_story(box, "begin old young");
}

SANDBOX_TEST(pushing_against_a_hazard_is_one_begin_and_then_stays) {
    int stays = 0;
    rkt_on_stay(world, "wizard-hazard", count_contact, &stays);
    add_wizard(world, "ann", 11);
    add_hazard(world, "lava", 0);
    step(world, 120);
    assert_story(box, "begin ann lava");
    assert_int_equal(stays, 119);
}

SANDBOX_TEST(stepping_back_to_the_edge_and_in_again_is_a_new_contact) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    step(world, 1);
    move_and_step(world, ann, 12);
    move_and_step(world, ann, 11);
    assert_story(box, "begin ann lava, end ann lava parted, begin ann lava");
}

SANDBOX_TEST(a_begin_carries_its_name_side_point_depth_and_tick) {
    const rkt_id ann = add_wizard(world, "ann", -50);
    add_hazard(world, "lava", 0);
    step(world, 6);
    move_and_step(world, ann, -10);
    const rkt_contact *begin = &box->last_begin;
    assert_string_equal(begin->name, "wizard-hazard");
    assert_true(begin->touch.normal.x == -1 && begin->touch.normal.y == 0);
    assert_true(begin->touch.point.x == -5 && begin->touch.point.y == 0);
    assert_true(begin->touch.depth == 2);
    assert_int_equal(begin->tick, 7);
}

static void kill_wizard(const rkt_contact *contact, void *unused) {
    (void)unused;
    rkt_kill(contact->world, contact->a, 0, 0);
}

/* With room for only two, the newcomer must take the slot of the dead. */
SANDBOX_TEST_WITH(a_newcomer_in_a_reused_slot_gets_its_own_begin, .max_entities = 2) {
    const rkt_token deadly = rkt_on_begin(world, "wizard-hazard", kill_wizard, NULL);
    add_hazard(world, "lava", 0);
    const rkt_id ann = add_wizard(world, "ann", 0);
    step(world, 1);
    rkt_cancel(world, deadly);
    assert_true(add_wizard(world, "bob", 0) > ann);
    step(world, 3);
    assert_story(box, "begin ann lava, die ann, end ann lava died, begin bob lava");
    assert_false(rkt_exists(world, ann));
}

SANDBOX_TEST(two_hundred_bodies_on_one_make_two_hundred_begins_and_ends) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    for (int i = 0; i < 200; i++) {
        add_hazard(world, "spark", 0);
    }
    step(world, 3);
    assert_int_equal(rkt_world_stats(world).begins, 200);
    move_and_step(world, ann, 100);
    assert_int_equal(rkt_world_stats(world).ends, 200);
}

SANDBOX_TEST(a_shot_ignores_its_birthplace_until_they_part) {
    add_wizard(world, "ann", 0);
    const rkt_id orb = rkt_spawn(world, &(rkt_entity_def){.kind = rkt_intern(world, "orb"),
                                                          .layer = SHOTS,
                                                          .size = {4, 4},
                                                          .swept = true,
                                                          .ignores_birthplace = true});
    move_and_step(world, orb, 2);
    move_and_step(world, orb, 4);
    move_and_step(world, orb, 30);
    assert_story(box, "");
    move_and_step(world, orb, 0);
    assert_story(box, "begin orb ann");
}

SANDBOX_TEST(a_birthplace_is_where_a_body_was_spawned_and_not_where_it_first_moves) {
    add_wizard(world, "ann", 10);
    const rkt_id mine = rkt_spawn(world, &(rkt_entity_def){.kind = rkt_intern(world, "mine"),
                                                           .layer = HAZARDS,
                                                           .size = {4, 4},
                                                           .ignores_birthplace = true});
    move_and_step(world, mine, 4);
    assert_story(box, "begin ann mine");
}

static void tell_tick(rkt_world *world, void *unused) {
    (void)unused;
    tell(world, "tick");
}

SANDBOX_TEST(a_tick_runs_callbacks_then_ends_begins_stays_and_deaths) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    add_wizard(world, "bob", 100);
    add_hazard(world, "pit", 100);
    step(world, 1);
    assert_story(box, "begin ann lava, begin bob pit");

    rkt_watch_ticks(world, tell_tick, NULL);
    rkt_on_stay(world, "wizard-hazard", tell_on_contact, (char[]){"stay"});
    rkt_on_begin(world, "shot-wizard", spend_shot, NULL);
    add_shot(world, "rocket", 50);
    move_and_step(world, ann, 50);
    assert_story(
        box, "tick, end ann lava parted, begin rocket ann, stay, die rocket, end rocket ann died");
}

static void add_lava_in_first_tick(rkt_world *world, void *unused) {
    (void)unused;
    if (rkt_tick(world) == 1) {
        add_hazard(world, "lava", 0);
    }
}

SANDBOX_TEST(what_is_spawned_during_a_tick_first_collides_in_the_next) {
    add_wizard(world, "ann", 0);
    rkt_watch_ticks(world, add_lava_in_first_tick, NULL);
    step(world, 1);
    assert_story(box, "");
    step(world, 1);
    assert_story(box, "begin ann lava");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_shot_begins_once_with_each_wizard_in_a_row),
        cmocka_unit_test(parties_come_in_the_order_of_the_name_whichever_was_spawned_first),
        cmocka_unit_test(two_of_one_layer_make_one_contact_with_the_older_first),
        cmocka_unit_test(pushing_against_a_hazard_is_one_begin_and_then_stays),
        cmocka_unit_test(stepping_back_to_the_edge_and_in_again_is_a_new_contact),
        cmocka_unit_test(a_begin_carries_its_name_side_point_depth_and_tick),
        cmocka_unit_test(a_newcomer_in_a_reused_slot_gets_its_own_begin),
        cmocka_unit_test(two_hundred_bodies_on_one_make_two_hundred_begins_and_ends),
        cmocka_unit_test(a_shot_ignores_its_birthplace_until_they_part),
        cmocka_unit_test(a_birthplace_is_where_a_body_was_spawned_and_not_where_it_first_moves),
        cmocka_unit_test(a_tick_runs_callbacks_then_ends_begins_stays_and_deaths),
        cmocka_unit_test(what_is_spawned_during_a_tick_first_collides_in_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
