/* Worlds of shapes that upset grids. Each is run with both versions of the scan, and checked pair
 * for pair against brute force. The work is counted in box tests, which no busy machine can skew.
 */
#include <rocketmancer/contacts.h>

#include "tallies.h"
#include "testing.h"
#include "world_state.h"

enum {
    BODIES = 2000,
    FAIR_TESTS = 40 * BODIES /* where all pairs would be 2,000,000 */
};

typedef rkt_entity_def layout_fn(int index, struct random_stream *random);

struct digest {
    uint64_t pairs, checksum;
};

static void add_pair(struct digest *digest, rkt_id a, rkt_id b) {
    digest->pairs++;
    digest->checksum += random_mix(random_mix(a) + b);
}

static void on_begin(const rkt_contact *contact, void *digest) {
    add_pair(digest, contact->a, contact->b);
}

static struct digest brute_force(const rkt_world *world, const rkt_id *ids) {
    static rkt_box boxes[BODIES];
    struct digest digest = {0};
    for (int b = 0; b < BODIES; b++) {
        boxes[b] = rkt_bounds(world, ids[b]);
        for (int a = 0; a < b; a++) {
            if (rkt_box_overlaps(boxes[a], boxes[b])) {
                add_pair(&digest, ids[a], ids[b]);
            }
        }
    }
    return digest;
}

static void check_with(scan_fn *scan, layout_fn *layout, size_t most_tests) {
    rkt_world *world = rkt_world_create(NULL);
    struct digest found = {0};
    count_box_tests(world, scan);
    rkt_define_event(world, "touch", 0, 0);
    rkt_on_begin(world, "touch", on_begin, &found);

    rkt_id ids[BODIES];
    struct random_stream random = {1};
    for (int i = 0; i < BODIES; i++) {
        const rkt_entity_def def = layout(i, &random);
        ids[i] = rkt_spawn(world, &def);
        assert_true(ids[i]);
    }
    assert_true(rkt_step(world));

    const struct digest expected = brute_force(world, ids);
    assert_true(expected.pairs > 0);
    assert_int_equal(found.pairs, expected.pairs);
    assert_int_equal(found.checksum, expected.checksum);
    assert_in_range(box_tests(), expected.pairs, most_tests);
    rkt_world_destroy(world);
}

static void check(layout_fn *layout, size_t most_tests) {
    check_with(scan_portable, layout, most_tests);
    if (scan_vectorised()) {
        check_with(scan_vectorised(), layout, most_tests);
    }
}

static rkt_entity_def scattered(struct random_stream *random, rkt_vec centre, rkt_vec reach) {
    rkt_entity_def def = {0};
    def.position.x = centre.x + random_float(random, -reach.x, reach.x);
    def.position.y = centre.y + random_float(random, -reach.y, reach.y);
    def.size.x = random_float(random, 8, 32);
    def.size.y = random_float(random, 8, 32);
    return def;
}

static rkt_entity_def round_zero(int index, struct random_stream *random) {
    (void)index;
    return scattered(random, rkt_xy(0, 0), rkt_xy(700, 700));
}

static rkt_entity_def with_a_stray(int index, struct random_stream *random) {
    return scattered(random, index == 0 ? rkt_xy(1e6F, -1e6F) : rkt_xy(700, 700), rkt_xy(700, 700));
}

static rkt_entity_def at_the_edge_of_the_world(int index, struct random_stream *random) {
    (void)index;
    return scattered(random, rkt_xy(-9e7F, 9e7F), rkt_xy(700, 700));
}

static rkt_entity_def with_giants(int index, struct random_stream *random) {
    rkt_entity_def def = round_zero(index, random);
    const float sides[] = {(float)RKT_MAX_DISTANCE, 1400, 300, 100};
    if (index < (int)COUNT_OF(sides)) {
        def.size = rkt_xy(sides[index], sides[index]);
    }
    return def;
}

static rkt_entity_def half_of_no_size(int index, struct random_stream *random) {
    rkt_entity_def def = round_zero(index, random);
    def.size = rkt_scale(def.size, (float)(index % 2));
    return def;
}

static rkt_entity_def in_two_corridors(int index, struct random_stream *random) {
    return scattered(random, rkt_xy(0, 0), index % 2 ? rkt_xy(10, 20000) : rkt_xy(20000, 10));
}

static rkt_entity_def on_one_spot(int index, struct random_stream *random) {
    (void)index;
    return scattered(random, rkt_xy(5, 5), rkt_xy(0, 0));
}

