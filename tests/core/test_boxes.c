/* How two boxes lie, and when they will meet. */
#include <rocketmancer/geometry.h>

#include "testing.h"

static const rkt_box TARGET = {{0, 0}, {10, 10}};

static rkt_box box_at(float x, float y) {
    return rkt_box_around(rkt_xy(x, y), rkt_xy(2, 2));
}

static void assert_vec(rkt_vec v, float x, float y) {
    assert_float_equal(v.x, x, 0.001F);
    assert_float_equal(v.y, y, 0.001F);
}

TEST(boxes_that_share_an_edge_or_a_corner_do_not_overlap) {
    assert_false(rkt_box_overlaps(box_at(-2, 5), TARGET));
    assert_false(rkt_box_overlaps(box_at(12, 12), TARGET));
    assert_true(rkt_box_overlaps(box_at(-1.99F, 5), TARGET));
}

TEST(a_touch_names_the_side_with_the_shortest_way_out) {
    assert_vec(rkt_box_touch(box_at(-1, 5), TARGET).normal, -1, 0);
    assert_vec(rkt_box_touch(box_at(11, 5), TARGET).normal, 1, 0);
    assert_vec(rkt_box_touch(box_at(5, -1), TARGET).normal, 0, -1);
    assert_vec(rkt_box_touch(box_at(5, 11), TARGET).normal, 0, 1);
}

TEST(a_touch_has_the_depth_and_the_middle_of_the_overlap) {
    const rkt_touch touch = rkt_box_touch(box_at(-1, 4), TARGET);
    assert_float_equal(touch.depth, 1, 0.001F);
    assert_vec(touch.point, 0.5F, 4);
    assert_float_equal(rkt_box_touch(box_at(-5, 4), TARGET).depth, -3, 0.001F);
}

TEST(a_sweep_finds_the_first_moment_even_if_it_ends_beyond) {
    rkt_touch touch;
    assert_true(rkt_box_sweep(box_at(37, 4), rkt_xy(-100, 0), TARGET, &touch));
    assert_float_equal(touch.time, 0.25F, 0.001F);
    assert_vec(touch.normal, 1, 0);
    assert_vec(touch.point, 10, 4);
}

TEST(a_sweep_that_starts_inside_meets_at_once) {
    rkt_touch touch;
    assert_true(rkt_box_sweep(box_at(5, 5), rkt_xy(100, 0), TARGET, &touch));
    assert_true(touch.time == 0);
}

TEST(a_sweep_misses_what_it_only_grazes_reaches_or_leaves) {
    rkt_touch touch;
    assert_false(rkt_box_sweep(box_at(-20, -2), rkt_xy(50, 0), TARGET, &touch));
    assert_false(rkt_box_sweep(box_at(-20, 5), rkt_xy(18, 0), TARGET, &touch));
    assert_false(rkt_box_sweep(box_at(-2, 5), rkt_xy(-5, 0), TARGET, &touch));
    assert_false(rkt_box_sweep(box_at(-2, 5), rkt_xy(0, 0), TARGET, &touch));
    assert_false(rkt_box_sweep(box_at(-12, 4), rkt_xy(16, -16), TARGET, &touch));
}

TEST(the_nearest_point_of_a_box_is_on_it_or_in_it) {
    assert_vec(rkt_box_nearest(TARGET, rkt_xy(-5, 30)), 0, 10);
    assert_vec(rkt_box_nearest(TARGET, rkt_xy(3, 4)), 3, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_that_share_an_edge_or_a_corner_do_not_overlap),
        cmocka_unit_test(a_touch_names_the_side_with_the_shortest_way_out),
        cmocka_unit_test(a_touch_has_the_depth_and_the_middle_of_the_overlap),
        cmocka_unit_test(a_sweep_finds_the_first_moment_even_if_it_ends_beyond),
        cmocka_unit_test(a_sweep_that_starts_inside_meets_at_once),
        cmocka_unit_test(a_sweep_misses_what_it_only_grazes_reaches_or_leaves),
        cmocka_unit_test(the_nearest_point_of_a_box_is_on_it_or_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
