/* Callbacks on named events: their order, their tokens, and all that they may do. */
#include <string.h>

#include "sandbox.h"

static void ann_steps_in_lava(rkt_world *world) {
    add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    step(world, 1);
}

static void ann_and_bob_step_in_hazards(rkt_world *world) {
    add_wizard(world, "bob", 100);
    add_hazard(world, "pit", 100);
    ann_steps_in_lava(world);
}

SANDBOX_TEST(callbacks_run_by_priority_and_then_in_order_of_registration) {
    rkt_on_contact(world, "wizard-hazard", RKT_BEGIN, -1, tell_on_contact, (char[]){"low"});
    rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"first"});
    rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"second"});
    rkt_on_contact(world, "wizard-hazard", RKT_BEGIN, 1, tell_on_contact, (char[]){"high"});
    ann_steps_in_lava(world);
    assert_story(box, "begin ann lava, high, first, second, low");
}

SANDBOX_TEST(a_token_removes_its_own_callback_and_never_a_later_one) {
    const rkt_token token = rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"old"});
    rkt_cancel(world, token);
    step(world, 1);
    rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"new"});
    rkt_cancel(world, token);
    rkt_cancel(world, 0);
    ann_steps_in_lava(world);
    assert_story(box, "begin ann lava, new");
}

static void cancel_token(const rkt_contact *contact, void *token) {
    tell(contact->world, "cancel");
    rkt_cancel(contact->world, *(rkt_token *)token);
}

SANDBOX_TEST(a_callback_can_remove_itself_and_the_others_still_run) {
    rkt_token own = 0;
    own = rkt_on_begin(world, "wizard-hazard", cancel_token, &own);
    rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"other"});
    ann_and_bob_step_in_hazards(world);
    assert_story(box, "begin bob pit, cancel, other, begin ann lava, other");
}

SANDBOX_TEST(a_callback_that_is_removed_just_before_its_turn_does_not_run) {
    rkt_token next = 0;
    rkt_on_begin(world, "wizard-hazard", cancel_token, &next);
    next = rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"next"});
    ann_steps_in_lava(world);
    assert_story(box, "begin ann lava, cancel");
}

static void register_another(const rkt_contact *contact, void *words) {
    rkt_on_begin(contact->world, contact->name, tell_on_contact, words);
}

SANDBOX_TEST(a_callback_registered_during_a_contact_first_hears_of_the_next) {
    rkt_on_begin(world, "wizard-hazard", register_another, (char[]){"late"});
    ann_and_bob_step_in_hazards(world);
    assert_story(box, "begin bob pit, begin ann lava, late");
}

static void kill_both(const rkt_contact *contact, void *unused) {
    (void)unused;
    rkt_kill(contact->world, contact->a, 0, 0);
    rkt_kill(contact->world, contact->b, 0, 0);
}

SANDBOX_TEST(a_callback_can_kill_both_parties_and_the_others_still_run) {
    rkt_on_begin(world, "wizard-hazard", kill_both, NULL);
    rkt_on_begin(world, "wizard-hazard", tell_on_contact, (char[]){"other"});
    ann_steps_in_lava(world);
    assert_story(box, "begin ann lava, other, die ann, die lava, end ann lava died");
}

SANDBOX_TEST(the_dead_begin_nothing_and_what_never_began_never_ends) {
    rkt_kill(world, add_wizard(world, "ann", 0), 0, 0);
    add_hazard(world, "lava", 0);
    step(world, 2);
    assert_story(box, "die ann");
}

static void try_to_step(const rkt_contact *contact, void *unused) {
    (void)unused;
    tell(contact->world, rkt_step(contact->world) ? "stepped" : "refused");
}

SANDBOX_TEST(a_callback_cannot_start_another_tick) {
    rkt_on_begin(world, "wizard-hazard", try_to_step, NULL);
    ann_steps_in_lava(world);
    assert_story(box, "begin ann lava, refused");
}

SANDBOX_TEST(a_misspelled_event_is_an_error_that_lists_the_known_names) {
    assert_false(rkt_on_begin(world, "shot-wizzard", spend_shot, NULL));
    assert_non_null(strstr(rkt_error(world), "\"shot-wizzard\""));
    assert_non_null(strstr(rkt_error(world), "shot-wizard shot-wall wizard-wizard wizard-hazard"));
}

SANDBOX_TEST(an_event_keeps_its_layers_and_a_wall_hit_only_begins) {
    assert_true(rkt_define_event(world, "shot-wizard", SHOTS, WIZARDS));
    assert_false(rkt_define_event(world, "shot-wizard", SHOTS, HAZARDS));
    assert_false(rkt_define_event(world, "wall-shot", RKT_WALL, SHOTS));
    assert_false(rkt_on_end(world, "shot-wall", spend_shot, NULL));
    assert_false(rkt_on_begin(world, "shot-wall", NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callbacks_run_by_priority_and_then_in_order_of_registration),
        cmocka_unit_test(a_token_removes_its_own_callback_and_never_a_later_one),
        cmocka_unit_test(a_callback_can_remove_itself_and_the_others_still_run),
        cmocka_unit_test(a_callback_that_is_removed_just_before_its_turn_does_not_run),
        cmocka_unit_test(a_callback_registered_during_a_contact_first_hears_of_the_next),
        cmocka_unit_test(a_callback_can_kill_both_parties_and_the_others_still_run),
        cmocka_unit_test(the_dead_begin_nothing_and_what_never_began_never_ends),
        cmocka_unit_test(a_callback_cannot_start_another_tick),
        cmocka_unit_test(a_misspelled_event_is_an_error_that_lists_the_known_names),
        cmocka_unit_test(an_event_keeps_its_layers_and_a_wall_hit_only_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
