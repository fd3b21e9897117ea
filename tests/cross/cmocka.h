/* Stands in for cmocka when the library's tests are built for another machine, since Debian has no
 * cmocka for Windows. It has only what tests/core uses, and stops at the first failure. */
#ifndef CROSS_CMOCKA_H
#define CROSS_CMOCKA_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

void cross_check(bool holds, const char *claim, const char *file, int line);
int cross_run(const struct CMUnitTest *tests, size_t count);

#define cmocka_unit_test(test) \
    { #test, test }
#define cmocka_run_group_tests(tests, setup, teardown) \
    cross_run(tests, sizeof(tests) / sizeof((tests)[0]))

#define assert_true(claim) cross_check((claim), #claim, __FILE__, __LINE__)
#define assert_false(claim) assert_true(!(claim))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((long long)(a) == (long long)(b))
#define assert_int_not_equal(a, b) assert_true((long long)(a) != (long long)(b))
#define assert_float_equal(a, b, error) \
    assert_true(fabsf((float)(a) - (float)(b)) <= (float)(error))
#define assert_string_equal(a, b) assert_true(strcmp((a), (b)) == 0)

#endif
