/* What the tutorial's kit needs in a page, and what player.js calls. */
#include <emscripten.h>

#include "inside.h"

/* clang-format off */
EM_ASYNC_JS(void, wait_for_browser, (void), { await Module["nextFrame"](); })
/* clang-format on */

/* This stands in for kit/wait.c. The browser sets the pace. */
void wait_for_frame(double seconds_left) {
    (void)seconds_left;
    wait_for_browser();
}

/* The kit calls this for SDL_CreateWindow. The canvas holds only the lesson's own pixels, and the
 * browser enlarges them, which is far quicker than painting a large window. */
SDL_Window *page_create_window(const char *title, int x, int y, int w, int h, Uint32 flags) {
    (void)w, (void)h, (void)flags;
    return SDL_CreateWindow(title, x, y, SCREEN_WIDTH, SCREEN_HEIGHT, 0);
}

/* SDL must do no waiting of its own, and hear only the keys that are typed at the canvas. */
EMSCRIPTEN_KEEPALIVE void page_prepare(void) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    SDL_SetHintWithPriority(SDL_HINT_RENDER_VSYNC, "0", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
}

/* A button on the page stands for the key with this letter. */
EMSCRIPTEN_KEEPALIVE void page_set_key(char letter, bool is_down) {
    SDL_Event event = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.sym = (unsigned char)letter;
    event.key.keysym.scancode = SDL_GetScancodeFromKey(letter);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE bool page_is_paused(void) {
    return pause_is_on();
}
