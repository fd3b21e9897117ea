/* What the bar of a replay shows, and what the viewer has asked of it. */
#ifndef PLAYBACK_H
#define PLAYBACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "text.h"

enum {
    SPEED_COUNT = 7,
    USUAL_SPEED = 3
};

extern const double PLAYBACK_SPEEDS[SPEED_COUNT];

struct playback {
    /* The program keeps these up to date. */
    uint32_t first_tick, last_tick;
    const uint32_t *kills;
    size_t kill_count;
    bool is_hidden; /* while the last kill is shown again */

    bool paused;
    int speed;
    uint32_t followed; /* a ticket; zero for whoever is leading */
    uint32_t steps;    /* single ticks that have been asked for */
    bool wants_seek;
    uint32_t seek_to;
    uint32_t idle_frames; /* since the last press */
};

/* As minutes and seconds. */
struct line playback_clock(uint32_t ticks);

#endif
