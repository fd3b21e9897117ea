/* What the files of the kit share with each other. Lessons don't include this. */
#ifndef INSIDE_H
#define INSIDE_H

#include <SDL.h>

#include "kit.h"

enum {
    TICK_RATE = 60,
    MAX_NAME = 64,
    MAX_PATH_BYTES = 4096
};

struct flags {
    int ticks; /* zero: run in real time until the window is closed */
    int fps;   /* zero: not given */
    const char *screenshot;
    const char *script;
    const char *film;
};

struct flags flags_read(int argc, char **argv);

/* NULL until the window is open. */
SDL_Renderer *kit_renderer(void);

/* Lets this long go by. It is the only place where the kit waits, once in every frame. */
void wait_for_frame(double seconds_left);

void pause_toggle(void);
void pause_step(void);
bool pause_is_on(void);
void pause_notice(const SDL_Event *event);
/* How much of a frame's time the lesson is told about: all of it, none, or one tick's worth. */
double pause_filter(double seconds);
void pause_draw(void);

/* Where assets/FOLDER/NAME.EXTENSION is. The text lasts until the next call. */
const char *asset_path(const char *folder, const char *name, const char *extension);

void input_notice(const SDL_Event *event);
void input_load_script(const char *path);
void input_follow_script(int tick);

struct picture {
    char name[MAX_NAME];
    SDL_Surface *pixels;
    SDL_Texture *texture;
};

const struct picture *picture_named(const char *folder, const char *name);
void pictures_free(void);

void sound_open(void);
void sound_close(void);

#endif
