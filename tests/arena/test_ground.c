/* Where a map's walls, lava and pits come from. */
#include "sketch.h"

#define PACKED(compression, text)                                                            \
    MAP("<layer name='walls'><data encoding='base64' compression='" compression "'>\n " text \
        "\n</data></layer>")

static void assert_corner_walls(const char *map) {
    static const uint8_t GROUND[] = {GROUND_WALL, 0, 0, 0, 0, GROUND_WALL};
    assert_memory_equal(sketch_play(map)->terrain.tiles, GROUND, sizeof GROUND);
}

TEST(every_encoding_gives_the_same_walls) {
    assert_corner_walls(MAP(LAYER("name='walls'", "1,0,0,\r\n0, 0,2147483649")));
    assert_corner_walls(MAP("<layer name='walls'><data><tile gid='1'/><tile/><tile gid='0'/>\n"
                            "<tile/><tile/><tile gid='1'></tile></data></layer>"));
    assert_corner_walls(PACKED("", "AQAAAAAAAAAAAAAAAAAAAAAAAAABAACA"));
    assert_corner_walls(PACKED("zlib", "eJxjZMAEjAwMDQAAtACD"));
    assert_corner_walls(PACKED("gzip", "H4sIAAAAAAACA2NkwASMDAwNAEJL4HcYAAAA"));
    assert_corner_walls(PACKED("zstd", "KLUv/QBYZQAAMAEAAQAAgAEAHsAC"));
}

TEST(base64_may_be_wrapped_and_may_lack_its_padding) {
    assert_corner_walls(PACKED("", "AQAAAAA\r\n\tAAAAAAAAAA AAAAAAAAAABAACA"));
    assert_corner_walls(PACKED("zlib", "eAEBGADn/wEAAAAAAAAAAAAAAAAAAAAAAAAAAQAAgAC0AIM="));
    assert_corner_walls(PACKED("zlib", "eAEBGADn/wEAAAAAAAAAAAAAAAAAAAAAAAAAAQAAgAC0AIM\n="));
    assert_corner_walls(PACKED("zlib", "eAEBGADn/wEAAAAAAAAAAAAAAAAAAAAAAAAAAQAAgAC0AIM"));
}

TEST(base64_with_anything_else_in_it_is_refused) {
    assert_refused(PACKED("", "AQAAAAAAAAAAAAA=AAAAAAAAAAABAACA"), "cell.tmx:2:", "base64");
    assert_refused(PACKED("", "AQAAAAAAAAAAAAAAAAAAAAAAAAABAACA!"), "cell.tmx:2:", "base64");
    assert_refused(PACKED("", "AQAAAAAAAAAAAAAAAAAAAAAAAAABAA\xC3\xA9"), "cell.tmx:2:", "base64");
}

TEST(walls_are_known_by_name_class_or_property_even_when_hidden) {
    assert_corner_walls(MAP(LAYER("name=' Collision ' visible='0'", "1,0,0,0,0,1")));
    assert_corner_walls(
        MAP("<group>" LAYER("name='Stone' class='SOLID'", "1,0,0,0,0,1") "</group>"));
    assert_corner_walls(MAP(LAYER("name='floor'", "2,1,1,1,1,2")));
}

TEST(lava_and_pits_are_marked_as_walls_are) {
    static const uint8_t GROUND[] = {GROUND_LAVA, 0, GROUND_PIT, 0, 0, 0};
    const struct arena *arena =
        sketch_play(MAP(LAYER("name='Lava'", "1,0,0,0,0,0") LAYER("name='pits'", "0,0,1,0,0,0")));
    assert_memory_equal(arena->terrain.tiles, GROUND, sizeof GROUND);
}

TEST(an_old_doctype_and_a_byte_order_mark_make_no_difference) {
    assert_corner_walls(
        "\xEF\xBB\xBF<!DOCTYPE map SYSTEM 'map.dtd'>" MAP(LAYER("name='walls'", "1,0,0,0,0,1")));
}

TEST(an_infinite_map_is_moved_to_the_origin_with_its_objects) {
    const struct arena *arena = sketch_play(
        MAP_WITH("infinite='1'",
                 "<layer name='walls'><data encoding='csv'>"
                 "<chunk x='-16' y='-32' width='2' height='1'>0,1</chunk>"
                 "<chunk x='0' y='-32' width='1' height='1'>1</chunk></data></layer>" OBJECTS(
                     "<object type='spawn' x='-248' y='-504'/>")));
    assert_int_equal(arena->terrain.width, 32);
    assert_int_equal(arena->terrain.height, 16);
    assert_int_equal(arena->terrain.tiles[1], GROUND_WALL);
    assert_int_equal(arena->terrain.tiles[16], GROUND_WALL);
    assert_true(rkt_distance(arena->spawns.items[0].position, rkt_xy(8, 8)) == 0);
}

TEST(each_file_is_kept_once_under_a_name_from_the_maps_folder) {
    const struct arena *arena =
        sketch_play(MAP("<imagelayer><image source='./kit/../art/set.png'/></imagelayer>"));
    assert_int_equal(arena->files.count, 3);
    assert_string_equal(arena->files.items[0].name, "cell.tmx");
    assert_string_equal(arena->files.items[1].name, "art/set.tsx");
    assert_string_equal(arena->files.items[2].name, "art/set.png");
}

TEST(a_tile_brings_its_light_and_its_animation) {
    const struct scenery *scenery = &sketch_play(MAP(""))->scenery;
    assert_int_equal(scenery->tiles.items[2].light, 0xFF8040);
    assert_int_equal(scenery_frame(scenery, 2, 99), 3);
    assert_int_equal(scenery_frame(scenery, 2, 100), 0);
    assert_int_equal(scenery_frame(scenery, 2, 150), 3);
}

TEST(packed_data_of_the_wrong_length_is_refused) {
    assert_refused(PACKED("", "AAAAAA=="), "cell.tmx:2:", "has 1 tiles, but needs 6");
    assert_refused(PACKED("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"),
                   "cell.tmx:2:", "wrong length");
    assert_refused(PACKED("zstd", "KLUv/QBYTQAAEAAAAQCb9wEW"), "cell.tmx:2:", "wrong length");
    assert_refused(PACKED("zlib", "eJxjZMAEjAwMDQ=="), "cell.tmx:2:", "cut short");
    assert_refused(PACKED("zlib", "!!"), "cell.tmx:2:", "base64");
    assert_refused(PACKED("rar", "AAAA"), "cell.tmx:2:", "\"rar\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_walls),
        cmocka_unit_test(base64_may_be_wrapped_and_may_lack_its_padding),
        cmocka_unit_test(base64_with_anything_else_in_it_is_refused),
        cmocka_unit_test(walls_are_known_by_name_class_or_property_even_when_hidden),
        cmocka_unit_test(lava_and_pits_are_marked_as_walls_are),
        cmocka_unit_test(an_old_doctype_and_a_byte_order_mark_make_no_difference),
        cmocka_unit_test(an_infinite_map_is_moved_to_the_origin_with_its_objects),
        cmocka_unit_test(each_file_is_kept_once_under_a_name_from_the_maps_folder),
        cmocka_unit_test(a_tile_brings_its_light_and_its_animation),
        cmocka_unit_test(packed_data_of_the_wrong_length_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
