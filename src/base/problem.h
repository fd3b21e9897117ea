/* One line that tells the user what went wrong. Whoever finds the fault words it, and hands it up
 * to whoever can show it. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include <stdbool.h>

#include "printf_like.h"

struct problem {
    char text[1024];
};

/* Always false, so that a function can end with `return problem_set(...)`. */
bool problem_set(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds to the end of the line, as far as there is room. */
void problem_append(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* A problem that says just this. */
struct problem problem_of(const char *text);

#endif
