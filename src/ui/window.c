#include "window.h"

#include "scalar.h"
#include "text.h"

enum {
    PATIENCE_MILLISECONDS = 25, /* longer than an ordinary wait for vsync */
    PERIOD_MILLISECONDS = 4,
    STACK_BYTES = 8 << 20 /* as much as a main thread has, since mods run on it */
};

struct rect letterbox_area(struct point pixels) {
    const float fit = min_float((float)pixels.x / CANVAS_WIDTH, (float)pixels.y / CANVAS_HEIGHT);
    const float scale = fit >= 1 ? floorf(fit) : fit;
    const int width = max_int(1, round_int(CANVAS_WIDTH * scale));
    const int height = max_int(1, round_int(CANVAS_HEIGHT * scale));
    return (struct rect){(pixels.x - width) / 2, (pixels.y - height) / 2, width, height};
}

rkt_vec letterbox_to_canvas(struct point pixels, struct point units, struct point point) {
    const struct rect area = letterbox_area(pixels);
    const float x = (float)point.x * (float)pixels.x / (float)max_int(1, units.x);
    const float y = (float)point.y * (float)pixels.y / (float)max_int(1, units.y);
    return rkt_xy((x - (float)area.x) * CANVAS_WIDTH / (float)area.width,
                  (y - (float)area.y) * CANVAS_HEIGHT / (float)area.height);
}

bool window_find_display(struct problem *problem) {
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return problem_set(problem, "no display: %s", SDL_GetError());
    }
    /* With no display SDL falls back on these, and the game would run where nobody can see it. */
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen =
        text_is(driver, "offscreen") || text_is(driver, "dummy") || text_is(driver, "evdev");
    return !unseen || (asked && *asked) ||
           problem_set(problem, "no display to open a window on; \"rocketmancer sim\" needs none");
}

void window_hold_pointer(struct window *window, bool hold) {
    if (hold != window->holds_pointer) {
        window->holds_pointer = hold;
        SDL_SetWindowMouseGrab(window->handle, hold ? SDL_TRUE : SDL_FALSE);
    }
}

bool window_has_focus(const struct window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS;
}

bool window_is_minimised(const struct window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

static int run_thread(void *user) {
    struct stand_in *stand_in = user;
    Uint32 wait = PATIENCE_MILLISECONDS;
    SDL_LockMutex(stand_in->lock);
    while (!stand_in->is_closing) {
        const int woken = SDL_CondWaitTimeout(stand_in->changed, stand_in->lock,
                                              stand_in->work ? wait : SDL_MUTEX_MAXWAIT);
        const bool is_stuck = woken == SDL_MUTEX_TIMEDOUT && stand_in->work;
        if (is_stuck) {
            stand_in->work(stand_in->user);
        }
        wait = is_stuck ? PERIOD_MILLISECONDS : PATIENCE_MILLISECONDS;
    }
    SDL_UnlockMutex(stand_in->lock);
    return 0;
}

static void start_thread(struct stand_in *stand_in) {
    stand_in->lock = SDL_CreateMutex();
    stand_in->changed = SDL_CreateCond();
    if (stand_in->lock && stand_in->changed) {
        stand_in->thread =
            SDL_CreateThreadWithStackSize(run_thread, "stand-in", STACK_BYTES, stand_in);
    }
    if (!stand_in->thread) {
        stand_in_close(stand_in);
    }
}

static void hand_over(struct stand_in *stand_in, stand_in_fn *work, void *user) {
    if (stand_in->thread) {
        SDL_LockMutex(stand_in->lock);
        stand_in->work = work;
        stand_in->user = user;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
    }
}

void stand_in_begin(struct stand_in *stand_in, stand_in_fn *work, void *user) {
    if (!stand_in->thread) {
        start_thread(stand_in);
    }
    hand_over(stand_in, work, user);
}

void stand_in_end(struct stand_in *stand_in) {
    hand_over(stand_in, NULL, NULL);
}

void stand_in_close(struct stand_in *stand_in) {
    if (stand_in->thread) {
        SDL_LockMutex(stand_in->lock);
        stand_in->is_closing = true;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
        SDL_WaitThread(stand_in->thread, NULL);
    }
    if (stand_in->changed) { /* SDL for Windows crashes on NULL, if it has never made one */
        SDL_DestroyCond(stand_in->changed);
    }
    SDL_DestroyMutex(stand_in->lock);
    *stand_in = (struct stand_in){0};
}
