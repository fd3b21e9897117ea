/* Plays a replay into a mirror, from any tick.
 *
 * Opening reads only the head of each chunk. A seek unpacks one chunk and reads it into the
 * snapshot alone, so it takes the same time anywhere in any file, and the view hears none of it. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stdio.h>

#include "mirror.h"
#include "replay_format.h"

struct replay_chunk {
    long offset; /* of its compressed part */
    size_t size;
    uint32_t first_tick, frames;
};

struct replay {
    FILE *file;
    char name[1024]; /* for messages */
    int version;
    struct mirror *mirror;
    ARRAY(struct replay_chunk) chunks;
    ARRAY(uint32_t) kills; /* their ticks */
    uint32_t first_tick, last_tick;
    bool was_cut; /* it stops short of the end that it should have */

    size_t current; /* the chunk that is unpacked */
    byte_array packed, plain;
    struct reader frames;
};

/* Takes over the file. The mirror is empty until the first seek. The replay must start out zeroed,
 * and be closed even if this fails. */
bool replay_open(struct replay *replay, FILE *file, const char *name, struct art_judge judge,
                 struct problem *problem);
void replay_close(struct replay *replay);

/* If these meet damage they are false, and the replay then ends before it. */
bool replay_seek(struct replay *replay, uint32_t tick);
bool replay_step(struct replay *replay);

uint32_t replay_tick(const struct replay *replay);

/* How long a file is, in ticks, without unpacking any of it. False if it isn't a replay. */
bool replay_measure(const char *path, uint32_t *ticks);

#endif
