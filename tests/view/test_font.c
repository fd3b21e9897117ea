/* Names come from people, so the font must make something of any text. */
#include <stdlib.h>
#include <string.h>

#include "font.h"
#include "testing.h"

enum {
    PAGE_WIDTH = 64
};

static const char BOX[] = "\x7F";

static struct font font;

static int load(void **state) {
    (void)state;
    struct problem problem;
    return font_load(&font, ASSETS, &problem) ? 0 : -1;
}

static int unload(void **state) {
    (void)state;
    font_free(&font);
    return 0;
}

static struct image written(const char *text, int x, enum align align) {
    const struct image page = image_create(PAGE_WIDTH, FONT_HEIGHT);
    font_write(page, &font, (struct point){x, 0},
               (struct pen){.colour = WHITE, .align = align, .bare = true}, text);
    return page;
}

static bool look_alike(const char *one, const char *other) {
    const struct image a = written(one, 0, ALIGN_LEFT);
    const struct image b = written(other, 0, ALIGN_LEFT);
    const bool alike = memcmp(a.pixels, b.pixels, sizeof *a.pixels * PAGE_WIDTH * FONT_HEIGHT) == 0;
    free(a.pixels);
    free(b.pixels);
    return alike;
}

static struct rect ink_of(const char *text, int x, enum align align) {
    const struct image page = written(text, x, align);
    const struct rect ink = image_inked_area(page);
    free(page.pixels);
    return ink;
}

static void assert_has_glyph(const char *character) {
    if (look_alike(character, BOX) || look_alike(character, " ")) {
        fail_msg("\"%s\" has no glyph", character);
    }
}

TEST(all_of_printable_ascii_has_glyphs) {
    for (int code = '!'; code <= '~'; code++) {
        assert_has_glyph((char[]){(char)code, '\0'});
    }
}

TEST(every_latin_1_letter_has_a_glyph) {
    for (int code = 0xC0; code <= 0xFF; code++) {
        assert_has_glyph((char[]){(char)0xC3, (char)(code - 0x40), '\0'});
    }
}

TEST(accents_tell_letters_apart) {
    assert_false(look_alike("é", "e"));
    assert_false(look_alike("é", "è"));
    assert_false(look_alike("Ñ", "N"));
}

TEST(an_unknown_character_is_one_box_however_many_bytes_it_has) {
    assert_true(ink_of(BOX, 0, ALIGN_LEFT).width > 0);
    assert_true(look_alike("Ж", BOX));
    assert_true(look_alike("\t", BOX));
    assert_true(look_alike("x魔y🚀z", "x\x7Fy\x7Fz"));
}

TEST(broken_utf_8_is_a_box_and_spoils_nothing_after_it) {
    assert_true(look_alike("x\xC3", "x\x7F"));
    assert_true(look_alike("\xC3z", "\x7Fz"));
    assert_true(look_alike("\x80\x80z", "\x7Fz"));
    assert_true(look_alike("\xFFz", "\x7Fz"));
}

TEST(text_is_as_wide_as_it_measures_and_is_aligned_by_that) {
    const int width = font_width(&font, "Héllo");
    assert_int_equal(font_width(&font, ""), 0);
    assert_int_equal(ink_of("Héllo", 0, ALIGN_LEFT).width, width);
    assert_int_equal(ink_of("Héllo", 40, ALIGN_RIGHT).x, 40 - width);
    assert_int_equal(ink_of("Héllo", 32, ALIGN_CENTRE).x, 32 - width / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_printable_ascii_has_glyphs),
        cmocka_unit_test(every_latin_1_letter_has_a_glyph),
        cmocka_unit_test(accents_tell_letters_apart),
        cmocka_unit_test(an_unknown_character_is_one_box_however_many_bytes_it_has),
        cmocka_unit_test(broken_utf_8_is_a_box_and_spoils_nothing_after_it),
        cmocka_unit_test(text_is_as_wide_as_it_measures_and_is_aligned_by_that),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
