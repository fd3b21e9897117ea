/* Says how many ticks to run for each frame, so that the game keeps one speed at any frame rate. */
#ifndef PACER_H
#define PACER_H

struct pacer {
    double owed; /* ticks that real time has earned and that have not been run */
};

/* From some moment in the past. */
double pacer_seconds_now(void);

/* Takes the time since the last frame. A long stall is forgiven, not caught up. */
int pacer_ticks_due(struct pacer *pacer, double seconds);

/* How far the clock is toward the next tick, from 0 to 1. */
float pacer_between(const struct pacer *pacer);

#endif
