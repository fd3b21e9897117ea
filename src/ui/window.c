#include "window.h"

#include <stdlib.h>

#include "png.h"
#include "scalar.h"
#include "text.h"

enum {
    SLOWEST_REFRESH = 60,
    DESKTOP_PERCENT = 85, /* the most of it that a new window covers */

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

static int first_scale(void) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return 1;
    }
    const int fit = min_int(desktop.w / CANVAS_WIDTH, desktop.h / CANVAS_HEIGHT);
    const int roomy = min_int(desktop.w * DESKTOP_PERCENT / 100 / CANVAS_WIDTH,
                              desktop.h * DESKTOP_PERCENT / 100 / CANVAS_HEIGHT);
    return max_int(roomy, clamp_int(fit, 1, 2));
}

static bool set_icon(struct window *window, const char *assets, struct problem *problem) {
    struct image icon = {0};
    const bool loaded = png_load_sprite(assets, "window-icon", &icon, problem);
    if (loaded) {
        SDL_Surface *surface = png_surface(icon);
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
    free(icon.pixels);
    return loaded;
}

static SDL_Texture *create_texture(SDL_Renderer *renderer, int scale) {
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                             CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale);
}

bool window_open(struct window *window, const char *assets, bool vsync, struct problem *problem) {
    const int scale = first_scale();
    *window = (struct window){0};
    /* Making a renderer may hide the window and show it again, which would look like the player
     * leaving it. So it stays hidden until then. */
    window->handle = SDL_CreateWindow(
        "Rocketmancer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, CANVAS_WIDTH * scale,
        CANVAS_HEIGHT * scale, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) {
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    }
    if (window->renderer) {
        window->texture = create_texture(window->renderer, 1);
        window->wide_texture = create_texture(window->renderer, WIDEST_ZOOM);
    }
    if (!window->texture || !window->wide_texture) {
        return problem_set(problem, "can't open a window: %s", SDL_GetError());
    }
    SDL_ShowWindow(window->handle);
    SDL_StopTextInput(); /* or an input method could pop up and swallow the movement keys */
    return set_icon(window, assets, problem);
}

void window_close(struct window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer); /* and its textures */
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
}

static struct point size_in_pixels(const struct window *window) {
    struct point size = {CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return size;
}

void window_show(struct window *window, struct image picture) {
    SDL_Texture *texture = picture.width == CANVAS_WIDTH ? window->texture : window->wide_texture;
    const struct point size = size_in_pixels(window);
    const struct rect area = letterbox_area(size);
    SDL_SetTextureScaleMode(texture, area.width % picture.width == 0 ? SDL_ScaleModeNearest
                                                                     : SDL_ScaleModeLinear);
    SDL_UpdateTexture(texture, NULL, picture.pixels, picture.stride * (int)sizeof *picture.pixels);
    if (area.width != size.x || area.height != size.y) {
        SDL_RenderClear(window->renderer);
    }
    SDL_RenderCopy(window->renderer, texture, NULL,
                   &(SDL_Rect){area.x, area.y, area.width, area.height});
    SDL_RenderPresent(window->renderer);
}

void window_set_fullscreen(struct window *window, bool full) {
    SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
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

int window_refresh_rate(const struct window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return max_int(mode.refresh_rate, SLOWEST_REFRESH);
}

rkt_vec window_to_canvas(const struct window *window, struct point point) {
    struct point units;
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    return letterbox_to_canvas(size_in_pixels(window), units, point);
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
    SDL_DestroyCond(stand_in->changed);
    SDL_DestroyMutex(stand_in->lock);
    *stand_in = (struct stand_in){0};
}
