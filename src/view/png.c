#include "png.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "asset.h"

SDL_Surface *png_surface(struct image image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                              image.stride * 4, SDL_PIXELFORMAT_ARGB8888);
}

bool png_decode(SDL_RWops *source, const char *name, struct image *image, struct problem *problem) {
    if (!source) {
        return problem_set(problem, "%s: the image is missing or can't be opened", name);
    }
    SDL_Surface *decoded = IMG_Load_RW(source, 1);
    if (!decoded) {
        return problem_set(problem, "%s: the image is damaged: %s", name, IMG_GetError());
    }
    *image = image_create(decoded->w, decoded->h);
    SDL_Surface *ours = image->pixels ? png_surface(*image) : NULL;
    SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE);
    const bool copied = ours && SDL_BlitSurface(decoded, NULL, ours, NULL) == 0;
    SDL_FreeSurface(ours);
    SDL_FreeSurface(decoded);
    return copied || problem_set(problem, "%s: out of memory", name);
}

bool png_load_sprite(const char *assets, const char *name, struct image *image,
                     struct problem *problem) {
    const struct asset asset = asset_open_sprite(assets, name, (struct bytes){0});
    return png_decode(asset.source, asset.name, image, problem);
}

bool png_save(struct image image, const char *path, struct problem *problem) {
    /* IMG_SavePNG would report success on a full disk, so we keep hold of the file ourselves. */
    FILE *file = fopen(path, "wb");
    if (!file) {
        return problem_set(problem, "%s: can't save the picture: %s", path, strerror(errno));
    }
    SDL_Surface *surface = png_surface(image);
    const bool written =
        surface && IMG_SavePNG_RW(surface, SDL_RWFromFP(file, SDL_FALSE), 1) == 0 && !ferror(file);
    SDL_FreeSurface(surface);
    return (fclose(file) == 0 && written) ||
           problem_set(problem, "%s: can't save the picture: %s", path, strerror(errno));
}
