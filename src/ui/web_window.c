/* The part of window.h that draws, for a page. The picture goes on the canvas at its own size, and
 * the browser enlarges it. With no graphics card that is far quicker than SDL's scaling or WebGL.
 * site/engine/screen.js is the other side. */
#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdlib.h>

#include "window.h"

static const char CANVAS[] = "#canvas"; /* the one that SDL listens to */

/* clang-format off */
EM_JS(void, page_show, (const uint32_t *pixels, int width, int height), {
    Module.page.screen.show(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width);
})

EM_JS(void, page_set_fullscreen, (bool full), { Module.page.screen.setFullscreen(full); })

/* The picture's x, y, width and height, each as a share of the canvas element's size. */
EM_JS(void, page_find_picture, (float *area), { HEAPF32.set(Module.page.screen.area, area / 4); })
/* clang-format on */

/* A key that is let go of while the focus is elsewhere in the page would stay down for ever. */
static EM_BOOL release_keys(int type, const EmscriptenFocusEvent *event, void *user) {
    (void)type;
    (void)event;
    (void)user;
    SDL_ResetKeyboard();
    return EM_FALSE;
}

bool window_open(struct window *window, const char *assets, bool vsync, struct problem *problem) {
    (void)assets; /* the page has its own icon... */
    (void)vsync;  /* ...and sets the pace */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, CANVAS);
    *window = (struct window){
        .handle = SDL_CreateWindow(NULL, 0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, SDL_WINDOW_RESIZABLE),
        .converted = calloc((size_t)CANVAS_WIDTH * CANVAS_HEIGHT * WIDEST_ZOOM * WIDEST_ZOOM,
                            sizeof *window->converted)};
    if (!window->handle || !window->converted) {
        return problem_set(problem, "can't draw on the page: %s", SDL_GetError());
    }
    emscripten_set_blur_callback(CANVAS, NULL, EM_FALSE, release_keys);
    SDL_StopTextInput();
    return true;
}

void window_close(struct window *window) {
    emscripten_set_blur_callback(CANVAS, NULL, EM_FALSE, NULL);
    free(window->converted);
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
}

void window_show(struct window *window, struct image picture) {
    /* A canvas has red and blue the other way round. */
    for (int y = 0; y < picture.height; y++) {
        const uint32_t *from = &picture.pixels[(ptrdiff_t)y * picture.stride];
        uint32_t *to = &window->converted[(ptrdiff_t)y * picture.width];
        for (int x = 0; x < picture.width; x++) {
            to[x] =
                0xFF000000 | (from[x] & 0xFF) << 16 | (from[x] & 0xFF00) | (from[x] >> 16 & 0xFF);
        }
    }
    page_show(window->converted, picture.width, picture.height);
}

void window_set_fullscreen(struct window *window, bool full) {
    (void)window;
    page_set_fullscreen(full);
}

rkt_vec window_to_canvas(const struct window *window, struct point point) {
    struct point units;
    float area[4];
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    page_find_picture(area);
    return rkt_xy(((float)point.x / (float)units.x - area[0]) / area[2] * CANVAS_WIDTH,
                  ((float)point.y / (float)units.y - area[1]) / area[3] * CANVAS_HEIGHT);
}
