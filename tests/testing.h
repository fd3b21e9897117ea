/* cmocka, with the headers that it needs to come first. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka 2 deprecates this for a name that cmocka 1 lacks. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* A test's name states a rule of the game. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
