/* The rules run at a fixed rate, whatever the screen does. A timer is stored as the tick at which
 * it fires, so nothing has to be counted down. */
#ifndef TICKS_H
#define TICKS_H

#include <math.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60
};

#define SECONDS_PER_TICK (1.0F / TICKS_PER_SECOND)

static inline uint32_t ticks_in(float seconds) {
    return (uint32_t)lroundf(seconds * TICKS_PER_SECOND);
}

#endif
