/* What a map's objects place, and what its author is told about them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reach.h"
#include "sketch.h"

static struct arena_object first_of(const char *map) {
    const struct arena *arena = sketch_look(map);
    assert_true(arena->objects.count > 0);
    return arena->objects.items[0];
}

static void assert_at(rkt_vec point, float x, float y) {
    assert_true(rkt_distance(point, rkt_xy(x, y)) < 0.01F);
}

static int count_warnings(const struct arena *arena) {
    int warnings = 0;
    for (size_t i = 0; i < arena->notes.count; i++) {
        warnings += arena->notes.items[i].is_warning;
    }
    return warnings;
}

TEST(an_object_is_known_by_its_class_or_else_its_name) {
    assert_string_equal(first_of(MAP(OBJECTS("<object type='Crate' name='barrel'/>"))).type,
                        "crate");
    assert_string_equal(first_of(MAP(OBJECTS("<object class='dummy'/>"))).type, "dummy");
    assert_string_equal(first_of(MAP(OBJECTS("<object name='BARREL'/>"))).type, "barrel");
}

TEST(an_object_of_any_class_is_kept_with_its_name_and_line) {
    const struct arena_object door =
        first_of(MAP(OBJECTS("\n<object type=' Old Oak_Door ' name='West'/>")));
    assert_string_equal(door.type, "old-oak-door");
    assert_string_equal(door.name, "West");
    assert_string_equal(door.place, "maps/cell.tmx:3");
}

TEST(a_label_makes_no_lava_or_pit) {
    const struct arena *arena =
        sketch_look(MAP(OBJECTS("<object name='Pit'/><object type='lava'/>")));
    assert_int_equal(arena->objects.count, 0);
    assert_noted(arena, "cell.tmx:2", "only tiles make lava and pits");
}

TEST(an_object_inherits_from_its_template_and_its_tile) {
    assert_string_equal(first_of(MAP(OBJECTS("<object gid='4' y='16'/>"))).type, "barrel");
    struct arena_object object = first_of(MAP(OBJECTS("<object template='kit/rune.tx' y='9'/>")));
    assert_string_equal(object.type, "pickup");
    assert_string_equal(arena_property(&object, "item"), "rune");
    object = first_of(MAP(
        OBJECTS("<object template='kit/rune.tx' y='9'>" PROPERTY("Item", "weapon") "</object>")));
    assert_string_equal(arena_property(&object, "item"), "weapon");
    object = first_of(
        MAP(OBJECTS("<object type='lamp' gid='3' y='16'>" PROPERTY("fuel", "2") "</object>")));
    assert_string_equal(arena_property(&object, "light"), "#ff8040");
    assert_string_equal(arena_property(&object, "fuel"), "2");
    assert_string_equal(arena_property(&object, "wick"), "");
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

TEST(a_turned_rectangle_has_its_corners_and_the_bounds_round_them) {
    const struct arena_object zone = first_of(
        MAP(OBJECTS("<object type='zone' x='20' y='4' width='8' height='6' rotation='90'/>")));
    assert_int_equal(zone.corners, 4);
    assert_at(zone.outline[0], 20, 4);
    assert_at(zone.outline[1], 20, 12);
    assert_at(zone.outline[2], 14, 12);
    assert_at(zone.outline[3], 14, 4);
    assert_at(zone.bounds.min, 14, 4);
    assert_at(zone.bounds.max, 20, 12);
}

TEST(a_polygon_or_polyline_has_its_points_and_stands_where_tiled_has_it) {
    struct arena_object zone = first_of(
        MAP("<group offsetx='5'>" OBJECTS("<object type='zone' x='1' y='8'><polygon points='0,0 "
                                          "10,-2.5  4,9 '/></object>") "</group>"));
    assert_int_equal(zone.corners, 3);
    assert_at(zone.position, 6, 8);
    assert_at(zone.outline[1], 16, 5.5F);
    assert_at(zone.bounds.min, 6, 5.5F);
    assert_at(zone.bounds.max, 16, 17);
    zone = first_of(MAP(
        OBJECTS("<object type='path' x='9' rotation='90'><polyline points='0,0 7,0'/></object>")));
    assert_int_equal(zone.corners, 2);
    assert_at(zone.outline[1], 9, 7);
}

TEST(a_point_or_an_ellipse_has_bounds_but_no_outline) {
    struct arena_object object =
        first_of(MAP(OBJECTS("<object type='pond' width='8' height='6'><ellipse/></object>")));
    assert_int_equal(object.corners, 0);
    assert_at(object.bounds.max, 8, 6);
    object = first_of(MAP(OBJECTS("<object type='flag' x='3' y='4'><point/></object>")));
    assert_int_equal(object.corners, 0);
    assert_at(object.bounds.min, 3, 4);
    assert_at(object.bounds.max, 3, 4);
}

TEST(bad_points_cost_an_object_only_its_outline) {
    const struct arena *arena =
        sketch_look(MAP(OBJECTS("<object type='crate'><polygon points='0,0 4,nan'/></object>"
                                "<object type='crate'><polygon points='0,0 4'/></object>")));
    assert_int_equal(arena->objects.items[0].corners, 0);
    assert_int_equal(arena->objects.items[1].corners, 0);
    assert_noted(arena, "cell.tmx:2", "no outline");
}

static int side_of(const char *map) {
    return sketch_look(map)->spawns.items[0].side;
}

#define SPAWN_WITH(property) MAP(OBJECTS("<object type='spawn'>" property "</object>"))

TEST(a_spawn_may_belong_to_a_team) {
    assert_int_equal(side_of(SPAWN_WITH("")), 0);
    assert_int_equal(side_of(SPAWN_WITH(PROPERTY("team", "1"))), 1);
    assert_int_equal(side_of(SPAWN_WITH(PROPERTY("Team", "Red"))), 2);
    assert_int_equal(side_of(SPAWN_WITH(PROPERTY("team", "green"))), 0);
    assert_noted(sketch_look(SPAWN_WITH(PROPERTY("team", "green"))), "cell.tmx:2", "blue or red");
}

#define PAD_TO(to)                                   \
    MAP(OBJECTS("<object type='jump pad'>" PROPERTY( \
        "to", to) "</object><object id='7' name='far' x='40' y='9'/>"))

TEST(a_jump_pad_leads_to_the_object_with_that_name_or_id) {
    assert_at(first_of(PAD_TO("Far")).target, 40, 9);
    assert_at(first_of(PAD_TO("7")).target, 40, 9);
    assert_noted(sketch_look(PAD_TO("near")), "cell.tmx:2", "leads nowhere");
}

#define TWINS(property)                                \
    MAP(OBJECTS(                                       \
        "<object type='door' name='a' x='8'>" property \
        "</object><object type='key' name='a' x='20'/><object type='Door' name='A' x='40'/>"))

TEST(an_object_with_no_to_leads_to_its_twin) {
    assert_at(first_of(TWINS("")).target, 40, 0);
    assert_at(sketch_look(TWINS(""))->objects.items[1].target, 0, 0);
    assert_at(sketch_look(TWINS(""))->objects.items[2].target, 8, 0);
    assert_at(
        first_of(TWINS("<properties><property name='to' type='object' value='0'/></properties>"))
            .target,
        40, 0);
    assert_at(first_of(TWINS(PROPERTY("to", "lost"))).target, 0, 0);
}

TEST(the_very_corner_of_the_map_can_be_a_target) {
    const rkt_vec target =
        first_of(MAP(OBJECTS("<object type='door' name='a' x='8'/><object type='door' name='a'/>")))
            .target;
    assert_true(target.x > 0 && rkt_length(target) < 0.1F);
}

#define WALLED(objects)                               \
    MAP(LAYER("name='walls'", "0,1,0,0,1,0") OBJECTS( \
        "<object type='pickup' x='40' y='8'/><object type='spawn' x='8' y='8'/>" objects))

static bool first_can_be_reached(const char *map) {
    const struct arena *arena = sketch_play(map);
    struct landmark landmarks[4];
    for (size_t i = 0; i < arena->objects.count; i++) {
        const struct arena_object *each = &arena->objects.items[i];
        landmarks[i] = (struct landmark){.position = each->position,
                                         .is_shortcut = strcmp(each->type, "teleporter") == 0,
                                         .target = each->target};
    }
    assert_true(reach_check(arena, landmarks, arena->objects.count));
    return landmarks[0].is_reached;
}

TEST(teleporters_with_one_name_lead_to_each_other_and_past_a_wall) {
    assert_false(first_can_be_reached(WALLED("")));
    assert_true(first_can_be_reached(WALLED("<object type='teleporter' name='a' x='40' y='24'/>"
                                            "<object type='teleporter' name='a' x='8' y='24'/>")));
}

TEST(a_spawn_in_a_wall_is_left_out_with_a_warning) {
    const struct arena *arena = sketch_play(WALLED("\n<object type='spawn' x='24' y='8'/>"));
    assert_int_equal(arena_count(arena, SPAWN_CLASS), 1);
    assert_noted(arena, "cell.tmx:3", "inside a wall");
}

TEST(a_to_that_leads_into_a_wall_gives_no_target_and_a_warning) {
    const struct arena *arena =
        sketch_play(WALLED("<object type='teleporter' name='a' x='8' y='24'>" PROPERTY(
            "to", "far") "</object><object type='teleporter' name='a' x='40' y='24'/><object "
                         "name='far' x='24' y='8'/>"));
    assert_at(arena->objects.items[2].target, 0, 0);
    assert_noted(arena, "cell.tmx:2", "leads into a wall");
    assert_int_equal(count_warnings(arena), 1);
}

TEST(only_what_the_game_listens_for_is_warned_of) {
    const struct arena *arena =
        sketch_play(WALLED("<object type='torch' x='24' y='8'/><object type='sign'>" PROPERTY(
            "to", "Town") "</object>"));
    assert_int_equal(arena_count(arena, "torch"), 0);
    assert_int_equal(arena_count(arena, "sign"), 1);
    assert_int_equal(count_warnings(arena), 0);
    assert_noted(sketch_play(WALLED("<object type='crate' x='24' y='8'/>")), "cell.tmx:2",
                 "inside a wall");
}

TEST(picked_spawns_keep_clear_of_props_but_not_of_labels) {
    assert_at(sketch_play(MAP(LAYER("name='lava'", "0,0,0,1,1,1")
                                  OBJECTS("<object type='crate' x='8' y='8'/>")))
                  ->spawns.items[0]
                  .position,
              40, 8);
    assert_at(sketch_play(MAP(LAYER("name='lava'", "0,0,0,1,1,1")
                                  OBJECTS("<object name='Hall' x='8' y='8'/>")))
                  ->spawns.items[0]
                  .position,
              8, 8);
}

TEST(a_small_map_cannot_have_its_objects_inherit_much) {
    char *map = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&map, &size);
    fprintf(out,
            "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1'><tile "
            "id='0' type='sign'><image source='art/dots.png'/>" PROPERTY(
                "text", "%60000d") "</tile></tileset><objectgroup>",
            0);
    for (int i = 0; i < 2500; i++) {
        fputs("<object gid='1'/>", out);
    }
    fputs("</objectgroup></map>", out);
    fclose(out);
    assert_refused(map, "cell.tmx:1:", "all that each inherits");
    free(map);
}

TEST(a_map_with_no_spawns_gets_them_on_open_floor) {
    const struct arena *arena = sketch_play(MAP(LAYER("name='lava'", "0,0,0,1,1,1")));
    assert_int_equal(arena_count(arena, SPAWN_CLASS), 2);
    assert_at(arena->objects.items[0].position, 8, 8);
    assert_at(arena->objects.items[1].position, 40, 8);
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
        cmocka_unit_test(an_object_of_any_class_is_kept_with_its_name_and_line),
        cmocka_unit_test(a_label_makes_no_lava_or_pit),
        cmocka_unit_test(an_object_inherits_from_its_template_and_its_tile),
        cmocka_unit_test(an_object_is_placed_at_its_centre),
        cmocka_unit_test(a_turned_rectangle_has_its_corners_and_the_bounds_round_them),
        cmocka_unit_test(a_polygon_or_polyline_has_its_points_and_stands_where_tiled_has_it),
        cmocka_unit_test(a_point_or_an_ellipse_has_bounds_but_no_outline),
        cmocka_unit_test(bad_points_cost_an_object_only_its_outline),
        cmocka_unit_test(a_spawn_may_belong_to_a_team),
        cmocka_unit_test(a_jump_pad_leads_to_the_object_with_that_name_or_id),
        cmocka_unit_test(an_object_with_no_to_leads_to_its_twin),
        cmocka_unit_test(the_very_corner_of_the_map_can_be_a_target),
        cmocka_unit_test(teleporters_with_one_name_lead_to_each_other_and_past_a_wall),
        cmocka_unit_test(a_spawn_in_a_wall_is_left_out_with_a_warning),
        cmocka_unit_test(a_to_that_leads_into_a_wall_gives_no_target_and_a_warning),
        cmocka_unit_test(only_what_the_game_listens_for_is_warned_of),
        cmocka_unit_test(picked_spawns_keep_clear_of_props_but_not_of_labels),
        cmocka_unit_test(a_small_map_cannot_have_its_objects_inherit_much),
        cmocka_unit_test(a_map_with_no_spawns_gets_them_on_open_floor),
        cmocka_unit_test(what_is_unknown_or_not_drawn_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
