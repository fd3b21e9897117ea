/* Reads a map saved by Tiled (TMX, with its tilesets in TSX) into an arena. docs/arenas.md says
 * what the layers, objects and properties mean. */
#ifndef TMX_H
#define TMX_H

#include "arena.h"
#include "problem.h"

/* Gives the whole of a file, which the caller frees. The loader opens nothing by itself. */
typedef bool read_file_fn(const char *path, struct bytes *contents, struct problem *problem);

/* On failure the arena is left empty, and the problem names the file, the line and the cause. */
bool tmx_load(const char *path, read_file_fn *read_file, struct arena *arena,
              struct problem *problem);

#endif
