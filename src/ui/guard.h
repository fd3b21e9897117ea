/* Keeps a screen that has appeared unasked from taking a press that was meant for the fight.
 *
 * A delay alone is no use against somebody who keeps tapping: their first tap after it would choose
 * for them. So fire and dash count only once they have also been left alone for a moment. */
#ifndef GUARD_H
#define GUARD_H

#include <stdbool.h>

/* All zeroes is a guard that is down, and lets everything through. */
struct guard {
    double reading_left; /* seconds in which no press counts */
    double quiet_left;   /* seconds for which fire and dash must still be left alone */
};

/* For a screen that has just appeared. One that has nothing new to read waits only for quiet. */
struct guard guard_raised(bool needs_reading);

/* `is_fighting` if fire or dash has been down in that time. Once down, a guard stays down. */
void guard_update(struct guard *guard, double seconds, bool is_fighting);

bool guard_is_up(const struct guard *guard);

/* Whether a press counts. `is_for_fighting` if its key or button also has a use in the fight. */
bool guard_allows(const struct guard *guard, bool is_for_fighting);

/* Whether it would be down by now, if only the player would stop firing. */
bool guard_awaits_quiet(const struct guard *guard);

#endif
