/* Painting one image onto another. */
#include <stdlib.h>

#include "array.h"
#include "picture.h"
#include "random.h"
#include "scalar.h"
#include "sheet.h"
#include "testing.h"

#define BLACK 0xFF000000U
#define CLEAR 0x00FFFFFFU

static const struct brush PLAIN = {0};

/* What a sprite of one pixel becomes when it is painted onto black. */
static uint32_t painted(uint32_t pixel, struct brush brush) {
    uint32_t ground = BLACK;
    const struct image strip = image_create(1, 1);
    strip.pixels[0] = pixel;
    struct sheet sheet;
    assert_true(sheet_cut(&sheet, strip, NULL));
    sheet_paint((struct image){&ground, 1, 1, 1, COVERAGE_OPAQUE}, &sheet, 0, (struct point){0, 0},
                &brush);
    sheet_free(&sheet);
    return ground;
}

static struct image black_canvas(int width, int height) {
    const struct image canvas = image_create(width, height);
    image_fill(canvas, (struct rect){0, 0, width, height}, BLACK);
    return canvas;
}

/* The tests paint into this window on a larger canvas, so that a pixel that strays is seen. */
static const struct rect WINDOW = {4, 4, 8, 8};

static void assert_clipped(struct image canvas, struct image image, struct point at,
                           bool mirrored) {
    const struct rect target = {WINDOW.x + at.x, WINDOW.y + at.y, image.width, image.height};
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            const int column = mirrored ? target.x + target.width - 1 - x : x - target.x;
            const bool covered = rect_holds(WINDOW, (struct point){x, y}) &&
                                 rect_holds(target, (struct point){x, y});
            assert_int_equal(image_row(canvas, y)[x],
                             covered ? image_row(image, y - target.y)[column] : BLACK);
        }
    }
    free(canvas.pixels);
}

TEST(an_image_is_clipped_at_every_edge) {
    uint32_t pixels[] = {RED, GREEN, BLUE, GOLD, GREY, WHITE};
    for (enum coverage coverage = COVERAGE_BLENDED; coverage <= COVERAGE_OPAQUE; coverage++) {
        const struct image image = {pixels, 3, 2, 3, coverage};
        for (struct point at = {-4, -4}; at.y <= 9; at.y++) {
            for (at.x = -4; at.x <= 9; at.x++) {
                const struct image canvas = black_canvas(16, 16);
                image_paint(image_part(canvas, WINDOW), image, at);
                assert_clipped(canvas, image, at, false);
            }
        }
    }
}

TEST(a_sprite_is_clipped_at_every_edge_whichever_way_it_faces) {
    for (int side = 2; side <= 3; side++) {
        const struct image strip = image_create(side, side);
        for (int i = 0; i < side * side; i++) {
            strip.pixels[i] = RED + (uint32_t)i;
        }
        struct sheet sheet;
        assert_true(sheet_cut(&sheet, strip, NULL));
        for (int i = 0; i < 2 * 14 * 14; i++) {
            const bool mirrored = i % 2;
            const struct point at = {i / 2 % 14 - 4, i / 2 / 14 - 4};
            const struct image canvas = black_canvas(16, 16);
            sheet_paint(image_part(canvas, WINDOW), &sheet, 0,
                        (struct point){at.x + side / 2, at.y + side / 2},
                        mirrored ? &(struct brush){.mirrored = true} : NULL);
            assert_clipped(canvas, strip, at, mirrored);
        }
        sheet_free(&sheet);
    }
}

TEST(a_stencil_keeps_the_paint_off) {
    assert_int_equal(painted(RED, (struct brush){.stencil = (const uint8_t[]){1}}), RED);
    assert_int_equal(painted(RED, (struct brush){.stencil = (const uint8_t[]){0}}), BLACK);
}

