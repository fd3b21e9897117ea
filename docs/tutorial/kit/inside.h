/* What the files of the kit share with each other. Lessons don't include this. */
#ifndef INSIDE_H
#define INSIDE_H

#include <SDL.h>

#include "kit.h"

enum {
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
