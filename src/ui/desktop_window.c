/* The part of window.h that draws, for a desktop, where SDL scales the picture. */
#include <stdlib.h>

#include "png.h"
#include "scalar.h"
#include "window.h"

enum {
    SLOWEST_REFRESH = 60,
    DESKTOP_PERCENT = 85 /* the most of it that a new window covers */
};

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
    }
    if (!window->texture) {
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

/* Many players never zoom out, so the wide one isn't made until they do. */
static SDL_Texture *texture_for(struct window *window, struct image picture) {
    if (picture.width == CANVAS_WIDTH) {
        return window->texture;
    }
    if (!window->wide_texture) {
        window->wide_texture = create_texture(window->renderer, WIDEST_ZOOM);
    }
    return window->wide_texture;
}

void window_show(struct window *window, struct image picture) {
    SDL_Texture *texture = texture_for(window, picture);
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
