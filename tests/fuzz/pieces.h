/* One input as a series of packets or frames. A mark stands between them, and not a length before
 * each, so that the fuzzer can lengthen one without spoiling all that follow. */
#ifndef PIECES_H
#define PIECES_H

#include "wire.h"

enum {
    MOST_PIECES = 64
};

/* Each has an allocation of its own, so that the sanitizer sees a read past its end. */
struct pieces {
    uint8_t *copies[MOST_PIECES];
    struct reader all[MOST_PIECES];
    int count; /* at least one */
};

struct pieces pieces_split(const uint8_t *data, size_t size);
void pieces_free(struct pieces *pieces);

/* Call between one piece and the next. */
void pieces_put_mark(struct writer *writer);

#endif
