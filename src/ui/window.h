/* The window, and the canvas scaled to fit it. */
#ifndef WINDOW_H
#define WINDOW_H

#include <SDL.h>
#include <rocketmancer/geometry.h>

#include "image.h"
#include "problem.h"

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture, *wide_texture; /* the size of the canvas, and twice that */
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

#endif
