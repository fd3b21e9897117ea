/* Walls as people mark them, and shapes that block off the grid. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "arena_files.h"
#include "arena_wire.h"
#include "modding.h"
#include "paths.h"
#include "picture.h"
#include "reach.h"
#include "scratch.h"
#include "sketch.h"

#define WALLS(objects) "<objectgroup name='Collisions'>" objects "</objectgroup>"
#define CORNER "<object x='0' y='0' width='16' height='16' "

/* Its one tile, whose id is 9, has these contents. */
#define TILESET(tile)                                                                          \
    "<tileset firstgid='9' tilewidth='16' tileheight='16'><image source='art/set.png'/><tile " \
    "id='0'>" tile "</tile></tileset>"
#define TOP_LEFT_BAR \
    TILESET("<objectgroup><object x='0' y='0' width='10' height='4'/></objectgroup>")

/* 160 x 96 pixels, with a spawn at each end. */
#define HALL(body)                                                             \
    "<map width='10' height='6' tilewidth='16' tileheight='16'>" body OBJECTS( \
        "<object type='spawn' x='24' y='24'/><object type='spawn' x='136' y='72'/>") "</map>"

static bool blocks(const struct arena *arena, float x, float y) {
    return terrain_under(&arena->terrain, rkt_xy(x, y)) & GROUND_WALL;
}

static void assert_corner_wall(const char *map) {
    static const uint8_t GROUND[] = {GROUND_WALL, 0, 0, 0, 0, 0};
    const struct arena *arena = sketch_look(map);
    assert_memory_equal(arena->terrain.tiles, GROUND, sizeof GROUND);
    assert_false(terrain_has_pieces(&arena->terrain));
}

TEST(the_usual_words_make_walls_and_those_on_the_grid_need_no_pieces) {
    static const char *const NAMES[] = {"Collisions", "boundaries",    "Blocker",       "obstacles",
                                        "COLLIDERS",  "stone_walls 2", "CollisionLayer"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char map[512];
        snprintf(map, sizeof map, MAP(LAYER("name='%s'", "1,0,0,0,0,0")), NAMES[i]);
        assert_corner_wall(map);
        snprintf(map, sizeof map, MAP("<objectgroup name='%s'>" CORNER "/></objectgroup>"),
                 NAMES[i]);
        assert_corner_wall(map);
        snprintf(map, sizeof map, MAP(OBJECTS(CORNER "type='%s'/>")), NAMES[i]);
        assert_corner_wall(map);
    }
}

TEST(a_property_a_group_a_tile_object_or_a_tiles_shape_makes_a_wall) {
    assert_corner_wall(MAP("<layer>" PROPERTY(
        "collidable", "true") "<data encoding='csv'>1,0,0,0,0,0</data></layer>"));
    assert_corner_wall(MAP("<group name='Walls'>" LAYER("name='brick'", "1,0,0,0,0,0")
                               LAYER("name='shadows'", "0,1,0,0,0,0") "</group>"));
    assert_corner_wall(MAP(TILESET(PROPERTY("collides", "true")) LAYER("", "9,0,0,0,0,0")));
    assert_corner_wall(MAP(TILESET(PROPERTY("isWalkable", "false")) LAYER("", "9,0,0,0,0,0")));
    assert_corner_wall(
        MAP(TILESET("<objectgroup>" CORNER "/></objectgroup>") LAYER("", "9,0,0,0,0,0")));
    assert_corner_wall(MAP(OBJECTS(CORNER ">" PROPERTY("solid", "true") "</object>")));
    assert_corner_wall(MAP(OBJECTS("<object gid='2' x='0' y='16'/>")));
}

TEST(what_says_that_it_is_no_wall_is_none) {
    static const char *const MAPS[] = {
        MAP(LAYER("name='wall shadows'", "1,0,0,0,0,0")),
        MAP(LAYER("name='No Collision'", "1,0,0,0,0,0")),
        MAP(WALLS(CORNER ">" PROPERTY("collides", "false") "</object>")),
        MAP(WALLS(CORNER "type='barrel'/>")),
        MAP(TILESET("<objectgroup>" CORNER "type='trigger'/></objectgroup>")
                LAYER("", "9,0,0,0,0,0")),
        MAP(TOP_LEFT_BAR LAYER("name='lava'", "9,0,0,0,0,0"))};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        assert_false(blocks(sketch_look(MAPS[i]), 2, 2));
    }
}

