/* "Did you mean": offer the known names one by one, and keep the nearest to what was typed. */
#ifndef SUGGEST_H
#define SUGGEST_H

#include "problem.h"

struct suggestion {
    const char *typed;
    char nearest[64]; /* empty if nothing has come close */
    int distance;
};

struct suggestion suggest_for(const char *typed);
void suggest_offer(struct suggestion *suggestion, const char *known);

/* Adds `; did you mean "..."?` to the problem, if anything came close. Always false. */
bool suggest_append(const struct suggestion *suggestion, struct problem *problem);

#endif
