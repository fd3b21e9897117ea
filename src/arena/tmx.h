/* Reads a map saved by Tiled (TMX, with tilesets in TSX and templates in TX) into an arena.
 * docs/arenas.md says what the layers, objects and properties mean.
 *
 * The loader opens nothing by itself, so a map can come from a disk, an old replay or a test. */
#ifndef TMX_H
#define TMX_H

#include "arena.h"
#include "files.h"
#include "problem.h"

struct arena_source {
    const char *folder; /* only for messages; NULL or empty for none */
    const char *map;    /* its bare file name */

    /* Gives the whole of a file, in memory from malloc that the arena then owns. A name is relative
     * to the map's folder, or absolute if the map says so, and is asked for only once in a reading.
     */
    bool (*read)(void *user, const char *name, struct bytes *contents, struct problem *problem);
    void *user;

    /* The classes of object that the game listens for, and then NULL; or NULL for none. Objects of
     * every class are kept, but only these are warned of, and kept clear of picked spawns. */
    const char *const *classes;

    const struct listing *projects; /* the names of Tiled's project files; or NULL */
};

/* On failure the arena is left empty, and the problem names the file, the line and the cause. */
bool tmx_load(const struct arena_source *source, struct arena *arena, struct problem *problem);

/* The same, for a map that is only to be looked at, and so needs nowhere for wizards to stand. */
bool tmx_load_picture(const struct arena_source *source, struct arena *arena,
                      struct problem *problem);

#endif
