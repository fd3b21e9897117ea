/* Tiled's JSON gives what its XML does. In pairs/, Tiled exported each .tmj and .tsj from its twin.
 * keep.tmj was then pointed at JSON files, while endless.tmj still uses an XML tileset. */
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "preview.h"
#include "sketch.h"

#define PAIRS PICTURES "/../pairs/"

/* A map of 3 x 2 tiles, whose body starts on line 2. */
#define JSON_MAP(body)                                                   \
    "{'type':'map','width':3,'height':2,'tilewidth':16,'tileheight':16," \
    "'tilesets':[{'firstgid':1,'source':'art/set.tsx'}],\n" body "}"
#define JSON_LAYER(members) JSON_MAP("'layers':[{'type':'tilelayer'," members "}]")
#define JSON_OBJECT(members) JSON_MAP("'layers':[{'type':'objectgroup','objects':[{" members "}]}]")

/* Has double quotes for single ones, and each ~ repeated as `piece`. It lasts until the next. */
static const char *json_with(const char *text, const char *piece, size_t times) {
    static char *made;
    free(made);
    char *end = made = calloc(strlen(text) + strlen(piece) * times + 1, 1);
    for (; *text; text++) {
        for (size_t i = 0; *text == '~' && i < times; i++) {
            for (const char *letter = piece; *letter; letter++) {
                *end++ = *letter;
            }
        }
        if (*text != '~') {
            *end++ = *text;
        }
    }
    for (char *each = strchr(made, '\''); each; each = strchr(each, '\'')) {
        *each = '"';
    }
    return made;
}

static const char *json(const char *text) {
    return json_with(text, "", 0);
}

static void assert_same_object(const struct arena_object *a, const struct arena_object *b) {
    assert_string_equal(a->type, b->type);
    assert_string_equal(a->name, b->name);
    assert_memory_equal(&a->position, &b->position, sizeof a->position);
    assert_memory_equal(&a->bounds, &b->bounds, sizeof a->bounds);
    assert_memory_equal(&a->target, &b->target, sizeof a->target);
    assert_int_equal(a->corners, b->corners);
    assert_memory_equal(a->outline, b->outline, (size_t)a->corners * sizeof *a->outline);
    assert_int_equal(a->property_count, b->property_count);
    for (int i = 0; i < a->property_count; i++) {
        assert_string_equal(a->properties[i].name, b->properties[i].name);
        assert_string_equal(a->properties[i].value, b->properties[i].value);
    }
}

static void assert_same_look(const struct arena *a, const struct arena *b) {
    struct image first = {0};
    struct image second = {0};
    struct problem problem;
    assert_true(preview_full_size(a, &first, &problem) && preview_full_size(b, &second, &problem));
    assert_memory_equal(first.pixels, second.pixels,
                        (size_t)first.width * (size_t)first.height * sizeof *first.pixels);
    free(first.pixels);
    free(second.pixels);
    assert_int_equal(a->scenery.frames.count, b->scenery.frames.count);
    assert_memory_equal(a->scenery.frames.items, b->scenery.frames.items,
                        a->scenery.frames.count * sizeof(struct tile_frame));
    assert_int_equal(a->scenery.tiles.items[2].light, b->scenery.tiles.items[2].light);
}

/* Pixel by pixel, since a tile's collision shapes fill only part of it. */
static void assert_same_walls(const struct arena *a, const struct arena *b) {
    for (int y = 0; y < (int)arena_size(a).y; y++) {
        for (int x = 0; x < (int)arena_size(a).x; x++) {
            const rkt_vec point = rkt_xy((float)x + 0.5F, (float)y + 0.5F);
            assert_int_equal(terrain_under(&a->terrain, point), terrain_under(&b->terrain, point));
        }
    }
}

