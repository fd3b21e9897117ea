/* Picture files to pixels and back, in memory. Tilesets and sprites are all decoded here, so that
 * they agree on what a file shows. The problems don't name the file, which only the caller knows.
 */
#ifndef PICTURE_H
#define PICTURE_H

#include "arena.h"
#include "problem.h"

enum {
    PICTURE_MAX_SIDE = 16384,
    PICTURE_MAX_PIXELS = 1 << 26,
    PICTURE_PIXEL_BYTES = 4
};

struct picture {
    unsigned char *rgba; /* red, green, blue and alpha for each pixel, row by row from the top */
    int width, height;
};

bool picture_is_png(struct bytes file);

/* Reads only the header, and refuses a picture that is past the limits above. Even then it
 * gives the size, if that could be read. */
bool picture_measure(struct bytes file, int *width, int *height, struct problem *problem);

/* Measures first, since a tiny file can unpack to gigabytes. The caller frees `rgba`, which is NULL
 * after a failure. */
bool picture_decode(struct bytes file, struct picture *picture, struct problem *problem);

/* The PNG holds the pixels and nothing else. The caller frees its data. */
bool picture_encode_png(struct picture picture, struct bytes *png, struct problem *problem);

#endif
