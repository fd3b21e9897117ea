/* Nothing is dropped in silence, and worlds share nothing. */
#include <stdio.h>
#include <string.h>

#include "sandbox.h"

static const float FARTHEST = (float)RKT_MAX_DISTANCE;

static void burst(const rkt_contact *contact, void *unused) {
    spend_shot(contact, unused);
    for (int i = 0; i < 16; i++) {
        add_shot(contact->world, "fragment", 100);
    }
    rkt_kill(contact->world, contact->b, 0, 0);
}

SANDBOX_TEST_WITH(a_full_world_refuses_and_counts_fragments_but_loses_no_death, .max_entities = 8) {
    rkt_on_begin(world, "shot-wizard", burst, NULL);
    add_shot(world, "bomb", 0);
    add_wizard(world, "ann", 0);
    step(world, 1);
    assert_story(box, "begin bomb ann, die bomb, die ann, end bomb ann died");
    assert_int_equal(rkt_world_stats(world).spawns, 8);
    assert_int_equal(rkt_world_stats(world).refusals, 10);
    assert_non_null(strstr(rkt_error(world), "limit is 8"));
}

SANDBOX_TEST_WITH(contacts_past_the_limit_fail_the_tick_and_begin_when_there_is_room,
                  .max_contacts = 1) {
    add_wizard(world, "ann", 0);
    add_hazard(world, "lava", 0);
    const rkt_id pit = add_hazard(world, "pit", 0);
    assert_false(rkt_step(world));
    assert_non_null(strstr(rkt_error(world), "limit of 1"));
    assert_story(box, "");
    move_and_step(world, pit, 100);
    assert_story(box, "begin ann lava");
}

static const char *numbered(char name[16], int number) {
    snprintf(name, 16, "n%d", number);
    return name;
}

SANDBOX_TEST(events_stop_at_their_limit) {
    char name[16];
    int defined = 4;
    while (rkt_define_event(world, numbered(name, defined), SHOTS, HAZARDS)) {
        defined++;
    }
    assert_int_equal(defined, RKT_MAX_EVENTS);
    assert_non_null(strstr(rkt_error(world), "limit"));
}

SANDBOX_TEST(names_stop_at_their_limit_and_the_old_ones_still_work) {
    char name[16];
    assert_false(rkt_intern(world, ""));
    const rkt_name first = rkt_intern(world, "first");
    for (int i = 1; i < RKT_MAX_NAMES; i++) {
        const rkt_name interned = rkt_intern(world, numbered(name, i));
        assert_string_equal(rkt_name_text(world, interned), name);
    }
    assert_false(rkt_intern(world, "one too many"));
    assert_int_equal(rkt_intern(world, "first"), first);
}

SANDBOX_TEST(numbers_that_are_not_finite_or_are_too_large_are_refused) {
    const rkt_id ann = add_wizard(world, "ann", 5);
    const float bad[] = {NAN, INFINITY, -2.0F * FARTHEST};
    for (int i = 0; i < 3; i++) {
        assert_false(add_wizard(world, "bob", bad[i]));
        assert_false(rkt_spawn(world, &(rkt_entity_def){.size = {1, bad[i]}}));
        assert_false(rkt_move(world, ann, rkt_xy(0, bad[i])));
        assert_false(rkt_teleport(world, ann, rkt_xy(bad[i], 0)));
        assert_false(rkt_set_velocity(world, ann, rkt_xy(bad[i], 0)));
        assert_false(rkt_set_facing(world, ann, bad[i]));
        assert_false(rkt_hit_wall(world, ann, bad[i], rkt_xy(1, 0)));
    }
    assert_true(rkt_position(world, ann).x == 5);
    assert_int_equal(rkt_world_stats(world).refusals, 3 * 7);
}

SANDBOX_TEST(a_sweep_across_the_whole_world_finds_its_target) {
    add_wizard(world, "ann", 0);
    const rkt_id lance = add_shot(world, "lance", -FARTHEST / 100.0F);
    add_wizard(world, "far", -FARTHEST);
    move_and_step(world, lance, FARTHEST);
    assert_story(box, "begin lance ann, end lance ann parted");
}

SANDBOX_TEST(two_worlds_run_side_by_side_without_hearing_each_other) {
    struct sandbox other;
    sandbox_open(&other, (rkt_world_def){.seed = 1});
    const rkt_id ann = add_wizard(world, "ann", 0);
    add_wizard(other.world, "bob", 0);
    assert_true(rkt_random(world) == rkt_random(other.world));
    assert_int_equal(rkt_world_hash(world), rkt_world_hash(other.world));

    rkt_kill(world, ann, 0, 0);
    add_hazard(other.world, "lava", 0);
    step(other.world, 1);
    step(world, 1);
    assert_story(box, "die ann");
    assert_story(&other, "begin bob lava");
    assert_int_not_equal(rkt_world_hash(world), rkt_world_hash(other.world));
    rkt_world_destroy(other.world);
}

static void breed(rkt_world *world, void *user) {
    rkt_watch_ticks(world, breed, user);
}

SANDBOX_TEST(callbacks_that_double_stop_at_their_limit) {
    rkt_watch_ticks(world, breed, NULL);
    while (rkt_world_stats(world).refusals == 0 && rkt_tick(world) < 20) {
        assert_true(rkt_step(world));
    }
    assert_int_equal(rkt_tick(world), 13);
    assert_non_null(strstr(rkt_error(world), "limit is 4096"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callbacks_that_double_stop_at_their_limit),
        cmocka_unit_test(a_full_world_refuses_and_counts_fragments_but_loses_no_death),
        cmocka_unit_test(contacts_past_the_limit_fail_the_tick_and_begin_when_there_is_room),
        cmocka_unit_test(events_stop_at_their_limit),
        cmocka_unit_test(names_stop_at_their_limit_and_the_old_ones_still_work),
        cmocka_unit_test(numbers_that_are_not_finite_or_are_too_large_are_refused),
        cmocka_unit_test(a_sweep_across_the_whole_world_finds_its_target),
        cmocka_unit_test(two_worlds_run_side_by_side_without_hearing_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
