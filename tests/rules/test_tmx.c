/* Reading Tiled maps. Each test makes one change to a small, good map or to its tileset. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"
#include "tmx.h"

static const char MAP[] =
    /* 1 */ "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n"
            /* 2 */ "<properties><property name='title' value='Cell'/></properties>\n"
            /* 3 */ "<tileset firstgid='1' source='art/set.tsx'/>\n"
            /* 4 */ "<layer name='walls'><data encoding='csv'>\n"
            /* 5 */ "1,0,0,\n"
            /* 6 */ "0,0,2\n"
            /* 7 */ "</data></layer>\n"
            /* 8 */ "<layer name='lava'><data encoding='csv'>0,0,3,0,0,0</data></layer>\n"
            /* 9 */ "<objectgroup><object type='spawn' x='24' y='8'/>\n"
            /* 10 */ "<object name='crate' x='0' y='16' width='16' height='16'/>\n"
            /* 11 */ "<object name='note'/></objectgroup></map>\n";

static const char TILESET[] =
    /* 1 */ "<tileset tilewidth='16' tileheight='16' tilecount='4' columns='2'>\n"
            /* 2 */ "<image source='set.png'/><tile id='2'>\n"
            /* 3 */ "<properties><property name='light' value='#ff8040'/></properties>\n"
            /* 4 */ "<animation><frame tileid='3' duration='100'/></animation></tile></tileset>\n";

/* The change to make to each file. */
static struct { const char *from, *to; } change;

static bool read_changed(void *user, const char *path, struct bytes *contents,
                         struct problem *problem) {
    static const char *const FILES[][2] = {
        {"cell.tmx", MAP}, {"art/set.tsx", TILESET}, {"art/set.png", "pixels"}};
    (void)user;
    const char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        text = strcmp(path, FILES[i][0]) == 0 ? FILES[i][1] : text;
    }
    if (!text) {
        return problem_set(problem, "%s: no such file", path);
    }
    char *copy = calloc(4, sizeof MAP);
    int size = 0;
    for (const char *found = strstr(text, change.from); found; found = strstr(text, change.from)) {
        size += sprintf(copy + size, "%.*s%s", (int)(found - text), text, change.to);
        text = found + strlen(change.from);
    }
    size += sprintf(copy + size, "%s", text);
    *contents = (struct bytes){(unsigned char *)copy, (size_t)size};
    return true;
}

static bool load(const char *from, const char *to, struct arena *arena, struct problem *problem) {
    change.from = from;
    change.to = to;
    *problem = (struct problem){""};
    return tmx_load(&(struct arena_source){"maps", "cell.tmx", read_changed, NULL, NULL}, arena,
                    problem);
}

static void assert_same_arena(const char *from, const char *to) {
    static const uint8_t GROUND[] = {GROUND_WALL, 0, GROUND_LAVA, 0, 0, GROUND_WALL};
    static const struct placement PLACES[] = {{.type = PLACE_SPAWN, .position = {24, 8}},
                                              {.type = PLACE_CRATE, .position = {8, 24}}};
    struct arena arena;
    struct problem problem;
    load(from, to, &arena, &problem);
    assert_string_equal(problem.text, "");
    assert_string_equal(arena.title, "Cell");
    assert_memory_equal(arena.terrain.tiles, GROUND, sizeof GROUND);
    assert_int_equal(arena.placements.count, 2);
    assert_memory_equal(arena.placements.items, PLACES, sizeof PLACES);
    arena_free(&arena);
}

static void assert_error(const char *from, const char *to, const char *place, const char *cause) {
    struct arena arena;
    struct problem problem;
    assert_false(load(from, to, &arena, &problem));
    assert_null(arena.terrain.tiles);
    if (!strstr(problem.text, place) || !strstr(problem.text, cause)) {
        fail_msg("expected \"%s\" and \"%s\" in: %s", place, cause, problem.text);
    }
}

TEST(a_tileset_brings_its_image_lights_and_animations) {
    struct arena arena;
    struct problem problem;
    assert_true(load("Cell", "Cell", &arena, &problem));
    const struct tileset *tileset = arena_tileset(&arena, 4);
    assert_memory_equal(tileset->image.data, "pixels", 6);
    assert_int_equal(tileset->traits[2].light, 0xFF8040);
    assert_int_equal(tileset->traits[2].frame_count, 1);
    assert_int_equal(tileset->frames.items[0].milliseconds, 100);
    assert_null(arena_tileset(&arena, 5));
    arena_free(&arena);
}

TEST(line_endings_letter_case_and_spacing_make_no_difference) {
    assert_same_arena("\n", "\r\n");
    assert_same_arena("\n", "");
    assert_same_arena("<map ", "\xEF\xBB\xBF<map ");
    assert_same_arena(",", " ,\t");
    assert_same_arena("'walls'", "' Walls '");
    assert_same_arena("'spawn'", "'SPAWN'");
    assert_same_arena("'16'", "' 16 '");
    assert_same_arena("csv", "CSV");
}

TEST(each_way_that_tiled_can_say_a_thing_gives_the_same_arena) {
    assert_same_arena("type=", "class=");
    assert_same_arena("name='walls'", "name='Stone' class='collision' visible='0'");
    assert_same_arena("y='16'", "gid='1' y='32'");
    assert_same_arena("objectgroup>", "group>");
    assert_same_arena("source='art/set.tsx'/>",
                      "tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
                      "<image source='art/set.png'/></tileset>");
}

