/* Names come from people, so the font must make something of any text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "font.h"
#include "testing.h"
#include "text.h"
#include "unifont.h"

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

static struct line spelt(int32_t code) {
    const int last = 0x80 | (code & 0x3F);
    return code < 0x800 ? line_of("%c%c", 0xC0 | code >> 6, last)
                        : line_of("%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F), last);
}

static void assert_all_differ(int32_t first, int32_t last) {
    const int32_t unassigned = 0x3A2;
    for (int32_t code = first; code <= last; code++) {
        for (int32_t other = code + 1; code != unassigned && other <= last; other++) {
            if (other != unassigned && look_alike(spelt(code).text, spelt(other).text)) {
                fail_msg("%s looks like %s", spelt(code).text, spelt(other).text);
            }
        }
        if (code != unassigned) {
            assert_has_glyph(spelt(code).text);
        }
    }
}

TEST(the_latin_greek_and_cyrillic_letters_are_our_own_and_each_is_unlike_the_rest) {
    assert_all_differ(0xC0, 0xFF);
    assert_all_differ(0x100, 0x17F);
    assert_all_differ(0x38E, 0x3CE);
    assert_all_differ(0x400, 0x45F);
    assert_all_differ(0x1EA0, 0x1EF9);
    assert_false(unifont_was_needed(font.fallback));
}

TEST(a_letter_that_comes_in_pieces_is_drawn_whole) {
    assert_true(look_alike("e\u0323\u0302", "ệ"));
    assert_true(look_alike("e\u0302\u0323", "ệ"));
    assert_true(look_alike("и\u0306", "й"));
    assert_true(look_alike("\u1112\u1161\u11AB", "한"));
}

TEST(a_mark_with_no_ready_made_letter_goes_over_its_own) {
    assert_false(look_alike("и\u0301", "и"));
    assert_int_equal(font_width(&font, "ก\u0E34"), font_width(&font, "ก"));
    assert_false(look_alike("ก\u0E34", "ก"));
}

TEST(other_scripts_come_from_unifont_and_fit_the_line) {
    static const char *const SAMPLES[] = {"魔", "あ", "한", "א", "ع", "🚀"};
    for (size_t i = 0; i < sizeof SAMPLES / sizeof *SAMPLES; i++) {
        assert_has_glyph(SAMPLES[i]);
        assert_in_range(font_width(&font, SAMPLES[i]), 4, FONT_HEIGHT);
    }
    assert_false(look_alike("未", "末"));
    assert_int_equal(font_line_height(&font, "Żółć"), FONT_HEIGHT);
    assert_int_equal(font_line_height(&font, "a魔"), FONT_HEIGHT + 2);
}

TEST(an_emoji_of_several_parts_is_one_picture) {
    assert_true(look_alike("👍🏽", "👍"));
    assert_true(look_alike("❤\uFE0F", "❤"));
    assert_true(look_alike("👩\u200D🚀", "👩"));
    assert_int_equal(font_width(&font, "🇵🇱"), font_width(&font, "PL"));
    assert_true(look_alike("a\u200Bb", "ab"));
}

static void assert_no_letter_from(const char *contents) {
    mkdir("fonts", 0777);
    FILE *file = fopen("fonts/unifont.otf", "w");
    assert_non_null(file);
    fputs(contents, file);
    fclose(file);
    struct unifont *damaged = unifont_create(".");
    assert_int_equal(unifont_letter(damaged, &(struct character){{0x9B54}, 1}).width, 0);
    unifont_free(damaged);
    remove("fonts/unifont.otf");
    remove("fonts");
}

TEST(a_damaged_unifont_has_no_letters) {
    assert_no_letter_from("OTTO, and no more");
    assert_no_letter_from("STARTFONT 2.1\nFONT a\nSIZE 16 75 75\nFONTBOUNDINGBOX 8 16 0 -2\n"
                          "STARTPROPERTIES 3\nPIXEL_SIZE 16\nCHARSET_REGISTRY \"ISO10646\"\n"
                          "CHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 1\nSTARTCHAR a\n"
                          "ENCODING 39764\nDWIDTH 16 0\nBBX 16 2 0 0\nENDCHAR\nENDFONT\n");
}

TEST(accents_tell_letters_apart) {
    assert_false(look_alike("é", "e"));
    assert_false(look_alike("é", "è"));
    assert_false(look_alike("Ñ", "N"));
}

TEST(an_unknown_character_is_one_box_however_many_bytes_it_has) {
    assert_true(ink_of(BOX, 0, ALIGN_LEFT).width > 0);
    assert_true(look_alike("\U0010FFFD", BOX));
    assert_true(look_alike("\t", BOX));
    assert_true(look_alike("x\uE000y\U000F0000z", "x\x7Fy\x7Fz"));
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
        cmocka_unit_test(
            the_latin_greek_and_cyrillic_letters_are_our_own_and_each_is_unlike_the_rest),
        cmocka_unit_test(a_letter_that_comes_in_pieces_is_drawn_whole),
        cmocka_unit_test(a_mark_with_no_ready_made_letter_goes_over_its_own),
        cmocka_unit_test(other_scripts_come_from_unifont_and_fit_the_line),
        cmocka_unit_test(an_emoji_of_several_parts_is_one_picture),
        cmocka_unit_test(a_damaged_unifont_has_no_letters),
        cmocka_unit_test(accents_tell_letters_apart),
        cmocka_unit_test(an_unknown_character_is_one_box_however_many_bytes_it_has),
        cmocka_unit_test(broken_utf_8_is_a_box_and_spoils_nothing_after_it),
        cmocka_unit_test(text_is_as_wide_as_it_measures_and_is_aligned_by_that),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
