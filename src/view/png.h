/* Images to and from files. */
#ifndef PNG_H
#define PNG_H

#include <SDL.h>

#include "asset.h"
#include "image.h"
#include "problem.h"

/* Closes the asset. The caller frees the pixels. */
bool png_decode(struct asset asset, struct image *image, struct problem *problem);

/* Reads <assets>/sprites/<name>.png. */
bool png_load_sprite(const char *assets, const char *name, struct image *image,
                     struct problem *problem);

/* If there is no room for it, an earlier picture stays as it was. */
bool png_save(struct image image, const char *path, struct problem *problem);

/* An SDL surface that shares the pixels of the image. The caller frees the surface. */
SDL_Surface *png_surface(struct image image);

#endif
