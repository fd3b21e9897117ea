/* A character is what a reader takes for one, and text is never cut inside it. */
#include <string.h>

#include "testing.h"
#include "text.h"
#include "unicode.h"

TEST(a_character_is_one_however_many_code_points_it_has) {
    assert_int_equal(unicode_count(""), 0);
    assert_int_equal(unicode_count("Żółć"), 4);
    assert_int_equal(unicode_count("e\u0323\u0302x"), 2);
    assert_int_equal(unicode_count("\u1112\u1161\u11AB"), 1);
    assert_int_equal(unicode_count("👍🏽👩\u200D🚀🇵🇱🇹🇷"), 4);
    assert_int_equal(unicode_count("a\xE9\xADz\xF0"), 4);
}

TEST(erasing_takes_a_whole_character) {
    assert_int_equal(unicode_last_start(""), 0);
    assert_int_equal(unicode_last_start("ae\u0301"), 1);
    assert_int_equal(unicode_last_start("🇵🇱🇹🇷"), 8);
}

TEST(a_copy_stops_between_characters) {
    char copy[8];
    unicode_copy(copy, sizeof copy, "abcdefg");
    assert_string_equal(copy, "abcdefg");
    unicode_copy(copy, sizeof copy, "abcdee\u0301");
    assert_string_equal(copy, "abcde");
    unicode_copy(copy, sizeof copy, "魔法使");
    assert_string_equal(copy, "魔法");
}

TEST(a_line_is_cut_between_code_points) {
    const size_t room = sizeof(struct line) - 1;
    for (int spare = 0; spare <= 4; spare++) {
        const struct line line = line_of("%*s🚀!", (int)room - spare, "");
        assert_int_equal(strlen(line.text), spare == 4 ? room : room - (size_t)spare);
    }
    assert_string_equal(line_start("Жaж魔x", 4).text, "Жaж魔");
    assert_string_equal(line_start("Ж", 4).text, "Ж");
}

TEST(a_pile_of_accents_is_one_character_but_has_too_many_bytes) {
    char pile[202] = "a";
    for (size_t at = 1; at + 2 < sizeof pile; at += 2) {
        memcpy(pile + at, "\u0301", 3);
    }
    assert_int_equal(unicode_count(pile), 1);
    assert_false(unicode_fits(pile, 12, 108));
    const char *rest = pile;
    assert_int_equal(unicode_take(&rest).codes[0], UNICODE_BROKEN);
    assert_string_equal(rest, "");
}

TEST(a_chinese_character_takes_two_columns_of_a_terminal) {
    assert_int_equal(unicode_columns("Жe\u0301魔"), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_is_one_however_many_code_points_it_has),
        cmocka_unit_test(erasing_takes_a_whole_character),
        cmocka_unit_test(a_copy_stops_between_characters),
        cmocka_unit_test(a_line_is_cut_between_code_points),
        cmocka_unit_test(a_pile_of_accents_is_one_character_but_has_too_many_bytes),
        cmocka_unit_test(a_chinese_character_takes_two_columns_of_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