static void assert_twins(const char *xml, const char *twin, size_t least_objects) {
    struct arena a;
    struct arena b;
    struct problem problem;
    if (!arena_load_file(xml, &a, &problem) || !arena_load_file(twin, &b, &problem)) {
        fail_msg("%s", problem.text);
        return;
    }
    assert_string_equal(a.title, b.title);
    assert_string_equal(a.description, b.description);
    assert_memory_equal(&a.origin, &b.origin, sizeof a.origin);
    assert_int_equal(a.terrain.width, b.terrain.width);
    assert_int_equal(a.terrain.height, b.terrain.height);
    assert_memory_equal(a.terrain.tiles, b.terrain.tiles,
                        (size_t)a.terrain.width * (size_t)a.terrain.height);
    assert_same_walls(&a, &b);
    assert_true(a.objects.count >= least_objects);
    assert_int_equal(a.objects.count, b.objects.count);
    for (size_t i = 0; i < a.objects.count; i++) {
        assert_same_object(&a.objects.items[i], &b.objects.items[i]);
    }
    assert_int_equal(a.notes.count, b.notes.count);
    for (size_t i = 0; i < a.notes.count; i++) {
        assert_string_equal(a.notes.items[i].text, b.notes.items[i].text);
    }
    assert_same_look(&a, &b);
    arena_free(&a);
    arena_free(&b);
}

TEST(a_map_with_some_of_everything_is_the_same_in_json) {
    assert_twins(PAIRS "keep.tmx", PAIRS "keep.tmj", 8);
}

TEST(an_infinite_compressed_map_is_the_same_in_json) {
    assert_twins(PAIRS "endless.tmx", PAIRS "endless.tmj", 1);
}

TEST(an_xml_map_can_use_a_json_tileset_and_template) {
    const struct arena *arena =
        sketch_look(MAP("<tileset firstgid='9' source='" PAIRS "set.tsj'/>" LAYER(
            "", "0,0,10,0,0,0") OBJECTS("<object template='" PAIRS "rune.tj' y='16'/>")));
    assert_true(arena->terrain.tiles[2] & GROUND_WALL);
    assert_string_equal(arena_property(&arena->objects.items[0], "item"), "rune");
}

TEST(a_tile_blocks_only_where_its_collision_shape_is) {
    const struct arena *arena = sketch_look(
        MAP("<tileset firstgid='9' source='" PAIRS "set.tsj'/>" LAYER("", "12,0,0,0,0,0")));
    assert_true(terrain_under(&arena->terrain, rkt_xy(3, 8)) & GROUND_WALL);
    assert_false(terrain_under(&arena->terrain, rkt_xy(13, 8)) & GROUND_WALL);
}

TEST(properties_and_tiles_are_read_as_old_versions_wrote_them) {
    const struct arena *arena = sketch_look(
        json("{'width':2,'height':1,'tilewidth':16,'tileheight':16,'properties':{'title':'Old'},"
             "'tilesets':[{'firstgid':1,'image':'art\\/set.png','tilewidth':16,'tileheight':16,"
             "'tileproperties':{'1':{'solid':true},'2':{'item':'rune'}},"
             "'tiles':{'2':{'type':'pickup'}}}],"
             "'layers':[{'type':'tilelayer','data':[1,2]},{'type':'objectgroup','objects':["
             "{'gid':3,'y':16,'properties':{'n':1.5,'to':0},"
             "'propertytypes':{'n':'float','to':'object'}}]}]}"));
    assert_string_equal(arena->title, "Old");
    assert_false(arena->terrain.tiles[0] & GROUND_WALL);
    assert_true(arena->terrain.tiles[1] & GROUND_WALL);
    assert_string_equal(arena->objects.items[0].type, "pickup");
    assert_string_equal(arena_property(&arena->objects.items[0], "item"), "rune");
    assert_string_equal(arena_property(&arena->objects.items[0], "n"), "1.5");
    assert_string_equal(arena_property(&arena->objects.items[0], "to"), "");
}

