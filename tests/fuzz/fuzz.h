/* What every fuzz target has in common. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "problem.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* For setting up, which no input can make fail. */
static inline void insist(bool done, const struct problem *problem) {
    if (!done) {
        fprintf(stderr, "%s\n", problem ? problem->text : "out of memory");
        abort();
    }
}

/* For what must hold, whatever the input. */
static inline void expect(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        abort();
    }
}

#endif