static rkt_entity_def in_tiny_units_with_a_giant(int index, struct random_stream *random) {
    rkt_entity_def def = round_zero(index, random);
    def.position = rkt_scale(def.position, 0.0003F);
    def.size = rkt_scale(def.size, index == 0 ? 0.015F : 0.0003F);
    return def;
}

static rkt_entity_def flat_with_one_upright(int index, struct random_stream *random) {
    rkt_entity_def def = scattered(random, rkt_xy(0, 0), rkt_xy(4000, 1000));
    def.size = index == 0 ? rkt_xy(2, 2000) : rkt_xy(2000, 2);
    return def;
}

static rkt_entity_def flat_beside_upright(int index, struct random_stream *random) {
    rkt_entity_def def = scattered(random, rkt_xy(index % 2 ? 0 : 9000, 0), rkt_xy(2000, 2000));
    def.size = index % 2 ? rkt_xy(2, 2000) : rkt_xy(2000, 2);
    return def;
}

TEST(the_unit_of_length_makes_no_difference) {
    check(in_tiny_units_with_a_giant, FAIR_TESTS);
}

TEST(long_boxes_that_lie_different_ways_slow_nobody_else) {
    check(flat_with_one_upright, FAIR_TESTS);
    check(flat_beside_upright, FAIR_TESTS);
}

TEST(negative_coordinates_are_as_good_as_any) {
    check(round_zero, FAIR_TESTS);
}

TEST(one_body_a_million_pixels_away_costs_nothing) {
    check(with_a_stray, FAIR_TESTS);
}

TEST(boxes_are_exact_where_floats_are_eight_pixels_apart) {
    check(at_the_edge_of_the_world, FAIR_TESTS);
}

TEST(a_box_as_big_as_the_world_slows_nobody_else) {
    check(with_giants, FAIR_TESTS);
}

TEST(a_box_of_no_size_touches_what_it_is_inside) {
    check(half_of_no_size, FAIR_TESTS);
}

TEST(long_corridors_use_the_whole_grid) {
    check(in_two_corridors, FAIR_TESTS);
}

TEST(two_thousand_bodies_on_one_spot_each_meet_all_the_rest) {
    check(on_one_spot, BODIES * (BODIES - 1) / 2);
}

TEST(a_pile_past_the_contact_limit_is_refused_without_being_counted_out) {
    rkt_world *world = rkt_world_create(&(rkt_world_def){.max_contacts = 1000});
    count_box_tests(world, scan_portable);
    rkt_define_event(world, "touch", 0, 0);
    for (int i = 0; i < 20000; i++) {
        rkt_spawn(world, &(rkt_entity_def){.size = {8, 8}});
    }
    assert_false(rkt_step(world));
    assert_in_range(box_tests(), 1000, 50000);
    assert_int_equal(rkt_world_stats(world).refusals, 1);
    rkt_world_destroy(world);
}

TEST(the_contact_limit_counts_what_a_path_meets_and_not_all_that_is_in_its_box) {
    rkt_world *world = rkt_world_create(&(rkt_world_def){.max_contacts = 1000});
    rkt_define_event(world, "shot-post", 0, 1);
    for (int y = 0; y < 40; y++) {
        for (int x = 0; x < 40; x++) {
            const rkt_vec at = {32 * (float)x, 32 * (float)y};
            rkt_spawn(world, &(rkt_entity_def){.layer = 1, .position = at, .size = {8, 8}});
        }
    }
    const rkt_id shot =
        rkt_spawn(world, &(rkt_entity_def){.position = {-16, -16}, .size = {2, 2}, .swept = true});
    rkt_move(world, shot, rkt_xy(1264, 1264));
    assert_true(rkt_step(world));
    assert_int_equal(rkt_world_stats(world).begins, 40);
    rkt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_unit_of_length_makes_no_difference),
        cmocka_unit_test(long_boxes_that_lie_different_ways_slow_nobody_else),
        cmocka_unit_test(negative_coordinates_are_as_good_as_any),
        cmocka_unit_test(one_body_a_million_pixels_away_costs_nothing),
        cmocka_unit_test(boxes_are_exact_where_floats_are_eight_pixels_apart),
        cmocka_unit_test(a_box_as_big_as_the_world_slows_nobody_else),
        cmocka_unit_test(a_box_of_no_size_touches_what_it_is_inside),
        cmocka_unit_test(long_corridors_use_the_whole_grid),
        cmocka_unit_test(two_thousand_bodies_on_one_spot_each_meet_all_the_rest),
        cmocka_unit_test(a_pile_past_the_contact_limit_is_refused_without_being_counted_out),
        cmocka_unit_test(the_contact_limit_counts_what_a_path_meets_and_not_all_that_is_in_its_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
