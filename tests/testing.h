/* cmocka, with the headers that it needs to come first. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test's name states a rule of the game. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
