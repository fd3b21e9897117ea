/* How a map is drawn. A picture is written row by row, as the number of the dot in each pixel:
 * the first tile is "01" above "45", and the second "23" above "67". */
#include <stdlib.h>

#include "preview.h"
#include "sketch.h"
#include "tiles.h"

#define TINY_WITH(attributes, body) \
    "<map width='2' height='1' tilewidth='2' tileheight='2' " attributes ">" body "</map>"
#define TINY(body) TINY_WITH("", "<tileset firstgid='1' source='art/dots.tsx'/>" body)
#define SHEET(attributes, image, more)                                                   \
    "<tileset firstgid='1' " attributes "><image source='art/dots.png' " image "/>" more \
    "</tileset>"

static struct image draw(const char *map) {
    struct image picture;
    struct problem problem;
    assert_true(preview_full_size(sketch_look(map), &picture, &problem));
    return picture;
}

static void assert_picture(const char *map, const char *expected) {
    const struct image picture = draw(map);
    char drawn[] = ".... ....";
    for (int i = 0; i < 8; i++) {
        for (uint32_t dot = 0; dot < 8; dot++) {
            if (picture.pixels[i] == DOT(dot)) {
                drawn[i + i / 4] = (char)('0' + dot);
            }
        }
    }
    free(picture.pixels);
    assert_string_equal(drawn, expected);
}

TEST(a_tile_can_be_flipped_each_way) {
    assert_picture(TINY(LAYER("", "2,0")), "23.. 67..");
    assert_picture(TINY(LAYER("", "2147483649,1073741825")), "1045 5401");
    assert_picture(TINY(LAYER("", "536870913,2684354561")), "0440 1551");
}

TEST(margin_spacing_offset_and_clear_colour_choose_the_pixels) {
    assert_picture(TINY_WITH("", SHEET("tilewidth='1' tileheight='1' margin='1' spacing='1'", "",
                                       "") LAYER("", "1,2")),
                   ".... 5.7.");
    assert_picture(TINY_WITH("", SHEET("tilewidth='2' tileheight='2'", "trans='008040'",
                                       "<tileoffset x='1'/>") LAYER("", "1,0")),
                   "..1. .45.");
}

TEST(wide_tiles_overlap_in_the_maps_render_order) {
    assert_picture(TINY_WITH("", SHEET("tilewidth='4' tileheight='2'", "", "") LAYER("", "1,1")),
                   "0101 4545");
    assert_picture(TINY_WITH("renderorder='left-down'",
                             SHEET("tilewidth='4' tileheight='2'", "", "") LAYER("", "1,1")),
                   "0123 4567");
}

TEST(a_tile_can_be_part_of_an_image_and_be_stretched_to_the_grid) {
    assert_picture(
        TINY_WITH("",
                  "<tileset firstgid='1' tilerendersize='grid'><tile id='3' x='2' y='1' width='1' "
                  "height='1'><image source='art/dots.png'/></tile></tileset>" LAYER("", "0,4")),
        "..66 ..66");
    assert_picture(
        TINY_WITH("", SHEET("tilewidth='2' tileheight='2' fillmode='preserve-aspect-fit'", "", "")
                          OBJECTS("<object gid='1' y='2' width='4' height='2'/>")),
        ".01. .45.");
}

TEST(a_tile_object_is_stretched_turned_and_stacked) {
    assert_picture(TINY(OBJECTS("<object gid='1' y='2' width='4' height='2'/>")), "0011 4455");
    assert_picture(TINY(OBJECTS("<object gid='1' rotation='90'/>")), "40.. 51..");
    assert_picture(TINY(OBJECTS("<object gid='1' y='3'/><object template='kit/rune.tx' y='2'/>")),
                   "23.. 01..");
}

TEST(an_image_layer_can_repeat) {
    assert_picture(TINY("<imagelayer offsetx='1' offsety='1' repeatx='1'><image "
                        "source='art/dots.png'/></imagelayer>"),
                   ".... 3012");
}

TEST(a_group_passes_down_its_offset_visibility_tint_and_opacity) {
    assert_picture(TINY("<group offsetx='2'>" LAYER("offsetx='-1'", "1,0") "</group>"),
                   ".01. .45.");
    assert_picture(TINY("<group visible='0'>" LAYER("", "1,1") "</group>"), ".... ....");
    const struct image picture =
        draw(TINY("<group opacity='0.5' tintcolor='#00ff00'>" LAYER("", "1,1") "</group>"));
    assert_int_equal(picture.pixels[1], 0x80008000);
    free(picture.pixels);
}

TEST(walls_that_the_map_does_not_draw_are_shown_in_play) {
    const struct scene scene = {.arena =
                                    sketch_look(TINY(LAYER("name='walls' visible='0'", "1,0")))};
    uint32_t pixels[8] = {0};
    const struct stage stage = {.canvas = {.pixels = pixels, .width = 4, .height = 2, .stride = 4},
                                .scene = &scene};
    struct tiles tiles = {0};
    struct problem problem;
    assert_true(tiles_load(&tiles, scene.arena, &problem));
    tiles_paint(&tiles, &stage, NULL);
    tiles_free(&tiles);
    assert_int_equal(pixels[0], GREY);
    assert_int_equal(pixels[2], SLATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_can_be_flipped_each_way),
        cmocka_unit_test(margin_spacing_offset_and_clear_colour_choose_the_pixels),
        cmocka_unit_test(wide_tiles_overlap_in_the_maps_render_order),
        cmocka_unit_test(a_tile_can_be_part_of_an_image_and_be_stretched_to_the_grid),
        cmocka_unit_test(a_tile_object_is_stretched_turned_and_stacked),
        cmocka_unit_test(an_image_layer_can_repeat),
        cmocka_unit_test(a_group_passes_down_its_offset_visibility_tint_and_opacity),
        cmocka_unit_test(walls_that_the_map_does_not_draw_are_shown_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
