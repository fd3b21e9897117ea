/* Whatever is written is read back the same, and whatever isn't whole is refused. */
#include <math.h>
#include <stdlib.h>

#include "random.h"
#include "testing.h"
#include "text.h"
#include "wire.h"

enum {
    TRIALS = 2000
};

/* Small numbers as often as big ones. */
static uint32_t any_bits(struct random_stream *random) {
    return (uint32_t)random_bits(random) >> random_int(random, 0, 31);
}

TEST(numbers_come_back_as_they_went) {
    struct random_stream random = {1};
    struct writer writer = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        const uint32_t number = trial == 0 ? UINT32_MAX : any_bits(&random);
        const int32_t signed_number =
            trial == 0 ? INT32_MIN : (int32_t)(any_bits(&random) / 2) * (trial % 2 ? 1 : -1);
        const float real = random_float(&random, -1000, 1000);
        writer_clear(&writer);
        put_number(&writer, number);
        put_signed(&writer, signed_number);
        put_float(&writer, real);
        struct reader reader = writer_bytes(&writer);
        assert_int_equal(get_number(&reader, UINT32_MAX), number);
        assert_int_equal(get_signed(&reader), signed_number);
        assert_true(get_float(&reader, 1000) == real);
        assert_true(reader_finish(&reader));
    }
    free(writer.bytes.items);
}

TEST(a_number_out_of_range_too_long_or_not_a_number_is_refused) {
    struct reader over = reader_of("\x0B", 1);
    struct reader endless = reader_of("\x80\x80\x80\x80\x80\x00", 6);
    struct reader nan = reader_of("\xFF\x80\x03", 3);
    assert_int_equal(get_number(&over, 10), 0);
    assert_int_equal(get_number(&endless, UINT32_MAX), 0);
    assert_true(get_float(&nan, INFINITY) == 0);
    assert_true(over.failed && endless.failed && nan.failed);
}

TEST(text_keeps_its_accents_and_signs_and_loses_its_control_codes) {
    static const char *const CASES[][2] = {{"Zo\xC3\xA9 %s %n \"x\"", "Zo\xC3\xA9 %s %n \"x\""},
                                           {"a\nb\x1B[2J", "a?b?[2J"},
                                           {"\xC2\x9B"
                                            "1m",
                                            "??1m"},
                                           {"caf\xE9!", "caf?!"},
                                           {"cut \xE2\x82", "cut ??"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct line text = line_of("%s", CASES[i][0]);
        wire_clean_text(text.text);
        assert_string_equal(text.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_back_as_they_went),
        cmocka_unit_test(a_number_out_of_range_too_long_or_not_a_number_is_refused),
        cmocka_unit_test(text_keeps_its_accents_and_signs_and_loses_its_control_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