TEST(marks_line_ends_and_texts_that_look_like_json_change_nothing) {
    const struct arena *arena = sketch_look(json("\xEF\xBB\xBF" JSON_MAP(
        "'properties':{'title':'\\'data\\':[1] {\\\\'},'layers':[{'name':"
        "'data','type':'tilelayer','data' :\r\n[1,\t2.0,\r\n1,1,1,1]}]") "\r\n"));
    assert_string_equal(arena->title, "\"data\":[1] {\\");
    assert_true(arena->terrain.tiles[1] & GROUND_WALL);
}

TEST(a_fault_has_the_message_that_it_has_in_xml_and_its_own_line) {
    assert_refused(json(JSON_LAYER("'data':[1,1]")), ":2:", "it has 2 tiles, but needs 6");
    assert_refused(json(JSON_LAYER("'data':[1,1,1,1,1,-1]")), ":2:", "\"-1\" in the data isn't");
    assert_refused(json(JSON_LAYER("'data':[1,1,1,1,1,1.5]")), ":2:", "\"1.5\" in the data isn't");
    assert_refused(json(JSON_MAP("'orientation':'isometric'")), ":1:", "isometric");
    assert_refused(json(JSON_LAYER("'data':[1,1,1,\n1,1,1]},\n{'type':'group','opacity':'half'")),
                   ":4:", "\"half\", which isn't a number");
    assert_refused(json_with(JSON_MAP("~'layers':[{'type':'tilelayer','data':[9]}]"), "\n", 70000),
                   ":70002:", "it has 1 tiles");
}

TEST(json_of_the_wrong_shape_is_refused) {
    assert_refused(json(JSON_MAP("'layers':[],")), ":2:", "stray or missing comma");
    assert_refused(json("{'type':'map',\n'layers':[{'data':[1,"), ":2:", "cut short");
    assert_refused(json(JSON_MAP("'name':'Zo\xEB'")), ":2:", "isn't UTF-8");
    assert_refused(json(JSON_LAYER("'name':'\\u001b'")), ":2:", "control code \\u001b");
    assert_refused(json(JSON_MAP("'layers':5")), ":1:", "\"layers\" must be a list of objects");
    assert_refused(json(JSON_MAP("'layers':[{}]")), ":2:", "a layer's \"type\" must be");
    assert_refused(json(JSON_LAYER("'data':[[1]]")), ":2:", "a list of tile ids");
    assert_refused(json("{'type':'tileset'}"), ":1:", "expected a Tiled <map>");
}

TEST(json_has_the_limits_of_xml) {
    assert_refused(json_with("{'layers':~", "[{'layers':", 200), ":1:", "128 deep");
    assert_refused(json_with(JSON_OBJECT("~'x':1"), "'a':1,", 64), ":2:", "number or length");
    assert_refused(json_with(JSON_OBJECT("'name':'~'"), "a", 1025), ":2:", "number or length");
    assert_refused(json_with(JSON_OBJECT("'properties':[~{}]"), "{},", 1024), ":2:", "1024 prop");
    assert_refused(json_with(JSON_MAP("'a':[~0]"), "0,", 1 << 21), ":2:", "2097152 values");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_with_some_of_everything_is_the_same_in_json),
        cmocka_unit_test(an_infinite_compressed_map_is_the_same_in_json),
        cmocka_unit_test(an_xml_map_can_use_a_json_tileset_and_template),
        cmocka_unit_test(a_tile_blocks_only_where_its_collision_shape_is),
        cmocka_unit_test(properties_and_tiles_are_read_as_old_versions_wrote_them),
        cmocka_unit_test(marks_line_ends_and_texts_that_look_like_json_change_nothing),
        cmocka_unit_test(a_fault_has_the_message_that_it_has_in_xml_and_its_own_line),
        cmocka_unit_test(json_of_the_wrong_shape_is_refused),
        cmocka_unit_test(json_has_the_limits_of_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