TEST(a_tiles_shapes_are_flipped_turned_and_stretched_with_it) {
    const struct arena *arena =
        sketch_look(MAP(TOP_LEFT_BAR LAYER("", "9,2147483657,1073741833,536870921,0,0")));
    assert_true(blocks(arena, 9, 3) && !blocks(arena, 11, 3) && !blocks(arena, 9, 5));
    assert_true(blocks(arena, 31, 1) && !blocks(arena, 17, 1));
    assert_true(blocks(arena, 33, 15) && !blocks(arena, 33, 1));
    assert_true(blocks(arena, 1, 25) && !blocks(arena, 9, 17));
    arena = sketch_look(MAP(TOP_LEFT_BAR OBJECTS(
        "<object gid='9' x='0' y='0' width='32' height='32' rotation='90'/>")));
    assert_true(blocks(arena, 25, 19) && !blocks(arena, 23, 19) && !blocks(arena, 25, 21));
}

TEST(a_turned_ellipse_blocks_where_it_is_drawn) {
    const struct arena *arena = sketch_look(HALL(WALLS(
        "<object x='60.3' y='5.6' width='80' height='40' rotation='30'><ellipse/></object>")));
    for (int i = 0; i < 160 * 96; i++) {
        const int row = i / 160;
        const rkt_vec at = {(float)(i % 160) + 0.5F, (float)row + 0.5F};
        const rkt_vec own =
            rkt_sub(vec_turned(rkt_sub(at, rkt_xy(60.3F, 5.6F)), -RKT_PI / 6), rkt_xy(40, 20));
        const bool is_well_in = hypotf(own.x / 38, own.y / 18) < 1;
        const bool is_well_out = hypotf(own.x / 42, own.y / 22) > 1;
        assert_false(blocks(arena, at.x, at.y) ? is_well_out : is_well_in);
    }
}

TEST(nothing_gets_through_a_wall_however_thin) {
    static const char *const MAPS[] = {
        HALL(WALLS("<object x='77.2' y='0' width='0.2' height='96'/>")),
        HALL(WALLS("<object x='100' y='-9' width='0.5' height='130' rotation='25'/>")),
        HALL(WALLS("<object x='70' y='0'><polyline points='0,0 20,41 -9,41 3,96'/></object>")),
        HALL(WALLS("<object x='60' y='-1'><polygon points='0,0 40,98 40.3,98'/></object>"))};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const struct terrain *terrain = &sketch_play(MAPS[i])->terrain;
        for (int from = 2; from < 95; from++) {
            for (int to = 2; to < 95; to += 4) {
                assert_false(terrain_is_clear(terrain, rkt_xy(40, (float)from),
                                              rkt_xy(120, (float)to), 0.1F));
            }
        }
    }
}

static const struct arena *hall_with_doorway(int x, int top, int width) {
    char map[512];
    snprintf(map, sizeof map,
             HALL(WALLS("<object x='%d' y='0' width='2' height='%d'/><object x='%d' y='%d' "
                        "width='2' height='99'/>")),
             x, top, x, top + width);
    return sketch_play(map);
}

/* As a monster goes. */
static bool walks_across(const struct arena *arena) {
    const rkt_vec goal = arena->spawns.items[1].position;
    const struct obstacles obstacles = {&arena->terrain, &(box_array){0}};
    struct walkways ways;
    struct flow_field field = {0};
    struct motion motion = {0};
    assert_true(walkways_create(&ways, arena, NULL) && flow_field_create(&field, &ways));
    flow_field_add_goal(&field, goal);
    flow_field_spread(&field);
    rkt_vec at = arena->spawns.items[0].position;
    rkt_vec next;
    for (int tick = 0;
         tick < 300 && rkt_distance(at, goal) > 16 && flow_field_next(&field, at, false, &next);
         tick++) {
        at = movement_step(&motion, at, &(struct command){.move = rkt_unit(rkt_sub(next, at))}, 1,
                           &obstacles);
    }
    flow_field_free(&field);
    walkways_free(&ways);
    return rkt_distance(at, goal) <= 16;
}

