/* A map that can't be read is refused with the file, the line and the cause. */
#include <stdio.h>
#include <stdlib.h>

#include "sketch.h"

TEST(a_file_that_is_no_map_is_refused) {
    assert_refused("", "maps/cell.tmx:1:", "not valid XML");
    assert_refused("<html/>", "cell.tmx:1:", "expected a Tiled <map>");
    assert_refused("<map>\n<layer><da", "cell.tmx:2:", "not valid XML");
    assert_refused("{\"layers\": []}", "cell.tmx:1:", "not a Tiled map");
    assert_refused(MAP(OBJECTS("<object template='set.json'/>")), "set.json:1:", "<template>");
}

TEST(a_map_that_is_not_orthogonal_is_named_for_what_it_is) {
    assert_refused(MAP_WITH("orientation='isometric'", ""), "cell.tmx:1:", "isometric");
    assert_refused(MAP_WITH("orientation='staggered'", ""), "cell.tmx:1:", "staggered");
}

TEST(a_bad_layer_is_refused) {
    assert_refused(MAP(LAYER("", "0,0,0,0,0")), "cell.tmx:2:", "has 5 tiles");
    assert_refused(MAP(LAYER("", "0,0,0,0,0,0,0")), "cell.tmx:2:", "has 7 tiles");
    assert_refused(MAP(LAYER("", "0,0,0,0,0,5")), "cell.tmx:2:", "tile id 5");
    assert_refused(MAP(LAYER("", "0,0,0,0,0,-1")), "cell.tmx:2:", "\"-1\"");
    assert_refused(MAP(LAYER("opacity='nan'", "0,0,0,0,0,0")), "cell.tmx:2:", "\"nan\"");
}

TEST(a_gap_in_a_collection_is_no_tile) {
    assert_refused(MAP("<tileset firstgid='5'><tile id='1'><image "
                       "source='art/dots.png'/></tile></tileset>" LAYER("", "6,5,0,0,0,0")),
                   "cell.tmx:2:", "tile id 5");
}

TEST(a_missing_file_is_refused_where_it_is_asked_for) {
    assert_refused(MAP("<tileset firstgid='9' source='lost.tsx'/>"), "cell.tmx:2:", "lost.tsx");
    assert_refused(MAP("<imagelayer><image source='lost.png'/></imagelayer>"),
                   "cell.tmx:2:", "lost.png");
    assert_refused(MAP(OBJECTS("<object template='lost.tx'/>")), "cell.tmx:2:", "lost.tx");
    assert_refused(MAP("<imagelayer><image source='set.json'/></imagelayer>"),
                   "cell.tmx:2:", "not a PNG");
}

TEST(no_entity_or_url_is_followed) {
    assert_refused("<!DOCTYPE map [<!ENTITY e SYSTEM 'set.json'>]>" MAP("&e;"),
                   "cell.tmx:1:", "entity");
    assert_refused(MAP("<tileset firstgid='9' source='file:///set.tsx'/>"), "cell.tmx:2:", "URL");
}

static void assert_refused_when_repeated(const char *part, int times, const char *cause) {
    char *map = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&map, &size);
    fputs("<map width='1' height='1' tilewidth='16' tileheight='16'>", out);
    for (int i = 0; i < times; i++) {
        fputs(part, out);
    }
    fputs("</map>", out);
    fclose(out);
    assert_refused(map, "cell.tmx:1:", cause);
    free(map);
}

TEST(a_small_file_cannot_ask_for_much) {
    assert_refused("<map width='99999' height='1' tilewidth='1' tileheight='1'/>",
                   "cell.tmx:1:", "1 to 2048");
    assert_refused(MAP("<layer><data><chunk x='-90000'/><chunk x='90000'/></data></layer>"),
                   "cell.tmx:2:", "limit is 2048");
    assert_refused(MAP("<tileset firstgid='9'><tile id='99999999'/></tileset>"),
                   "cell.tmx:2:", "tiles in its tilesets");
    assert_refused(MAP("<imagelayer><image source='vast.png'/></imagelayer>\n"
                       "<imagelayer><image source='vast.png' trans='ff00ff'/></imagelayer>"),
                   "cell.tmx:3:", "pixels in its images");
    assert_refused_when_repeated("<group>", 200, "nested");
    assert_refused_when_repeated("<layer/>", 1025, "1024 layers");
    assert_refused_when_repeated("<layer><data encoding='csv'><chunk>0</chunk><chunk x='2047' "
                                 "y='2047'>0</chunk></data></layer>",
                                 9, "tiles in all its layers");
}

#define TIMES_9(text) text text text text text text text text text
#define TIMES_126(text) \
    TIMES_9(text text text text text text text text text text text text text text)

TEST(elements_may_nest_128_deep) {
    sketch_look(MAP(TIMES_126("<group>") "<group/>" TIMES_126("</group>")));
    assert_refused(MAP(TIMES_126("<group>") "<group><group/></group>" TIMES_126("</group>")),
                   "cell.tmx:2:", "nested");
}

TEST(a_map_with_no_floor_can_be_looked_at_but_not_played) {
    static const char SOLID[] = MAP(LAYER("name='walls'", "1,1,1,1,1,1"));
    assert_int_equal(sketch_look(SOLID)->terrain.width, 3);
    assert_refused(SOLID, "cell.tmx:1:", "no open floor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_no_map_is_refused),
        cmocka_unit_test(a_map_that_is_not_orthogonal_is_named_for_what_it_is),
        cmocka_unit_test(a_bad_layer_is_refused),
        cmocka_unit_test(a_gap_in_a_collection_is_no_tile),
        cmocka_unit_test(a_missing_file_is_refused_where_it_is_asked_for),
        cmocka_unit_test(no_entity_or_url_is_followed),
        cmocka_unit_test(a_small_file_cannot_ask_for_much),
        cmocka_unit_test(elements_may_nest_128_deep),
        cmocka_unit_test(a_map_with_no_floor_can_be_looked_at_but_not_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
