/* Pause and single step. A lesson runs as many ticks as time has earned, so to stop it we only have
 * to say that no time has passed. Frames are still drawn, and keys are still noticed. */
#include "inside.h"

static bool paused;
static int steps_wanted;
static int steps_taken; /* since this pause began */

void pause_toggle(void) {
    paused = !paused;
    steps_wanted = 0;
    steps_taken = 0;
}

void pause_step(void) {
    paused = true;
    steps_wanted++;
}

bool pause_is_on(void) {
    return paused;
}

/* A key that is held down repeats. That is welcome for stepping, but would make a pause flicker. */
void pause_notice(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) {
        return;
    }
    const SDL_Keycode key = event->key.keysym.sym;
    if (key == SDLK_p && !event->key.repeat) {
        pause_toggle();
    } else if ((key == SDLK_n || key == SDLK_PERIOD) && !(event->key.repeat && steps_wanted)) {
        pause_step();
    }
}

double pause_filter(double seconds) {
    if (!paused) {
        return seconds;
    }
    if (steps_wanted == 0) {
        return 0;
    }
    steps_wanted--;
    steps_taken++;
    return 1.0 / TICK_RATE;
}

void pause_draw(void) {
    if (paused) {
        draw_text(vec(104, SCREEN_HEIGHT - 14), WHITE, "PAUSED   P: play   N: one tick   (+%d)",
                  steps_taken);
    }
}
