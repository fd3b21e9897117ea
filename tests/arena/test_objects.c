/* What a map's objects place, and what its author is told about them. */
#include <stdlib.h>

#include "reach.h"
#include "sketch.h"

static struct placement first_of(const char *map) {
    const struct arena *arena = sketch_look(map);
    assert_true(arena->placements.count > 0);
    return arena->placements.items[0];
}

static void assert_at(rkt_vec point, float x, float y) {
    assert_true(rkt_distance(point, rkt_xy(x, y)) < 0.01F);
}

TEST(an_object_is_known_by_its_class_or_else_its_name) {
    assert_int_equal(first_of(MAP(OBJECTS("<object type='Crate' name='barrel'/>"))).type,
                     PLACE_CRATE);
    assert_int_equal(first_of(MAP(OBJECTS("<object class='dummy'/>"))).type, PLACE_DUMMY);
    assert_int_equal(first_of(MAP(OBJECTS("<object name='BARREL'/>"))).type, PLACE_BARREL);
}

TEST(an_object_inherits_from_its_template_and_its_tile) {
    assert_int_equal(first_of(MAP(OBJECTS("<object gid='4' y='16'/>"))).type, PLACE_BARREL);
    assert_int_equal(first_of(MAP(OBJECTS("<object template='kit/rune.tx' y='9'/>"))).type,
                     PLACE_RUNE);
    assert_int_equal(first_of(MAP(OBJECTS("<object template='kit/rune.tx' y='9'>" PROPERTY(
                                  "item", "weapon") "</object>")))
                         .type,
                     PLACE_WEAPON);
}

TEST(an_object_is_placed_at_its_centre) {
    assert_at(first_of(MAP(OBJECTS("<object type='crate' x='4' width='8' height='6'/>"))).position,
              8, 3);
    assert_at(first_of(MAP(OBJECTS("<object gid='4' y='16'/>"))).position, 8, 8);
    assert_at(first_of(MAP(OBJECTS("<object gid='4' y='16' rotation='90'/>"))).position, 8, 24);
    assert_at(
        first_of(MAP("<group offsetx='5'>" OBJECTS("<object type='crate' x='1'/>") "</group>"))
            .position,
        6, 0);
}

TEST(a_spawn_may_belong_to_a_team) {
    assert_int_equal(first_of(MAP(OBJECTS("<object type='spawn'/>"))).side, 0);
    assert_int_equal(
        first_of(MAP(OBJECTS("<object type='spawn'>" PROPERTY("team", "1") "</object>"))).side, 1);
    assert_int_equal(
        first_of(MAP(OBJECTS("<object type='spawn'>" PROPERTY("Team", "Red") "</object>"))).side,
        2);
}

#define PAD_TO(to)                                   \
    MAP(OBJECTS("<object type='jump pad'>" PROPERTY( \
        "to", to) "</object><object id='7' name='far' x='40' y='9'/>"))

TEST(a_jump_pad_leads_to_the_object_with_that_name_or_id) {
    assert_at(first_of(PAD_TO("Far")).target, 40, 9);
    assert_at(first_of(PAD_TO("7")).target, 40, 9);
    assert_noted(sketch_look(PAD_TO("near")), "cell.tmx:2", "leads nowhere");
}

#define WALLED(objects)                               \
    MAP(LAYER("name='walls'", "0,1,0,0,1,0") OBJECTS( \
        "<object type='pickup' x='40' y='8'/><object type='spawn' x='8' y='8'/>" objects))

static bool first_can_be_reached(const char *map) {
    bool *reached = reach_placements(sketch_play(map));
    const bool first = reached[0];
    free(reached);
    return first;
}

TEST(teleporters_with_one_name_lead_to_each_other_and_past_a_wall) {
    assert_false(first_can_be_reached(WALLED("")));
    assert_true(first_can_be_reached(WALLED("<object type='teleporter' name='a' x='40' y='24'/>"
                                            "<object type='teleporter' name='a' x='8' y='24'/>")));
}

TEST(a_spawn_in_a_wall_is_left_out_with_a_warning) {
    const struct arena *arena = sketch_play(WALLED("\n<object type='spawn' x='24' y='8'/>"));
    assert_int_equal(arena_count(arena, PLACE_SPAWN), 1);
    assert_noted(arena, "cell.tmx:3", "inside a wall");
}

TEST(a_map_with_no_spawns_gets_them_on_open_floor) {
    const struct arena *arena = sketch_play(MAP(LAYER("name='lava'", "0,0,0,1,1,1")));
    assert_int_equal(arena_count(arena, PLACE_SPAWN), 2);
    assert_at(arena->placements.items[0].position, 8, 8);
    assert_at(arena->placements.items[1].position, 40, 8);
    assert_noted(arena, "cell.tmx:1", "picked from open floor");
}

TEST(what_is_unknown_or_not_drawn_is_named) {
    const struct arena *arena =
        sketch_look(MAP(LAYER("name='wals' parallaxx='2' mode='add'", "0,0,0,0,0,0") OBJECTS(
            "<object type='spwan'>" PROPERTY("teem", "red") "<text/></object>")));
    static const char *const SAID[] = {"mean \"walls\"", "mean \"spawn\"", "mean \"team\"",
                                       "parallax",       "blend mode",     "text is not drawn"};
    for (size_t i = 0; i < COUNT_OF(SAID); i++) {
        assert_noted(arena, "cell.tmx:2", SAID[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_is_known_by_its_class_or_else_its_name),
        cmocka_unit_test(an_object_inherits_from_its_template_and_its_tile),
        cmocka_unit_test(an_object_is_placed_at_its_centre),
        cmocka_unit_test(a_spawn_may_belong_to_a_team),
        cmocka_unit_test(a_jump_pad_leads_to_the_object_with_that_name_or_id),
        cmocka_unit_test(teleporters_with_one_name_lead_to_each_other_and_past_a_wall),
        cmocka_unit_test(a_spawn_in_a_wall_is_left_out_with_a_warning),
        cmocka_unit_test(a_map_with_no_spawns_gets_them_on_open_floor),
        cmocka_unit_test(what_is_unknown_or_not_drawn_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
