/* Arenas that are kept on a disk. */
#ifndef ARENA_FILE_H
#define ARENA_FILE_H

#include "tmx.h"

/* These are tmx_load and tmx_load_picture. */
bool arena_load_file(const char *path, struct arena *arena, struct problem *problem);
bool arena_load_picture_file(const char *path, struct arena *arena, struct problem *problem);

/* Reads only the header, so an image that is too large can be refused before it is unpacked. */
bool arena_measure_image(struct bytes image, int *width, int *height, struct problem *problem);

#endif
