/* One line that tells the user what went wrong. Whoever finds the fault words it, and hands it up
 * to whoever can show it. If the fault is a mistyped name, the line can suggest the right one. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include <stdbool.h>

#include "text.h"

struct problem {
    char text[1024];
};

/* Always false, so that a function can end with `return problem_set(...)`. */
bool problem_set(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds to the end of the line, as far as there is room. */
void problem_append(struct problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Further lines, such as a stack trace, each begin with this. */
#define PROBLEM_INDENT "    "

/* Adds to the end of the first line, ahead of any further ones. */
void problem_add_to_first_line(struct problem *problem, const char *text);

/* A problem that says just this. */
struct problem problem_of(const char *text);

/* "Did you mean": offer the known names one by one, and keep the nearest to what was typed. */
struct suggestion {
    const char *typed;
    char nearest[64]; /* empty if nothing has come close */
    int distance;
};

struct suggestion suggest_for(const char *typed);
void suggest_offer(struct suggestion *suggestion, const char *known);

/* Adds `; did you mean "..."?` to the problem, if anything came close. Always false. */
bool suggest_append(const struct suggestion *suggestion, struct problem *problem);

/* For a fault that the game can carry on from, as it does from any in the player's files. The text
 * lasts only for the call. It may quote the file, so never use it as a format. */
typedef void warning_fn(const char *text, void *user);

#endif
