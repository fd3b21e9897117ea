/* Saves up the fractions of a tick that are left over, so that none is lost. */
#include "pacer.h"

#define LONGEST_FRAME 0.25 /* seconds; a longer stall is forgiven, not caught up */

int ticks_due(struct pacer *pacer, double seconds) {
    if (seconds > LONGEST_FRAME) {
        seconds = LONGEST_FRAME;
    }
    pacer->owed += seconds * TICKS_PER_SECOND;
    const int due = (int)pacer->owed;
    pacer->owed -= due;
    return due;
}
