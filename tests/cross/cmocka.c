#include "cmocka.h"

#include <stdio.h>
#include <stdlib.h>

void cross_check(bool holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: this is false: %s\n", file, line, claim);
        exit(EXIT_FAILURE);
    }
}

int cross_run(const struct CMUnitTest *tests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fprintf(stderr, "%s\n", tests[i].name);
        void *state = NULL;
        tests[i].run(&state);
    }
    return EXIT_SUCCESS;
}
