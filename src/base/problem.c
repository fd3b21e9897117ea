#include "problem.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "scalar.h"

enum {
    LONGEST = 63 /* name that is compared or suggested */
};

bool problem_set(struct problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

void problem_append(struct problem *problem, const char *format, ...) {
    const size_t length = strlen(problem->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text + length, sizeof problem->text - length, format, arguments);
    va_end(arguments);
}

void problem_add_to_first_line(struct problem *problem, const char *text) {
    const struct problem before = *problem;
    const char *further = strstr(before.text, "\n" PROBLEM_INDENT);
    const size_t length = further ? (size_t)(further - before.text) : strlen(before.text);
    problem_set(problem, "%.*s%s%s", (int)length, before.text, text, further ? further : "");
}

struct problem problem_of(const char *text) {
    struct problem problem;
    problem_set(&problem, "%s", text);
    return problem;
}

/* How many letters must be added, dropped or changed to turn one into the other. */
static int edit_distance(const char *a, const char *b) {
    const int length = (int)strlen(b);
    int row[LONGEST + 1];
    for (int j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (int i = 0; a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < length; j++) {
            const int changed =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = min_int(changed, min_int(row[j], row[j + 1]) + 1);
        }
    }
    return row[length];
}

struct suggestion suggest_for(const char *typed) {
    const size_t length = strlen(typed);
    return (struct suggestion){.typed = typed,
                               .distance = length > LONGEST ? 0 : (int)length / 3 + 2};
}

void suggest_offer(struct suggestion *suggestion, const char *known) {
    if (suggestion->distance == 0 || strlen(known) > LONGEST) {
        return;
    }
    const int distance = edit_distance(suggestion->typed, known);
    if (distance < suggestion->distance) {
        suggestion->distance = distance;
        snprintf(suggestion->nearest, sizeof suggestion->nearest, "%s", known);
    }
}

bool suggest_append(const struct suggestion *suggestion, struct problem *problem) {
    if (suggestion->nearest[0]) {
        problem_append(problem, "; did you mean \"%s\"?", suggestion->nearest);
    }
    return false;
}