TEST(a_fill_is_clipped_to_the_canvas) {
    const struct image canvas = black_canvas(2, 2);
    image_fill(canvas, (struct rect){1, -5, 100, 6}, RED);
    image_fill(canvas, (struct rect){2, 0, 5, 5}, BLUE);
    image_fill(canvas, (struct rect){1, 1, -1, -1}, BLUE);
    const uint32_t expected[] = {BLACK, RED, BLACK, BLACK};
    assert_memory_equal(canvas.pixels, expected, sizeof expected);
    free(canvas.pixels);
}

TEST(alpha_decides_how_much_of_a_pixel_shows) {
    assert_int_equal(painted(RED, PLAIN), RED);
    assert_int_equal(painted(CLEAR, PLAIN), BLACK);
    assert_int_equal(painted(0x80402010U, PLAIN), 0xFF201008U);
}

TEST(a_fade_runs_from_solid_to_invisible) {
    assert_int_equal(painted(0xFF402010U, (struct brush){.fade = 128}), 0xFF201008U);
    assert_int_equal(painted(RED, (struct brush){.fade = 256}), BLACK);
}

TEST(a_silhouette_keeps_the_shape_and_loses_the_colours) {
    assert_int_equal(painted(RED, (struct brush){.silhouette = WHITE}), WHITE);
    assert_int_equal(painted(CLEAR, (struct brush){.silhouette = WHITE}), BLACK);
}

TEST(a_robe_recolours_only_pure_magenta) {
    const struct robe robe = {{RED, GREEN, BLUE, GOLD}};
    const struct brush brush = {.robe = &robe};
    assert_int_equal(painted(0xFF3F003FU, brush), RED);
    assert_int_equal(painted(0xFFFF00FFU, brush), GOLD);
    assert_int_equal(painted(0xFFFF01FFU, brush), 0xFFFF01FFU);
    assert_int_equal(painted(BLACK, brush), BLACK);
}

TEST(the_inked_area_is_the_least_that_holds_every_visible_pixel) {
    const struct image image = image_create(8, 8);
    assert_int_equal(image_inked_area(image).width, 0);
    image_row(image, 2)[5] = RED;
    image_row(image, 6)[3] = with_alpha(RED, 1);
    const struct rect area = image_inked_area(image);
    const struct rect expected = {3, 2, 3, 5};
    assert_memory_equal(&area, &expected, sizeof area);
    free(image.pixels);
}

TEST(a_decoded_pixel_keeps_each_of_its_four_parts) {
    unsigned char rgba[] = {0x10, 0x20, 0x30, 0x40, 0xFF, 0, 0x80, 0xFF};
    struct bytes png;
    struct problem problem;
    struct image image;
    assert_true(picture_encode_png((struct picture){rgba, 1, 2}, &png, &problem));
    assert_true(image_decode(png, "dots.png", &image, &problem));
    assert_int_equal(image_row(image, 0)[0], 0x40102030);
    assert_int_equal(image_row(image, 1)[0], 0xFFFF0080);
    free(image.pixels);
    free(png.data);
}

/* Any colours, of which a third are clear and a third opaque. */
static struct image noise(struct random_stream *random, int width, int height) {
    const struct image image = image_create(width, height);
    for (int i = 0; i < width * height; i++) {
        const int alpha = clamp_int(random_int(random, -255, 510), 0, 255);
        image.pixels[i] = with_alpha((uint32_t)random_int(random, 0, 0xFFFFFF), (uint32_t)alpha);
    }
    return image;
}