TEST(a_file_that_is_no_map_is_an_error) {
    assert_error(MAP, "", "cell.tmx:1:", "not valid XML");
    assert_error(MAP, "<html/>", "cell.tmx:1:", "expected a Tiled <map>");
    assert_error("name='lava'", "name=lava", "cell.tmx:8:", "not valid XML");
}

TEST(a_map_of_the_wrong_shape_is_an_error) {
    assert_error("orthogonal", "isometric", "cell.tmx:1:", "isometric");
    assert_error("<map ", "<map infinite='1' ", "cell.tmx:1:", "infinite");
    assert_error("width='3'", "width='0'", "cell.tmx:1:", "width from 1 to 1024");
    assert_error("height='2'", "height='99999999999'", "cell.tmx:1:", "height");
    assert_error(" height='2'", "", "cell.tmx:1:", "height");
}

TEST(a_bad_layer_is_an_error) {
    assert_error("csv", "base64", "cell.tmx:4:", "CSV");
    assert_error("0,0,2", "0,0", "cell.tmx:4:", "has 5 tiles");
    assert_error("0,0,2", "0,0,2,0", "cell.tmx:4:", "has 7 tiles");
    assert_error("0,0,3", "0,0,5", "cell.tmx:8:", "\"5\"");
    assert_error("0,0,3", "0,0,-1", "cell.tmx:8:", "\"-1\"");
    assert_error("0,0,3", "0,0,x", "cell.tmx:8:", "\"x\"");
    assert_error("0,0,3", "0,0,2147483649", "cell.tmx:8:", "flipped");
}

TEST(a_bad_object_is_an_error) {
    assert_error("spawn", "spoon", "cell.tmx:1:", "\"spawn\"");
    assert_error("x='24'", "x='nan'", "cell.tmx:9:", "\"nan\"");
    assert_error("x='0'", "x='3px'", "cell.tmx:10:", "\"3px\"");
}

TEST(an_object_in_a_wall_or_off_the_map_is_an_error) {
    assert_error("x='24'", "x='8'", "cell.tmx:9:", "wall");
    assert_error("x='0'", "x='900'", "cell.tmx:10:", "wall");
}

static enum placement_type type_of_object(const char *object) {
    struct arena arena;
    struct problem problem;
    assert_true(load("<object name='note'/>", object, &arena, &problem));
    assert_int_equal(arena.placements.count, 3);
    const enum placement_type type = arena.placements.items[2].type;
    arena_free(&arena);
    return type;
}

#define PICKUP_OF(item)                                                                  \
    "<object type='pickup' x='24' y='24'><properties><property name='item' value='" item \
    "'/></properties></object>"

TEST(a_pickup_gives_what_its_item_property_says_and_otherwise_health) {
    assert_int_equal(type_of_object(PICKUP_OF("weapon")), PLACE_WEAPON);
    assert_int_equal(type_of_object(PICKUP_OF(" Rune ")), PLACE_RUNE);
    assert_int_equal(type_of_object(PICKUP_OF("health")), PLACE_PICKUP);
    assert_int_equal(type_of_object("<object type='pickup' x='24' y='24'/>"), PLACE_PICKUP);
    assert_error("<object name='note'/>", PICKUP_OF("sword"), "cell.tmx:11:", "not \"sword\"");
}

TEST(a_map_can_place_a_dummy) {
    assert_int_equal(type_of_object("<object type='dummy' x='24' y='24'/>"), PLACE_DUMMY);
}

TEST(a_bad_tileset_is_an_error) {
    assert_error("firstgid='1'", "firstgid='0'", "cell.tmx:3:", "firstgid");
    assert_error("columns", "spacing='1' columns", "set.tsx:1:", "spacing");
    assert_error("tilecount='4'", "", "set.tsx:1:", "tilecount");
    assert_error("<tile id='2'", "<tile id='4'", "set.tsx:2:", "id from 0 to 3");
    assert_error("#ff8040", "orange", "set.tsx:3:", "colour");
    assert_error("duration='100'", "duration='0'", "set.tsx:4:", "duration");
}

TEST(a_missing_file_is_an_error_where_it_is_asked_for) {
    assert_error("set.png", "lost.png", "set.tsx:2:", "art/lost.png: no such file");
    assert_error("set.tsx", "lost.tsx", "cell.tmx:3:", "art/lost.tsx: no such file");
    assert_error("source='set.png'", "", "set.tsx:2:", "no source");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tileset_brings_its_image_lights_and_animations),
        cmocka_unit_test(line_endings_letter_case_and_spacing_make_no_difference),
        cmocka_unit_test(each_way_that_tiled_can_say_a_thing_gives_the_same_arena),
        cmocka_unit_test(a_file_that_is_no_map_is_an_error),
        cmocka_unit_test(a_map_of_the_wrong_shape_is_an_error),
        cmocka_unit_test(a_bad_layer_is_an_error),
        cmocka_unit_test(a_bad_object_is_an_error),
        cmocka_unit_test(an_object_in_a_wall_or_off_the_map_is_an_error),
        cmocka_unit_test(a_pickup_gives_what_its_item_property_says_and_otherwise_health),
        cmocka_unit_test(a_map_can_place_a_dummy),
        cmocka_unit_test(a_bad_tileset_is_an_error),
        cmocka_unit_test(a_missing_file_is_an_error_where_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
