/* Waits for the next frame. This is a file of its own because a web page must wait another way. */
#include "inside.h"

void wait_for_frame(double seconds_left) {
    const double end =
        (double)SDL_GetPerformanceCounter() + seconds_left * (double)SDL_GetPerformanceFrequency();
    while ((double)SDL_GetPerformanceCounter() < end) {
        SDL_Delay(1);
    }
}
