/* The window, the canvas scaled to fit it, and a thread for when showing a frame blocks.
 * The drawing is in desktop_window.c or web_window.c, and the rest in window.c. */
#ifndef WINDOW_H
#define WINDOW_H

#include <SDL.h>
#include <rocketmancer/geometry.h>
#include <stdbool.h>

#include "image.h"
#include "problem.h"

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;              /* a page has none, and no textures */
    SDL_Texture *texture, *wide_texture; /* the size of the canvas, and twice that */
    uint32_t *converted;                 /* only in a page: the picture, as a canvas takes it */
    bool holds_pointer;
};

/* Starts the video system of SDL. Fails if there is no display that a person could see, unless
 * SDL_VIDEODRIVER asks for such a driver. */
bool window_find_display(struct problem *problem);

/* Close it whether or not it opens. */
bool window_open(struct window *window, const char *assets, bool vsync, struct problem *problem);
void window_close(struct window *window);

void window_show(struct window *window, struct image picture);
void window_set_fullscreen(struct window *window, bool full);

/* Keeps the pointer inside the window. SDL lets it go for as long as the focus is elsewhere. */
void window_hold_pointer(struct window *window, bool hold);

bool window_has_focus(const struct window *window);
bool window_is_minimised(const struct window *window);
int window_refresh_rate(const struct window *window);

/* From a position in the window, as mouse events give it, to one on the canvas. */
rkt_vec window_to_canvas(const struct window *window, struct point point);

/* The arithmetic behind those, for a window of `pixels`. The canvas is scaled by a whole number if
 * it fits at all. On a high-density screen the mouse moves in `units` that are bigger than pixels.
 */
struct rect letterbox_area(struct point pixels);
rkt_vec letterbox_to_canvas(struct point pixels, struct point units, struct point point);

/* ---- The stand-in ---- */

/* A second thread that does the main thread's work while that one is stuck in a call.
 *
 * Showing a frame can block: a desktop may let a covered window present only once a second, and a
 * network match can't wait for that. SDL must draw on the main thread, so it is the match that
 * moves. The two threads take turns, so the work needs no locks of its own:
 *
 *     stand_in_begin(&stand_in, run_ticks, program);
 *     window_show(...);   // must touch nothing that run_ticks changes
 *     stand_in_end(&stand_in);
 *
 * If the call returns promptly, as it nearly always does, the work is never run. */

typedef void stand_in_fn(void *user);

/* It starts out zeroed, and has no thread until it is first needed. */
struct stand_in {
    SDL_Thread *thread;
    SDL_mutex *lock; /* over the rest, and held while the work runs */
    SDL_cond *changed;
    stand_in_fn *work; /* NULL while the main thread is in charge */
    void *user;
    bool is_closing;
};

/* Where no thread can be had, these do nothing. After the second, the work is not running. */
void stand_in_begin(struct stand_in *stand_in, stand_in_fn *work, void *user);
void stand_in_end(struct stand_in *stand_in);

void stand_in_close(struct stand_in *stand_in);

#endif
