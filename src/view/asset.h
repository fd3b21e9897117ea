/* A sprite or a sound that is open to be decoded: a mod's bytes, or the game's own file. */
#ifndef ASSET_H
#define ASSET_H

#include <SDL.h>

#include "arena.h"

struct asset {
    char name[2048];   /* what a problem should call it */
    SDL_RWops *source; /* NULL if it is missing; whatever decodes it closes it */
};

/* With no bytes, these open <assets>/sprites/<name>.png and <assets>/sounds/<name>.wav. */
struct asset asset_open_sprite(const char *assets, const char *name, struct bytes bytes);
struct asset asset_open_sound(const char *assets, const char *name, struct bytes bytes);

#endif
