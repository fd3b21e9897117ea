/* A replay is a signature and a version, and then chunks. Each chunk is whole in itself, so a file
 * that was cut short is good up to its last one. docs/stream.md lays it out. */
#ifndef REPLAY_FORMAT_H
#define REPLAY_FORMAT_H

#include "snapshot.h"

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
    CHUNK_FRAMES = 'F',
    CHUNK_END = 'E'
};

#endif
