#include "wire.h"

#include <math.h>
#include <string.h>

#include "files.h"

enum {
    MORE = 0x80,
    BITS_PER_BYTE = 7
};

void put_bytes(struct writer *writer, const void *bytes, size_t size) {
    if (!ARRAY_RESERVE(&writer->bytes, writer->bytes.count + size)) {
        writer->failed = true;
    } else if (size > 0) {
        memcpy(writer->bytes.items + writer->bytes.count, bytes, size);
        writer->bytes.count += size;
    }
}

void put_number(struct writer *writer, uint32_t number) {
    uint8_t bytes[5];
    size_t count = 0;
    for (; number >= MORE; number >>= BITS_PER_BYTE) {
        bytes[count++] = (uint8_t)(number | MORE);
    }
    bytes[count++] = (uint8_t)number;
    put_bytes(writer, bytes, count);
}

/* 0, -1, 1, -2, 2 and so on are numbered 0, 1, 2, 3, 4, so that small ones stay small. */
void put_signed(struct writer *writer, int32_t number) {
    put_number(writer, number < 0 ? ~((uint32_t)number << 1) : (uint32_t)number << 1);
}

/* Its bytes go in backward, since in a round number it is the low ones that are zero. */
static uint32_t reversed(uint32_t bits) {
    return bits << 24 | (bits & 0xFF00U) << 8 | (bits >> 8 & 0xFF00U) | bits >> 24;
}

void put_float(struct writer *writer, float number) {
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    put_number(writer, reversed(bits));
}

void put_vec(struct writer *writer, rkt_vec v) {
    put_float(writer, v.x);
    put_float(writer, v.y);
}

void put_block(struct writer *writer, const void *bytes, size_t size) {
    put_number(writer, (uint32_t)size);
    put_bytes(writer, bytes, size);
}

void put_text(struct writer *writer, const char *text, size_t most) {
    size_t length = strlen(text);
    while (length > most || (length > 0 && utf8_continues(text[length]))) {
        length--;
    }
    put_block(writer, text, length);
}

uint32_t get_number(struct reader *reader, uint32_t most) {
    uint64_t number = 0;
    for (int shift = 0; reader_require(reader, reader->at != reader->end && shift < 32);
         shift += BITS_PER_BYTE) {
        const uint8_t byte = *reader->at++;
        number |= (uint64_t)(byte & (MORE - 1)) << shift;
        if (!(byte & MORE)) {
            break;
        }
    }
    return reader_require(reader, number <= most) ? (uint32_t)number : 0;
}

int32_t get_signed(struct reader *reader) {
    const uint32_t number = get_number(reader, UINT32_MAX);
    return number & 1 ? -(int32_t)(number >> 1) - 1 : (int32_t)(number >> 1);
}

float get_float(struct reader *reader, float most) {
    const uint32_t bits = reversed(get_number(reader, UINT32_MAX));
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return reader_require(reader, fabsf(number) <= most) ? number : 0;
}

rkt_vec get_vec(struct reader *reader, float most) {
    const float x = get_float(reader, most);
    return rkt_xy(x, get_float(reader, most));
}

void get_bytes(struct reader *reader, void *bytes, size_t size) {
    if (reader_require(reader, size <= reader_left(reader)) && size > 0) {
        memcpy(bytes, reader->at, size);
        reader->at += size;
    } else {
        memset(bytes, 0, size);
    }
}

struct reader get_block(struct reader *reader, size_t most) {
    const size_t size = get_number(reader, UINT32_MAX);
    if (!reader_require(reader, size <= most && size <= reader_left(reader))) {
        return (struct reader){.failed = true};
    }
    reader->at += size;
    return reader_of(reader->at - size, size);
}

void get_text(struct reader *reader, char *text, size_t size) {
    const struct reader block = get_block(reader, size - 1);
    const size_t length = block.failed ? 0 : reader_left(&block);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(block.at[i] ? block.at[i] : '?');
    }
    text[length] = '\0';
    wire_clean_text(text);
}

void wire_clean_text(char *text) {
    unsigned char *bytes = (unsigned char *)text;
    const size_t length = strlen(text);
    bool ascii = true;
    for (size_t i = 0; i < length; i++) {
        /* Unicode has a second set of controls, from 0xC2 0x80 up, which some terminals obey. */
        const bool control =
            bytes[i] < ' ' || bytes[i] == 0x7F || (bytes[i] == 0xC2 && bytes[i + 1] < 0xA0);
        bytes[i] = control ? '?' : bytes[i];
        ascii = ascii && bytes[i] < 0x80;
    }
    for (size_t good = 0; !ascii && good < length;) {
        good += utf8_text_length(text + good, length - good);
        if (good < length) {
            text[good] = '?';
        }
    }
}

bool wire_compress(ZSTD_CCtx *context, const struct writer *plain, struct writer *packed) {
    const size_t room = ZSTD_compressBound(plain->bytes.count);
    if (!context || plain->failed || !ARRAY_RESERVE(&packed->bytes, packed->bytes.count + room)) {
        return false;
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    const size_t size = ZSTD_compress2(context, packed->bytes.items + packed->bytes.count, room,
                                       plain->bytes.items, plain->bytes.count);
    packed->bytes.count += ZSTD_isError(size) ? 0 : size;
    return !ZSTD_isError(size) && !packed->failed;
}

bool wire_decompress(struct reader packed, size_t most, byte_array *plain) {
    plain->count = 0;
    /* zstd's codes for an unknown size and for damage are both enormous numbers. */
    const unsigned long long size = ZSTD_getFrameContentSize(packed.at, reader_left(&packed));
    if (packed.failed || size > most || !ARRAY_RESERVE(plain, (size_t)size + 1) ||
        ZSTD_decompress(plain->items, (size_t)size, packed.at, reader_left(&packed)) != size) {
        return false;
    }
    plain->count = (size_t)size;
    return true;
}
