#include "png.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "files.h"
#include "picture.h"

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

static bool encode(struct image image, struct bytes *png, struct problem *problem) {
    const int row_bytes = image.width * PICTURE_PIXEL_BYTES;
    const struct picture picture = {malloc((size_t)row_bytes * (size_t)image.height), image.width,
                                    image.height};
    const bool encoded =
        picture.rgba && SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_ARGB8888,
                                          image.pixels, image.stride * PICTURE_PIXEL_BYTES,
                                          SDL_PIXELFORMAT_RGBA32, picture.rgba, row_bytes) == 0
            ? picture_encode_png(picture, png, problem)
            : problem_set(problem, "out of memory");
    free(picture.rgba);
    return encoded;
}

static bool write_file(struct bytes png, const char *path, struct problem *problem) {
    FILE *file = platform_open_output(path);
    const bool written = file && fwrite(png.data, 1, png.size, file) == png.size;
    return (file && fclose(file) == 0 && written) ||
           problem_set(problem, "%s: can't save the picture: %s", path, strerror(errno));
}

bool png_save(struct image image, const char *path, struct problem *problem) {
    struct bytes png = {0};
    const bool saved = encode(image, &png, problem) &&
                       saving_try(path, png.size, "save the picture", problem) &&
                       write_file(png, path, problem);
    free(png.data);
    return saved;
}
