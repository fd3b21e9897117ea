/* The window and its clock. With --ticks the clock is pretend, so every run is the same. */
#include <SDL_image.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inside.h"

enum {
    ZOOM = 3,
    FASTEST_FPS = 240 /* vsync is a request, and some drivers ignore it */
};

static struct flags flags;
static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *canvas; /* lessons draw on this, and it is then stretched over the window */
static long long frames;
static Uint64 frame_start;
static double frame_seconds;
static double seconds_played; /* not counting pauses */
static bool finished;

_Noreturn void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("lesson: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(1);
}

/* With no display SDL still starts, on a driver that shows nothing. */
static bool nobody_can_see(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !driver || strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

static void open_window(void) {
    window = SDL_CreateWindow("Rocketmancer lesson", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              SCREEN_WIDTH * ZOOM, SCREEN_HEIGHT * ZOOM, SDL_WINDOW_RESIZABLE);
    renderer = SDL_CreateRenderer(window, -1, flags.ticks ? SDL_RENDERER_SOFTWARE : 0);
    canvas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                               SCREEN_WIDTH, SCREEN_HEIGHT);
    if (!window || !renderer || !canvas) {
        fail("can't open a window: %s", SDL_GetError());
    }
    SDL_RenderSetLogicalSize(renderer, SCREEN_WIDTH, SCREEN_HEIGHT);
}

void kit_open(int argc, char **argv) {
    flags = flags_read(argc, argv);
    if (flags.script) {
        input_load_script(flags.script);
    }
    if (flags.ticks) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        flags.fps = flags.fps ? flags.fps : TICK_RATE;
    }
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, flags.fps ? "0" : "1");
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (!flags.ticks && nobody_can_see())) {
        SDL_Quit();
        fail("no display. To run without one, add: --ticks 120 --screenshot lesson.png");
    }
    open_window();
    if (!flags.ticks) {
        sound_open();
    }
    frame_start = SDL_GetPerformanceCounter();
}

void kit_close(void) {
    sound_close();
    pictures_free();
    SDL_DestroyTexture(canvas);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

SDL_Renderer *kit_renderer(void) {
    return renderer;
}

/* A game that has been copied out keeps its assets beside the program, wherever that is. */
const char *asset_path(const char *folder, const char *name, const char *extension) {
    static char path[MAX_PATH_BYTES];
#ifdef ASSETS
    snprintf(path, sizeof path, "%s/%s/%s.%s", ASSETS, folder, name, extension);
#else
    char *beside = SDL_GetBasePath();
    snprintf(path, sizeof path, "%sassets/%s/%s.%s", beside ? beside : "", folder, name, extension);
    SDL_free(beside);
#endif
    return path;
}

static void save_canvas(const char *path) {
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    const bool saved = copy &&
                       SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, copy->pixels,
                                            copy->pitch) == 0 &&
                       IMG_SavePNG(copy, path) == 0;
    SDL_FreeSurface(copy);
    if (!saved) {
        fail("can't save %s: %s", path, SDL_GetError());
    }
}

static int tick_of_frame(long long frame) {
    return (int)(frame * TICK_RATE / (flags.fps ? flags.fps : TICK_RATE));
}

static void film_frame(void) {
    const int number = tick_of_frame(frames) / TICKS_PER_FRAME;
    if (frames > 0 && number != tick_of_frame(frames - 1) / TICKS_PER_FRAME) {
        char path[MAX_PATH_BYTES];
        snprintf(path, sizeof path, "%s/%06d.png", flags.film, number);
        save_canvas(path);
    }
}

static double seconds_so_far(void) {
    return (double)(SDL_GetPerformanceCounter() - frame_start) /
           (double)SDL_GetPerformanceFrequency();
}

static void clear(SDL_Texture *target) {
    SDL_SetRenderTarget(renderer, target);
    SDL_SetRenderDrawColor(renderer, 13, 10, 20, 255);
    SDL_RenderClear(renderer);
}

static void show_frame(void) {
    clear(NULL);
    SDL_RenderCopy(renderer, canvas, NULL, NULL);
    SDL_RenderPresent(renderer);
    wait_for_frame(1.0 / (flags.fps ? flags.fps : FASTEST_FPS) - seconds_so_far());
    frame_seconds = seconds_so_far();
    frame_start = SDL_GetPerformanceCounter();
}

/* SDL scales the mouse to our pixels only while the window, not the canvas, is the target. */
static void read_events(void) {
    SDL_SetRenderTarget(renderer, NULL);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        const bool escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
        finished = finished || event.type == SDL_QUIT || escape;
        pause_notice(&event);
        input_notice(&event);
    }
    SDL_SetRenderTarget(renderer, canvas);
}

bool kit_next_frame(void) {
    if (finished) {
        return false;
    }
    pause_draw();
    if (flags.film) {
        film_frame();
    }
    if (flags.ticks) {
        frame_seconds = 1.0 / flags.fps;
        finished = tick_of_frame(frames) >= flags.ticks;
    } else {
        show_frame();
    }
    read_events();
    if (finished && flags.screenshot) {
        save_canvas(flags.screenshot);
    }
    frame_seconds = pause_filter(frame_seconds);
    input_follow_script(flags.ticks ? tick_of_frame(frames) : (int)(seconds_played * TICK_RATE));
    frames++;
    seconds_played += frame_seconds;
    clear(canvas);
    return !finished;
}

double kit_frame_seconds(void) {
    return frame_seconds;
}
