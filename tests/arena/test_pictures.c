/* Each sort of picture file gives the pixels that were saved in it, or a reason why not. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "files.h"
#include "picture.h"
#include "sketch.h"

/* Each picture in pictures/ is 16 x 16, in four plain quarters. */
static const uint32_t COLOURS[] = {0xFF0000FF, 0x00FF00FF, 0x3366CCFF, 0xFFFFFFFF};
static const uint32_t CUT_OUT[] = {0xFF0000FF, 0x00FF00FF, 0x3366CCFF, 0};
static const uint32_t GREYS[] = {0x000000FF, 0x555555FF, 0xAAAAAAFF, 0xFFFFFFFF};
static const uint32_t GREYS_CUT_OUT[] = {0x000000FF, 0x555555FF, 0xAAAAAAFF, 0};

enum {
    JPEG_ERROR = 4,
    PNG_HEADER_END = 33,
    PNG_END_BYTES = 12
};

static struct problem problem;

static struct bytes read_picture(const char *name) {
    char path[PATH_BYTES];
    struct bytes file;
    assert_true(files_path(path, &problem, "%s/%s", PICTURES, name));
    assert_true(files_read(path, &file, &problem));
    return file;
}

/* The colour is 0xRRGGBBAA. A clear pixel may have any red, green and blue. */
static bool is_near(const unsigned char *rgba, uint32_t colour, int error) {
    bool near = rgba[3] == (colour & 0xFF);
    for (int part = 0; colour && part < 3; part++) {
        near = near && abs(rgba[part] - (int)(colour >> (24 - 8 * part) & 0xFF)) <= error;
    }
    return near;
}

/* Frees the file. */
static void assert_quarters(const char *name, struct bytes file, const uint32_t quarters[4]) {
    struct picture picture;
    if (!picture_decode(file, &picture, &problem)) {
        fail_msg("%s: %s", name, problem.text);
    }
    assert_true(picture.width == 16 && picture.height == 16);
    for (size_t i = 0; i < 256; i++) {
        const unsigned char *rgba = &picture.rgba[i * PICTURE_PIXEL_BYTES];
        if (!is_near(rgba, quarters[i / 128 * 2 + i % 16 / 8],
                     strstr(name, ".jpg") ? JPEG_ERROR : 0)) {
            fail_msg("%s: pixel %zu is %d %d %d %d", name, i, rgba[0], rgba[1], rgba[2], rgba[3]);
        }
    }
    free(picture.rgba);
    free(file.data);
}

static void assert_shows(const char *name, const uint32_t quarters[4]) {
    assert_quarters(name, read_picture(name), quarters);
}

/* Frees the file. */
static void assert_undecodable(struct bytes file, const char *cause) {
    struct picture picture;
    assert_false(picture_decode(file, &picture, &problem));
    assert_null(picture.rgba);
    if (!strstr(problem.text, cause)) {
        fail_msg("expected \"%s\" in: %s", cause, problem.text);
    }
    free(file.data);
}

static struct bytes text_file(const char *text) {
    return (struct bytes){(unsigned char *)strdup(text), strlen(text)};
}

TEST(every_sort_of_png_shows_its_colours) {
    assert_shows("palette.png", CUT_OUT);
    assert_shows("rgb-keyed.png", CUT_OUT);
    assert_shows("rgba-16-interlaced.png", CUT_OUT);
    assert_shows("grey-alpha.png", GREYS_CUT_OUT);
    assert_shows("grey-2-keyed.png", GREYS_CUT_OUT);
    assert_shows("grey-8-keyed.png", GREYS_CUT_OUT);
    assert_shows("grey-16-keyed.png", GREYS_CUT_OUT);
}

TEST(every_sort_of_jpeg_shows_its_colours) {
    assert_shows("progressive.jpg", COLOURS);
    assert_shows("grey.jpg", GREYS);
    assert_shows("cmyk.jpg", COLOURS);
    assert_shows("ycck.jpg", COLOURS);
}

TEST(every_sort_of_bmp_shows_its_colours) {
    assert_shows("top-down.bmp", COLOURS);
    assert_shows("os2-palette.bmp", COLOURS);
    assert_shows("run-length.bmp", COLOURS);
    assert_shows("alpha.bmp", CUT_OUT);
}

TEST(gifs_and_pnms_show_their_colours) {
    assert_shows("interlaced.gif", CUT_OUT);
    assert_shows("small-frame.gif", (const uint32_t[]){COLOURS[0], COLOURS[1], 0, 0});
    assert_shows("white-is-15.ppm", COLOURS);
    assert_shows("commented.pgm", GREYS);
}

TEST(a_picture_that_lacks_only_its_end_marker_loads) {
    struct bytes file = read_picture("palette.png");
    file.size -= PNG_END_BYTES;
    assert_quarters("endless.png", file, CUT_OUT);
    file = read_picture("grey.jpg");
    file.size -= 2;
    assert_quarters("endless.jpg", file, GREYS);
}

