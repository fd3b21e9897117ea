/* Turns the time that a frame took into a whole number of ticks. */
#ifndef PACER_H
#define PACER_H

enum {
    TICKS_PER_SECOND = 60
};

#define TICK_SECONDS (1.0F / TICKS_PER_SECOND)

struct pacer {
    double owed; /* ticks that time has earned, and that we haven't run yet */
};

int ticks_due(struct pacer *pacer, double seconds);

#endif
