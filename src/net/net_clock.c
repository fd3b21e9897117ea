#include "net_clock.h"

#include <SDL.h>

uint32_t net_clock_now(void) {
    return SDL_GetTicks();
}
