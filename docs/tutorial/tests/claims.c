/* Keeps the claims of a test, tries them, and says what was seen when one fails. */
#include "claims.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINES = 1000
};

/* Each is kept under the number of its line, which puts them in order. */
static struct {
    const char *words;
    void (*attempt)(void);
} claims[MAX_LINES];
static void *to_clear;
static size_t size_to_clear;

void claims_add(const char *words, void (*attempt)(void), int line) {
    if (line >= MAX_LINES) {
        fail("a file of claims can't have %d lines", MAX_LINES);
    }
    claims[line].words = words;
    claims[line].attempt = attempt;
}

void claims_clear_first(void *memory, size_t size) {
    to_clear = memory;
    size_to_clear = size;
}

/* It is printed at once, since what follows may crash or never end. */
void claims_hint(const char *words) {
    printf("\nhint: %s\n", words);
    fflush(stdout);
}

void claims_expect(const char *what, long long got, long long wanted) {
    EXPECT_THAT(got == wanted, "%s was %lld, and should be %lld", what, got, wanted);
}

_Noreturn void claims_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("\nseen: ", stdout);
    vprintf(format, arguments);
    fputs("\n", stdout);
    va_end(arguments);
    exit(1);
}

int claims_try(int argc, char **argv) {
    const long only = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    int number = 0;
    int tried = 0;
    for (int line = 0; line < MAX_LINES; line++) {
        number += claims[line].attempt != NULL;
        if (claims[line].attempt && (!only || only == number)) {
            printf("claim: %s\n", claims[line].words);
            fflush(stdout);
            if (to_clear) {
                memset(to_clear, 0, size_to_clear);
            }
            claims[line].attempt();
            tried++;
        }
    }
    EXPECT_THAT(tried > 0, "there was no claim to try");
    printf("\nheld: %d\n", tried);
    return 0;
}