TEST(a_doorway_that_a_wizard_fits_is_found_wherever_it_is) {
    for (int i = 0; i < 16 * 16; i++) {
        if (!walks_across(hall_with_doorway(64 + i % 16, 32 + i / 16, 13))) {
            fail_msg("stuck at the doorway at %d, %d", 64 + i % 16, 32 + i / 16);
        }
    }
    assert_false(walks_across(hall_with_doorway(71, 37, 11)));
}

TEST(the_check_agrees_about_a_doorway) {
    for (int width = 11; width <= 13; width += 2) {
        struct arena arena = *hall_with_doorway(71, 37, width);
        struct landmark far = {.position = arena.spawns.items[1].position};
        arena.spawns.count = 1;
        assert_true(reach_check(&arena, &far, 1));
        assert_int_equal(far.is_reached, width == 13);
    }
}

TEST(room_is_never_found_on_the_far_side_of_a_thin_wall) {
    const struct terrain *terrain = &hall_with_doorway(66, 90, 0)->terrain;
    assert_true(terrain_find_room(terrain, rkt_xy(65.5F, 40), 4).x < 66);
}

TEST(a_thin_wall_shields_whoever_stands_against_it) {
    const struct terrain *terrain = &hall_with_doorway(66, 64, 16)->terrain;
    assert_true(terrain_shields(terrain, rkt_xy(61, 40), (rkt_box){{68, 34}, {80, 46}}));
    assert_false(terrain_shields(terrain, rkt_xy(61, 72), (rkt_box){{68, 66}, {80, 78}}));
}

TEST(a_guest_gets_the_same_walls) {
    const struct arena *arena =
        sketch_play(HALL(WALLS("<object x='60' y='5' width='50' height='30' rotation='30'/>")));
    struct writer writer = {0};
    struct arena copy = {0};
    struct problem problem;
    assert_true(arena_write(&writer, arena, &problem));
    struct reader reader = reader_of(writer.bytes.items, writer.bytes.count);
    assert_true(arena_read(&reader, &copy, &problem));
    for (int y = 0; y < 96; y++) {
        for (int x = 0; x < 160; x++) {
            assert_int_equal(blocks(&copy, (float)x, (float)y), blocks(arena, (float)x, (float)y));
        }
    }
    assert_true(terrain_has_pieces(&copy.terrain));
    arena_free(&copy);
    free(writer.bytes.items);
}

TEST(a_shape_round_the_level_keeps_wizards_in) {
    const struct arena *arena =
        sketch_play(HALL(WALLS("<object x='8' y='8' width='144' height='80'/>")));
    assert_true(blocks(arena, 8, 40) && !blocks(arena, 24, 24));
}

TEST(a_map_whose_blocks_are_its_floor_still_loads) {
    const struct arena *arena = sketch_play(MAP(LAYER("name='Blocks'", "2,1,1,1,1,1")));
    assert_true(blocks(arena, 8, 8) && !blocks(arena, 24, 8));
    assert_noted(arena, "cell.tmx:1", "nowhere to stand");
}

TEST(spawns_are_known_by_the_usual_names) {
    const struct arena *arena = sketch_look(MAP(OBJECTS(
        "<object name='Player 2' x='8' y='8'/><object name='Spawn Point' x='8' y='8'/>"
        "<object type='PlayerStart' x='8' y='8'/><object name='enemy spawn' x='8' y='8'/><object "
        "type='crate' name='start' x='8' y='8'/>") "<objectgroup name='Spawns'><object x='8' "
                                                   "y='8'/></objectgroup>"));
    assert_int_equal(arena->spawns.count, 4);
}

