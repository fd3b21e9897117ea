#include "frame_clock.h"

#include <SDL.h>

#include "ticks.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
Uint64 __wrap_SDL_GetPerformanceCounter(void);
Uint32 __wrap_SDL_GetTicks(void);

static Uint64 frames_so_far;

void frame_clock_advance(void) {
    frames_so_far++;
}

Uint64 __wrap_SDL_GetPerformanceCounter(void) {
    return frames_so_far * (SDL_GetPerformanceFrequency() / TICKS_PER_SECOND);
}

Uint32 __wrap_SDL_GetTicks(void) {
    return (Uint32)(frames_so_far * 1000 / TICKS_PER_SECOND);
}
/* NOLINTEND(bugprone-reserved-identifier) */
