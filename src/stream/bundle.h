/* All that a client or a replay needs before its first frame: the arena, and the list of art,
 * with the contents of those that came from mods. None of the host's files is in it,
 * only what can be seen or heard of them. It is only ever data, held in memory: no name in it is
 * used as the path of a file to write, and there is no code. */
#ifndef BUNDLE_H
#define BUNDLE_H

#include "problem.h"
#include "scene.h"
#include "wire.h"

enum {
    MAX_BUNDLE_MEGABYTES = 64,
    MAX_BUNDLE_BYTES = MAX_BUNDLE_MEGABYTES << 20 /* packed or not */
};

enum art_verdict {
    ART_GOOD,
    ART_MISSING, /* from this copy of the game, so it goes unseen or unheard */
    ART_BAD
};

/* Looks over a piece of art from a stranger. Its bytes are empty if it is one of the game's own. */
typedef enum art_verdict art_check_fn(const char *name, const struct art_entry *entry, void *user,
                                      struct problem *problem);

struct art_check {
    art_check_fn *fn;
    void *user;
};

/* Adds it to the writer, compressed. */
bool bundle_pack(const struct scene *scene, struct writer *packed, struct problem *problem);

/* Loads the arena, and lists whatever art the scene doesn't have yet. The caller frees the arena,
 * even on failure. */
bool bundle_unpack(int version, struct reader packed, struct art_check check, struct arena *arena,
                   struct scene *scene, struct problem *problem);

/* With a zero after it, as if it had come from files_read. False if memory runs out. */
bool bundle_copy_block(struct reader block, struct bytes *copy);

#endif
