/* Fast bodies meet all that lies on their path, nearest first. */
#include "sandbox.h"

SANDBOX_TEST(crossing_a_target_within_a_tick_is_a_begin_and_an_end) {
    add_wizard(world, "ann", 500);
    move_and_step(world, add_shot(world, "lance", 0), 1000);
    assert_story(box, "begin lance ann, end lance ann parted");
}

SANDBOX_TEST(a_rocket_that_reaches_two_wizards_strikes_only_the_nearer) {
    rkt_on_begin(world, "shot-wizard", spend_shot, NULL);
    add_wizard(world, "far", 60);
    add_wizard(world, "near", 30);
    move_and_step(world, add_shot(world, "rocket", 0), 60);
    assert_story(box, "begin rocket near, die rocket, end rocket near died");
    assert_float_equal(box->last_death.position.x, 22, 0.001F);
}

SANDBOX_TEST(hits_at_the_same_moment_come_in_order_of_id) {
    add_wizard(world, "ann", 0);
    const rkt_id first = add_shot(world, "first", 40);
    rkt_move(world, add_shot(world, "second", -40), rkt_xy(0, 0));
    move_and_step(world, first, 0);
    assert_story(box, "begin first ann, begin second ann");
}

SANDBOX_TEST(two_fast_bodies_meet_only_if_they_are_there_at_the_same_time) {
    rkt_define_event(world, "shot-shot", SHOTS, SHOTS);
    const rkt_id left = add_shot(world, "left", 0);
    const rkt_id right = add_shot(world, "right", 100);
    rkt_move(world, left, rkt_xy(100, 0));
    move_and_step(world, right, 0);
    assert_story(box, "begin left right, end left right parted");
    rkt_move(world, left, rkt_xy(400, 0));
    move_and_step(world, right, 300);
    assert_story(box, "");
}

SANDBOX_TEST(a_wall_hit_waits_its_turn_and_has_no_end) {
    add_wizard(world, "ann", 20);
    const rkt_id lance = add_shot(world, "lance", 0);
    rkt_move(world, lance, rkt_xy(50, 0));
    assert_true(rkt_hit_wall(world, lance, 0.5F, rkt_xy(-1, 0)));
    step(world, 3);
    assert_story(box, "begin lance ann, begin lance wall, end lance ann parted");
    assert_true(box->last_begin.touch.normal.x == -1 && box->last_begin.touch.point.x == 52);
}

SANDBOX_TEST(a_shot_spent_on_a_wizard_never_reaches_the_wall_behind) {
    rkt_on_begin(world, "shot-wizard", spend_shot, NULL);
    add_wizard(world, "ann", 20);
    const rkt_id rocket = add_shot(world, "rocket", 0);
    rkt_move(world, rocket, rkt_xy(50, 0));
    rkt_hit_wall(world, rocket, 0.5F, rkt_xy(-1, 0));
    step(world, 1);
    assert_story(box, "begin rocket ann, die rocket, end rocket ann died");
    assert_float_equal(box->last_death.position.x, 12, 0.001F);
}

static void send_shot_away(const rkt_contact *contact, void *unused) {
    (void)unused;
    rkt_teleport(contact->world, contact->a, rkt_xy(500, 0));
}

SANDBOX_TEST(a_teleported_shot_drops_its_remaining_hits_and_passes_nothing) {
    rkt_on_begin(world, "shot-wizard", send_shot_away, NULL);
    add_wizard(world, "ann", 20);
    add_wizard(world, "bob", 50);
    add_wizard(world, "cat", 300);
    move_and_step(world, add_shot(world, "orb", 0), 100);
    step(world, 2);
    assert_story(box, "begin orb ann, end orb ann parted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossing_a_target_within_a_tick_is_a_begin_and_an_end),
        cmocka_unit_test(a_rocket_that_reaches_two_wizards_strikes_only_the_nearer),
        cmocka_unit_test(hits_at_the_same_moment_come_in_order_of_id),
        cmocka_unit_test(two_fast_bodies_meet_only_if_they_are_there_at_the_same_time),
        cmocka_unit_test(a_wall_hit_waits_its_turn_and_has_no_end),
        cmocka_unit_test(a_shot_spent_on_a_wizard_never_reaches_the_wall_behind),
        cmocka_unit_test(a_teleported_shot_drops_its_remaining_hits_and_passes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
