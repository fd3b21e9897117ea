/* Replay files: the recorder that writes one as a match goes, and the player that shows one in a
 * mirror, from any tick.
 *
 * A replay is a signature and a version, and then chunks. Each chunk is whole in itself, so a file
 * that was cut short is good up to its last one. docs/stream.md lays it out. */
#ifndef REPLAY_H
#define REPLAY_H

#include <stdio.h>

#include "mirror.h"

/* As in a PNG's, the odd bytes show up a transfer that has treated the file as text. */
#define REPLAY_SIGNATURE "\x89RKT\r\n\x1A\n"

enum {
    SIGNATURE_BYTES = sizeof REPLAY_SIGNATURE - 1,
    CHUNK_TICKS = 3 * TICKS_PER_SECOND, /* the most that a crash can lose, or a seek must read */
    CHUNK_HEAD_BYTES = 5,               /* its type, and its size from the lowest byte up */
    MAX_CHUNK_BYTES = 64 << 20,
    MAX_CHUNK_KILLS = 64
};

enum chunk_type {
    CHUNK_BUNDLE = 'B',
    CHUNK_ARENA = 'A',
    CHUNK_FRAMES = 'F',
    CHUNK_SPARE = 'X', /* for whatever a later release may add that an older can do without */
    CHUNK_END = 'E'
};

/* A spare chunk begins with one of these. */
enum spare_type {
    SPARE_OWNER = 1
};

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
    bool has_owner;
};

/* How many bytes recorder_open writes. */
size_t recorder_opening_size(struct reader bundle);

/* The recording starts from the snapshot as it is now. The recorder must start out zeroed. */
bool recorder_open(struct recorder *recorder, const char *path, struct reader bundle,
                   const struct snapshot *snapshot, struct problem *problem);

/* For when a mod has been reloaded. The last one's art is used for the whole replay. */
void recorder_add_bundle(struct recorder *recorder, struct reader bundle);

/* The next frame, and those after it, are played in this bundle's arena. */
void recorder_change_arena(struct recorder *recorder, struct reader bundle);

/* Says whose recording it is, by their ticket. Only the first that isn't zero counts. */
void recorder_set_owner(struct recorder *recorder, uint32_t ticket);

/* Goes on from a later tick, as a guest does whose line has come back. */
void recorder_cut(struct recorder *recorder, const struct snapshot *snapshot);

/* `snapshot` has just had that frame read into it. False the first time that it can't write. */
bool recorder_add_frame(struct recorder *recorder, const struct snapshot *snapshot,
                        struct reader frame);

/* False if any of it failed to be written. It is left zeroed, so it can be closed again. */
bool recorder_close(struct recorder *recorder, struct problem *problem);

/* Opening a replay reads only the head of each chunk. A seek unpacks one chunk and reads it into
 * the snapshot alone, so it takes the same time anywhere in any file, and the view hears none of
 * it. */

/* A piece of the file. */
struct span {
    long offset;
    size_t size;
};

struct replay_chunk {
    struct span packed;
    uint32_t first_tick, frames;
};

struct replay_arena {
    struct span bundle;
    uint32_t first_tick;
};

struct replay {
    FILE *file;
    char name[1024]; /* for messages */
    int version;
    struct mirror *mirror;
    ARRAY(struct replay_chunk) chunks;
    ARRAY(struct replay_arena) arenas;
    ARRAY(uint32_t) kills; /* their ticks */
    uint32_t first_tick, last_tick;
    uint32_t owner; /* the ticket of the player who recorded it, or zero */
    bool was_cut;   /* it stops short of the end that it should have */

    size_t current;     /* the chunk that is unpacked */
    size_t shown_arena; /* the one that the mirror has */
    byte_array packed, plain;
    struct reader frames; /* those of that chunk that are still to come */
    struct reader frame;  /* the one that the last step played; empty if it played none */
};

/* Takes over the file. The mirror is empty until the first seek. The replay must start out zeroed,
 * and be closed even if this fails. */
bool replay_open(struct replay *replay, FILE *file, const char *name, struct art_check check,
                 struct problem *problem);
void replay_close(struct replay *replay);

/* Either may change the mirror's arena. If they meet damage they are false, and the replay then
 * ends before it. Both jump over the ticks for which a guest was away. */
bool replay_seek(struct replay *replay, uint32_t tick);
bool replay_step(struct replay *replay);

/* A seek that tries again, with what damage has left. False only if that is nothing. */
bool replay_seek_or_end(struct replay *replay, uint32_t tick);

/* Whether the next step is a jump over such a gap. */
bool replay_is_at_gap(const struct replay *replay);

uint32_t replay_tick(const struct replay *replay);

/* How long a file is, in ticks, without unpacking any of it. False if it isn't a replay. */
bool replay_measure(const char *path, uint32_t *ticks);

#endif
