/* Gets the files that a map names. Each is read once and kept in the arena, so that the whole set
 * can be watched for changes. */
#ifndef FETCH_H
#define FETCH_H

#include "tmx.h"

/* The name of `source`, which the file `from` mentions, as seen from the map's folder. */
bool fetch_name(const char *from, const char *source, char name[ARENA_NAME_BYTES],
                struct problem *problem);

/* What to call a file in a message. */
void fetch_path(const struct arena_source *source, const char *name, char path[ARENA_NAME_BYTES]);

/* Gives its place among the arena's files. */
bool fetch_file(const struct arena_source *source, const char *name, struct arena *arena,
                size_t *index, struct problem *problem);

#endif