TEST(a_clear_colour_is_passed_over_in_a_png_that_has_alpha) {
    unsigned char chunk[14] = "\0\0\0\2tRNS\0\x55";
    const uLong sum = crc32(0, chunk + 4, 6);
    for (int i = 0; i < 4; i++) {
        chunk[10 + i] = (unsigned char)(sum >> (24 - 8 * i));
    }
    const struct bytes plain = read_picture("grey-alpha.png");
    const struct bytes odd = {malloc(plain.size + sizeof chunk), plain.size + sizeof chunk};
    memcpy(odd.data, plain.data, PNG_HEADER_END);
    memcpy(odd.data + PNG_HEADER_END, chunk, sizeof chunk);
    memcpy(odd.data + PNG_HEADER_END + sizeof chunk, plain.data + PNG_HEADER_END,
           plain.size - PNG_HEADER_END);
    free(plain.data);
    assert_quarters("odd.png", odd, GREYS_CUT_OUT);
}

TEST(a_damaged_picture_is_refused) {
    struct bytes file = read_picture("palette.png");
    ((unsigned char *)memmem(file.data, file.size, "PLTE", 4))[5] ^= 0x40;
    assert_undecodable(file, "checksum");
    static const char *const NAMES[] = {"rgba-16-interlaced.png", "top-down.bmp", "commented.pgm"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        file = read_picture(NAMES[i]);
        file.size -= 30;
        assert_undecodable(file, "damaged");
    }
    assert_undecodable(text_file(""), "not a PNG");
    assert_undecodable(text_file("BM"), "not a PNG");
    assert_undecodable(text_file("P5 1 1 65535\nab"), "1 to 255");
}

TEST(a_jpeg_with_too_many_huffman_codes_is_refused) {
    const struct bytes file = read_picture("progressive.jpg");
    unsigned char *table = memmem(file.data, file.size, "\xFF\xC4", 2);
    memset(table + 5, 0xFF, 16);
    assert_undecodable(file, "damaged");
}

TEST(a_vast_picture_is_refused_from_its_header) {
    assert_undecodable(text_file("P5 16385 1 255\n"), "16384 pixels a side");
    assert_undecodable(text_file("P5 16384 4097 255\n"), "pixels in all");
    const struct bytes file = read_picture("top-down.bmp");
    file.data[24] = 0xFE; /* the third byte of its negative height */
    assert_undecodable(file, "16 x 65552");
}

TEST(a_map_takes_the_size_of_a_top_down_bmp) {
    const struct arena *arena =
        sketch_look(MAP("<imagelayer><image source='" PICTURES "/top-down.bmp'/></imagelayer>"));
    assert_int_equal(arena->scenery.images.items[1].height, 16);
}

TEST(an_encoded_png_decodes_to_the_same_pixels) {
    unsigned char rgba[5 * 3 * PICTURE_PIXEL_BYTES];
    for (size_t i = 0; i < sizeof rgba; i++) {
        rgba[i] = (unsigned char)(i * i * 7);
    }
    struct bytes png;
    struct picture picture;
    assert_true(picture_encode_png((struct picture){rgba, 5, 3}, &png, &problem));
    assert_true(picture_is_png(png) && picture_decode(png, &picture, &problem));
    assert_true(picture.width == 5 && picture.height == 3);
    assert_memory_equal(picture.rgba, rgba, sizeof rgba);
    free(picture.rgba);
    free(png.data);
    assert_false(picture_encode_png((struct picture){rgba, 0, 3}, &png, &problem));
}

TEST(a_number_that_would_overflow_in_a_pnm_is_refused) {
    assert_undecodable(text_file("P5 4294967297 1 255 x"), "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sort_of_png_shows_its_colours),
        cmocka_unit_test(every_sort_of_jpeg_shows_its_colours),
        cmocka_unit_test(every_sort_of_bmp_shows_its_colours),
        cmocka_unit_test(gifs_and_pnms_show_their_colours),
        cmocka_unit_test(a_picture_that_lacks_only_its_end_marker_loads),
        cmocka_unit_test(a_clear_colour_is_passed_over_in_a_png_that_has_alpha),
        cmocka_unit_test(a_damaged_picture_is_refused),
        cmocka_unit_test(a_jpeg_with_too_many_huffman_codes_is_refused),
        cmocka_unit_test(a_vast_picture_is_refused_from_its_header),
        cmocka_unit_test(a_map_takes_the_size_of_a_top_down_bmp),
        cmocka_unit_test(an_encoded_png_decodes_to_the_same_pixels),
        cmocka_unit_test(a_number_that_would_overflow_in_a_pnm_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
