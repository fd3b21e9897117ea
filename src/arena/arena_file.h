/* Arenas that are kept on a disk. */
#ifndef ARENA_FILE_H
#define ARENA_FILE_H

#include "tmx.h"

/* These are tmx_load and tmx_load_picture. */
bool arena_load_file(const char *path, struct arena *arena, struct problem *problem);
bool arena_load_picture_file(const char *path, struct arena *arena, struct problem *problem);

#endif
