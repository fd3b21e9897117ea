#include "pacer.h"

#include <SDL.h>

#include "ticks.h"

/* Slower frames than this slow the game down. Any more would be a burst that nobody could play. */
static const double MOST_TICKS_A_FRAME = 5;

int pacer_ticks_due(struct pacer *pacer, double seconds) {
    pacer->owed += fmin(seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME);
    const int due = (int)pacer->owed;
    pacer->owed -= due;
    return due;
}

float pacer_between(const struct pacer *pacer) {
    return (float)pacer->owed;
}

double pacer_seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
