/* Writes a replay as the match goes. */
#ifndef RECORDER_H
#define RECORDER_H

#include <stdio.h>

#include "problem.h"
#include "replay_format.h"
#include "squeeze.h"

struct recorder {
    FILE *file; /* NULL when it isn't recording */
    char path[1024];
    int error; /* the errno of the first write that failed; it then stops */
    ZSTD_CCtx *context;

    struct writer plain; /* the chunk so far: a keyframe, and the frames since */
    struct writer chunk;
    uint32_t first_tick, frames;
    uint32_t kills[MAX_CHUNK_KILLS], kill_count;
    bool has_frames; /* in the file */
};

/* How many bytes recorder_open writes. */
size_t recorder_opening_size(struct reader bundle);

/* The recording starts from the snapshot as it is now. The recorder must start out zeroed. */
bool recorder_open(struct recorder *recorder, const char *path, struct reader bundle,
                   const struct snapshot *snapshot, struct problem *problem);

/* For when a mod has been reloaded. The last one is used for the whole replay. */
void recorder_add_bundle(struct recorder *recorder, struct reader bundle);

/* `snapshot` has just had that frame read into it. False the first time that it can't write. */
bool recorder_add_frame(struct recorder *recorder, const struct snapshot *snapshot,
                        struct reader frame);

/* False if any of it failed to be written. It is left zeroed, so it can be closed again. */
bool recorder_close(struct recorder *recorder, struct problem *problem);

#endif
