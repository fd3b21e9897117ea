/* Loads each of the game's pictures once, and keeps it. */
#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

#include "inside.h"

enum {
    MAX_PICTURES = 256
};

static struct picture pictures[MAX_PICTURES];
static int picture_count;

/* Robes are drawn in four pure magentas, so that the game can dye one for each player. */
static void dye_robe(SDL_Surface *surface) {
    static const Uint32 MAGENTAS[] = {0x3F003F, 0x7F007F, 0xBF00BF, 0xFF00FF};
    static const Uint32 BLUES[] = {0x1F2F66, 0x2F66BF, 0x4FB4F0, 0xB3F0FF};
    Uint32 *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        for (int shade = 0; shade < 4; shade++) {
            if ((pixels[i] & 0xFFFFFFU) == MAGENTAS[shade]) {
                pixels[i] = (pixels[i] & 0xFF000000U) | BLUES[shade];
            }
        }
    }
}

const struct picture *picture_named(const char *folder, const char *name) {
    for (int i = 0; i < picture_count; i++) {
        if (strcmp(pictures[i].name, name) == 0) {
            return &pictures[i];
        }
    }
    if (picture_count == MAX_PICTURES) {
        fail("too many pictures");
    }
    SDL_Surface *file = IMG_Load(asset_path(folder, name, "png"));
    SDL_Surface *pixels = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(file);
    if (!pixels) {
        fail("can't load the picture \"%s\": %s", name, SDL_GetError());
    }
    dye_robe(pixels);

    struct picture *picture = &pictures[picture_count++];
    snprintf(picture->name, sizeof picture->name, "%s", name);
    picture->pixels = pixels;
    picture->texture = SDL_CreateTextureFromSurface(kit_renderer(), pixels);
    return picture;
}

void pictures_free(void) {
    while (picture_count > 0) {
        picture_count--;
        SDL_DestroyTexture(pictures[picture_count].texture);
        SDL_FreeSurface(pictures[picture_count].pixels);
    }
}
