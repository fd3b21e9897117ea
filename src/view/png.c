#include "png.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "picture.h"

SDL_Surface *png_surface(struct image image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                              image.stride * 4, SDL_PIXELFORMAT_ARGB8888);
}

bool png_decode(struct asset asset, struct image *image, struct problem *problem) {
    struct bytes file = {0};
    file.data = asset.source ? SDL_LoadFile_RW(asset.source, &file.size, 1) : NULL;
    if (!file.data) {
        return problem_set(problem, "%s: the image is missing or can't be opened", asset.name);
    }
    const bool decoded = image_decode(file, asset.name, image, problem);
    SDL_free(file.data);
    return decoded;
}

bool png_load_sprite(const char *assets, const char *name, struct image *image,
                     struct problem *problem) {
    return png_decode(asset_open_sprite(assets, name, (struct bytes){0}), image, problem);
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
