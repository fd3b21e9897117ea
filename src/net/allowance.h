/* A limit on a rate: so many things a second, and up to `burst` at once. */
#ifndef ALLOWANCE_H
#define ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

struct allowance {
    float per_second, burst;
    float used;
    uint32_t checked_at; /* milliseconds */
};

/* Uses up one. False if there is none left. */
bool allowance_spend(struct allowance *allowance);

/* Whether all that was used has come back by now. */
bool allowance_is_whole(struct allowance *allowance);

/* Gives one back, for something that turned out not to count. */
void allowance_refund(struct allowance *allowance);

#endif
