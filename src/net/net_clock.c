/* In a file of its own, so that the tests can link a clock of theirs in its place. */
#include "link.h"

#include <SDL.h>

uint32_t net_clock_now(void) {
    return SDL_GetTicks();
}
