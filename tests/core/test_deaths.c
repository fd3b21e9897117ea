/* On-die callbacks: injected by whoever cares, and run once. */
#include "sandbox.h"

SANDBOX_TEST(injected_callbacks_run_in_order_and_only_for_their_own_entity) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    rkt_inject_on_die(world, ann, tell_on_death, (char[]){"score"});
    rkt_inject_on_die(world, ann, tell_on_death, (char[]){"sound"});
    rkt_kill(world, add_wizard(world, "bob", 100), 0, 0);
    rkt_kill(world, ann, 0, 0);
    step(world, 1);
    assert_story(box, "die bob, die ann, score, sound");
}

SANDBOX_TEST(dying_twice_is_dying_once_of_the_first_cause) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    assert_true(rkt_kill(world, ann, rkt_intern(world, "fire"), 0));
    assert_false(rkt_kill(world, ann, rkt_intern(world, "frost"), 0));
    rkt_remove(world, ann);
    step(world, 2);
    assert_story(box, "die ann");
    assert_string_equal(rkt_name_text(world, box->last_death.cause), "fire");
}

SANDBOX_TEST(the_dead_can_be_read_but_not_changed_until_the_tick_ends) {
    const rkt_id ann = add_wizard(world, "ann", 7);
    rkt_kill(world, ann, 0, 0);
    assert_false(rkt_alive(world, ann));
    assert_false(rkt_move(world, ann, rkt_xy(9, 9)));
    assert_true(rkt_position(world, ann).x == 7);
    step(world, 1);
    assert_false(rkt_exists(world, ann));
    assert_false(rkt_inject_on_die(world, ann, count_death, NULL));
}

SANDBOX_TEST(a_death_stands_alone_after_its_entity_has_gone) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    const rkt_id bob = add_wizard(world, "bob", 100);
    rkt_move(world, ann, rkt_xy(-1, 40));
    rkt_set_velocity(world, ann, rkt_xy(3, 4));
    rkt_set_facing(world, ann, 2);
    rkt_kill(world, ann, 0, bob);
    step(world, 5);
    const rkt_death *death = &box->last_death;
    assert_true(death->id == ann && death->killer == bob && death->tick == 1);
    assert_string_equal(rkt_name_text(world, death->kind), "ann");
    assert_true(death->position.x == -1 && death->position.y == 40);
    assert_true(death->cell_x == -1 && death->cell_y == 2);
    assert_true(death->velocity.x == 3 && death->velocity.y == 4 && death->facing == 2);
}

enum {
    CHAIN_LENGTH = 10000
};

static void kill_next(const rkt_death *death, void *next) {
    rkt_kill(death->world, *(rkt_id *)next, 0, death->id);
}

SANDBOX_TEST(a_chain_of_ten_thousand_deaths_settles_in_one_tick) {
    static rkt_id barrels[CHAIN_LENGTH + 1];
    for (int i = 0; i < CHAIN_LENGTH; i++) {
        barrels[i] = add_hazard(world, "barrel", 20 * (float)i);
        rkt_inject_on_die(world, barrels[i], kill_next, &barrels[i + 1]);
    }
    rkt_kill(world, barrels[0], 0, 0);
    step(world, 1);
    assert_int_equal(rkt_world_stats(world).deaths, CHAIN_LENGTH);
    assert_int_equal(box->last_death.id, barrels[CHAIN_LENGTH - 1]);
}

static void kill_hazard(const rkt_contact *contact, void *unused) {
    (void)unused;
    rkt_kill(contact->world, contact->b, 0, 0);
}

SANDBOX_TEST(a_death_caused_by_the_last_end_of_a_tick_is_settled_in_that_tick) {
    rkt_on_end(world, "wizard-hazard", kill_hazard, NULL);
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_hazard(world, "mine", 0);
    step(world, 1);
    rkt_kill(world, ann, 0, 0);
    step(world, 1);
    assert_story(box, "begin ann mine, die ann, end ann mine died, die mine");
}

SANDBOX_TEST(a_listener_that_goes_away_takes_its_callbacks_with_it) {
    int heard = 0;
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    rkt_inject_on_die(world, ann, count_death, &heard);
    rkt_on_end(world, "wizard-hazard", count_contact, &heard);
    step(world, 1);
    rkt_kill(world, ann, 0, 0);
    rkt_cancel_all(world, &heard);
    step(world, 1);
    assert_story(box, "begin ann lava, die ann, end ann lava died");
    assert_int_equal(heard, 0);
}

SANDBOX_TEST(removal_ends_contacts_and_is_no_death) {
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    step(world, 1);
    rkt_remove(world, ann);
    assert_false(rkt_kill(world, ann, 0, 0));
    step(world, 1);
    assert_story(box, "begin ann lava, end ann lava removed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(injected_callbacks_run_in_order_and_only_for_their_own_entity),
        cmocka_unit_test(dying_twice_is_dying_once_of_the_first_cause),
        cmocka_unit_test(the_dead_can_be_read_but_not_changed_until_the_tick_ends),
        cmocka_unit_test(a_death_stands_alone_after_its_entity_has_gone),
        cmocka_unit_test(a_chain_of_ten_thousand_deaths_settles_in_one_tick),
        cmocka_unit_test(a_death_caused_by_the_last_end_of_a_tick_is_settled_in_that_tick),
        cmocka_unit_test(a_listener_that_goes_away_takes_its_callbacks_with_it),
        cmocka_unit_test(removal_ends_contacts_and_is_no_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