TEST(what_looks_like_walls_but_makes_none_gets_a_warning) {
    assert_noted(sketch_look(MAP(OBJECTS(CORNER "name='wall north'/>"))), "cell.tmx:2",
                 "not understood");
    assert_noted(sketch_look(MAP(LAYER("name='Walls upstairs'", "1,0,0,0,0,0"))), "cell.tmx:2",
                 "not understood");
    assert_noted(sketch_look(MAP(TILESET(PROPERTY("collision", "top")))), "cell.tmx:2",
                 "not understood");
    assert_noted(sketch_look(MAP("<imagelayer name='collision'/>")), "cell.tmx:2",
                 "makes no walls");
    assert_noted(sketch_look(MAP(OBJECTS("<object type='wall'><point/></object>"))), "cell.tmx:2",
                 "no size");
}

TEST(a_class_has_its_defaults_from_the_project_above_the_map) {
    struct arena arena;
    struct problem problem;
    mkdir("maps", 0700);
    write_file("game.tiled-project", "{\"propertyTypes\": [{\"name\": \"Rock\", \"members\": "
                                     "[{\"name\": \"collides\", \"value\": true}]}]}");
    write_file(
        "maps/map.tmx",
        HALL(OBJECTS(CORNER
                     "type='Rock'/><object type='Rock' x='64' width='16' height='16'>" PROPERTY(
                         "collides", "false") "</object>")));
    assert_true(arena_load_file("maps/map.tmx", &arena, &problem));
    assert_true(blocks(&arena, 8, 8) && !blocks(&arena, 72, 8));
    arena_free(&arena);
    write_file("game.tiled-project", "{\"propertyTypes\": [");
    assert_true(arena_load_file("maps/map.tmx", &arena, &problem));
    assert_noted(&arena, "map.tmx:1", "isn't JSON");
    arena_free(&arena);
}

TEST(the_check_warns_of_no_walls_and_the_render_tints_them) {
    write_file("map.tmx", HALL(""));
    assert_says(RUN_GAME("arena", "check", "map.tmx").output, "warning: the map has no walls");
    write_file("map.tmx", HALL(WALLS("<object x='77' y='0' width='2' height='96'/>")));
    assert_succeeded(RUN_GAME("arena", "render", "map.tmx", "--walls", "--out", "walls.png"));
    struct bytes file;
    struct picture picture;
    struct problem problem;
    assert_true(files_read("walls.png", &file, &problem));
    assert_true(picture_decode(file, &picture, &problem));
    for (int x = 0; x < 160; x++) {
        assert_int_equal(picture.rgba[x * PICTURE_PIXEL_BYTES + 3], x == 77 || x == 78 ? 255 : 0);
    }
    free(picture.rgba);
    free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_words_make_walls_and_those_on_the_grid_need_no_pieces),
        cmocka_unit_test(a_property_a_group_a_tile_object_or_a_tiles_shape_makes_a_wall),
        cmocka_unit_test(what_says_that_it_is_no_wall_is_none),
        cmocka_unit_test(a_tiles_shapes_are_flipped_turned_and_stretched_with_it),
        cmocka_unit_test(a_turned_ellipse_blocks_where_it_is_drawn),
        cmocka_unit_test(nothing_gets_through_a_wall_however_thin),
        cmocka_unit_test(a_doorway_that_a_wizard_fits_is_found_wherever_it_is),
        cmocka_unit_test(the_check_agrees_about_a_doorway),
        cmocka_unit_test(room_is_never_found_on_the_far_side_of_a_thin_wall),
        cmocka_unit_test(a_thin_wall_shields_whoever_stands_against_it),
        cmocka_unit_test(a_guest_gets_the_same_walls),
        cmocka_unit_test(a_shape_round_the_level_keeps_wizards_in),
        cmocka_unit_test(a_map_whose_blocks_are_its_floor_still_loads),
        cmocka_unit_test(spawns_are_known_by_the_usual_names),
        cmocka_unit_test(what_looks_like_walls_but_makes_none_gets_a_warning),
        IN_SCRATCH(a_class_has_its_defaults_from_the_project_above_the_map),
        IN_SCRATCH(the_check_warns_of_no_walls_and_the_render_tints_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