TEST(a_sprite_painted_by_fours_is_as_if_painted_a_pixel_at_a_time) {
    enum {
        SIDE = 7,
        ROOM = 22
    };
    struct random_stream random = {1};
    uint8_t stencil[ROOM * ROOM];
    for (int i = 0; i < ROOM * ROOM; i++) {
        stencil[i] = i % 3 != 0;
    }
    for (int round = 0; round < 400; round++) {
        struct sheet sheet;
        const struct image strip = noise(&random, SIDE, SIDE);
        for (int i = 0; round % 2 && i < SIDE * SIDE; i++) {
            strip.pixels[i] = with_alpha(strip.pixels[i], 255 * (strip.pixels[i] >> 31));
        }
        assert_true(sheet_cut(&sheet, strip, NULL));
        const struct brush brush = {.mirrored = round % 3 == 0,
                                    .fade = round % 5 ? 0 : (uint32_t)random_int(&random, 0, 256),
                                    .stencil = round % 7 ? NULL : stencil};
        const struct point at = {round % (ROOM + 9) - 4, random_int(&random, -4, ROOM + 4)};
        struct random_stream again = random;
        const struct image canvas = noise(&random, ROOM, ROOM);
        const struct image before = noise(&again, ROOM, ROOM);
        sheet_paint(canvas, &sheet, 0, at, &brush);
        for (int i = 0; i < ROOM * ROOM; i++) {
            const struct point from = {(i % ROOM - at.x) * (brush.mirrored ? -1 : 1) + SIDE / 2,
                                       i / ROOM - at.y + SIDE / 2};
            const bool shows =
                rect_holds((struct rect){0, 0, SIDE, SIDE}, from) && (!brush.stencil || stencil[i]);
            const uint32_t colour = shows ? image_row(strip, from.y)[from.x] : 0;
            assert_int_equal(canvas.pixels[i],
                             colour_over(before.pixels[i], colour,
                                         colour_weight(colour) * (256 - brush.fade) / 256));
        }
        sheet_free(&sheet);
        free(canvas.pixels);
        free(before.pixels);
    }
}

TEST(zooming_mixes_only_the_pixels_that_straddle_two) {
    uint32_t row[] = {RED, BLUE, GREEN, GOLD};
    const struct image wide = image_create(6, 2);
    scale_up(wide, (struct image){row, 4, 1, 4, COVERAGE_OPAQUE});
    const uint32_t wanted[] = {RED,   colour_mix(RED, BLUE, 128),   BLUE,
                               GREEN, colour_mix(GREEN, GOLD, 128), GOLD};
    assert_memory_equal(image_row(wide, 0), wanted, sizeof wanted);
    assert_memory_equal(image_row(wide, 1), wanted, sizeof wanted);
    free(wide.pixels);
}

TEST(a_layer_covers_a_zoomed_picture_as_it_would_have_if_painted_there) {
    const struct image layer = image_create(4, 1);
    const struct image picture = image_create(8, 2);
    image_fill(picture, (struct rect){0, 0, 8, 2}, 0xFF804020U);
    image_fill(layer, (struct rect){1, 0, 1, 1}, RED);
    image_fill(layer, (struct rect){2, 0, 1, 1}, 0x7F000000U);
    overlay_doubled(picture, layer);
    const uint32_t wanted[] = {0xFF804020U, RED, 0xFF412010U, 0xFF804020U};
    for (int i = 0; i < 16; i++) {
        assert_int_equal(picture.pixels[i], wanted[i % 8 / 2]);
    }
    free(layer.pixels);
    free(picture.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_is_clipped_at_every_edge),
        cmocka_unit_test(a_sprite_is_clipped_at_every_edge_whichever_way_it_faces),
        cmocka_unit_test(a_stencil_keeps_the_paint_off),
        cmocka_unit_test(a_fill_is_clipped_to_the_canvas),
        cmocka_unit_test(alpha_decides_how_much_of_a_pixel_shows),
        cmocka_unit_test(a_fade_runs_from_solid_to_invisible),
        cmocka_unit_test(a_silhouette_keeps_the_shape_and_loses_the_colours),
        cmocka_unit_test(a_robe_recolours_only_pure_magenta),
        cmocka_unit_test(the_inked_area_is_the_least_that_holds_every_visible_pixel),
        cmocka_unit_test(a_decoded_pixel_keeps_each_of_its_four_parts),
        cmocka_unit_test(a_sprite_painted_by_fours_is_as_if_painted_a_pixel_at_a_time),
        cmocka_unit_test(zooming_mixes_only_the_pixels_that_straddle_two),
        cmocka_unit_test(a_layer_covers_a_zoomed_picture_as_it_would_have_if_painted_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
