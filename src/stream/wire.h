/* Numbers and text as bytes, the same on every machine.
 *
 * A number takes seven bits a byte, lowest first, and the top bit says that more follow; so small
 * ones, which are most of them, take one byte. Neither side needs checking after each call: a
 * failure sticks, reading then gives zeros, and the caller looks once at the end. */
#ifndef WIRE_H
#define WIRE_H

#include <rocketmancer/geometry.h>
#include <stdint.h>
#include <zstd.h>

#include "array.h"

typedef ARRAY(uint8_t) byte_array;

struct writer {
    byte_array bytes;
    bool failed; /* memory ran out */
};

struct reader {
    const uint8_t *at, *end;
    bool failed; /* it ran short, or met something out of range */
};

void put_number(struct writer *writer, uint32_t number);
void put_signed(struct writer *writer, int32_t number);
void put_float(struct writer *writer, float number);
void put_vec(struct writer *writer, rkt_vec v);
void put_bytes(struct writer *writer, const void *bytes, size_t size);

/* With its length in front. */
void put_block(struct writer *writer, const void *bytes, size_t size);

/* Cut off at `most` bytes. */
void put_text(struct writer *writer, const char *text, size_t most);

uint32_t get_number(struct reader *reader, uint32_t most);
int32_t get_signed(struct reader *reader);

/* No further than `most` from zero, and never NaN. */
float get_float(struct reader *reader, float most);
rkt_vec get_vec(struct reader *reader, float most);

/* Zeros, if there are too few. */
void get_bytes(struct reader *reader, void *bytes, size_t size);

/* A reader of just that block, which points into the same bytes. */
struct reader get_block(struct reader *reader, size_t most);

/* Into `size` bytes, with its terminator, and made safe by wire_clean_text. */
void get_text(struct reader *reader, char *text, size_t size);

/* Puts a question mark in place of each control character and each byte that isn't UTF-8. */
void wire_clean_text(char *text);

static inline void writer_clear(struct writer *writer) {
    writer->bytes.count = 0;
    writer->failed = false;
}

static inline struct reader reader_of(const void *bytes, size_t size) {
    const uint8_t *first = bytes;
    return (struct reader){first, size > 0 ? first + size : first, false};
}

/* What has been written so far. It is good until the next write. */
static inline struct reader writer_bytes(const struct writer *writer) {
    return reader_of(writer->bytes.items, writer->bytes.count);
}

static inline size_t reader_left(const struct reader *reader) {
    return (size_t)(reader->end - reader->at);
}

/* Fails the reader unless something holds. Returns whether it is still good. */
static inline bool reader_require(struct reader *reader, bool holds) {
    reader->failed = reader->failed || !holds;
    return !reader->failed;
}

/* Whether all of it was read, and was good. */
static inline bool reader_finish(struct reader *reader) {
    return reader_require(reader, reader->at == reader->end);
}

/* Compression, by zstd, with a checksum. */

/* Adds the compressed bytes to `packed`. */
bool wire_compress(ZSTD_CCtx *context, const struct writer *plain, struct writer *packed);

/* Replaces what is in `plain`. False if the bytes are damaged, or would be more than `most`. */
bool wire_decompress(struct reader packed, size_t most, byte_array *plain);

#endif
