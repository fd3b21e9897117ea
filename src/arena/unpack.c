#include "unpack.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "document.h"
#include "text.h"

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define SPACES " \t\n\v\f\r"

enum {
    ID_BYTES = 4,
    ZLIB_OR_GZIP = 32 /* added to zlib's window size, this has it take either header */
};

bool unpack_base64(const xmlNode *node, struct bytes *bytes) {
    const char *text = element_content(node);
    /* The padding is cut off, since some programs leave it out. The digits are counted here because
     * libsodium 1.0.18 takes any byte beyond ASCII for one. */
    const size_t length = strspn(text, BASE64_DIGITS SPACES);
    const char *padding = text + length;
    const size_t room = length / 4 * 3 + 3;
    *bytes = (struct bytes){malloc(room), 0};
    if (!bytes->data) {
        return loader_fail(node, "out of memory");
    }
    size_t size = 0;
    const bool decoded = padding[strspn(padding, "=" SPACES)] == '\0' &&
                         sodium_base642bin(bytes->data, room, text, length, SPACES, &size, NULL,
                                           sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0;
    bytes->size = size;
    return decoded || loader_fail(node, "the data isn't valid base64");
}

static bool fail_length(const xmlNode *node, size_t found, size_t count) {
    return loader_fail(node, "the data is the wrong length: it has %zu tiles, but needs %zu", found,
                       count);
}

static bool unpack_csv(const xmlNode *node, uint32_t *ids, size_t count) {
    static const char SEPARATORS[] = ", \t\r\n";
    const char *csv = element_content(node);
    size_t found = 0;
    for (csv += strspn(csv, SEPARATORS); *csv; csv += strspn(csv, SEPARATORS)) {
        char *end = NULL;
        const unsigned long long id = strtoull(csv, &end, 10);
        if (end != csv && *end == '.') { /* a script that writes JSON may put 1.0 for 1 */
            end += 1 + strspn(end + 1, "0");
        }
        if (end == csv || id > UINT32_MAX || !strchr(SEPARATORS, *end)) {
            return loader_fail(node, "\"%.*s\" in the data isn't a tile id",
                               min_int((int)strcspn(csv, SEPARATORS), 20), csv);
        }
        if (found < count) {
            ids[found] = (uint32_t)id;
        }
        found++;
        csv = end;
    }
    return found == count || fail_length(node, found, count);
}

/* These two write no more than `room.size`, however much the data would swell to. They give the
 * size that it came to, or one of these. */
static const size_t TOO_LONG = SIZE_MAX;
static const size_t DAMAGED = SIZE_MAX - 1;

static size_t expand_zlib(struct bytes packed, struct bytes room) {
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = room.data,
                       .avail_out = (uInt)room.size};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END) {
        return stream.total_out;
    }
    return result == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_LONG : DAMAGED;
}

static size_t expand_zstd(struct bytes packed, struct bytes room) {
    const size_t size = ZSTD_decompress(room.data, room.size, packed.data, packed.size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return TOO_LONG;
    }
    return ZSTD_isError(size) ? DAMAGED : size;
}

static bool expand(const xmlNode *node, const char *method, struct bytes packed,
                   struct bytes room) {
    size_t size = packed.size;
    if (text_is(method, "zlib") || text_is(method, "gzip")) {
        size = expand_zlib(packed, room);
    } else if (text_is(method, "zstd")) {
        size = expand_zstd(packed, room);
    } else if (*method) {
        return loader_fail(node, "the compression \"%s\" isn't zlib, gzip or zstd", method);
    } else if (size == room.size) {
        memcpy(room.data, packed.data, size);
    }
    if (size == DAMAGED) {
        return loader_fail(node, "the %s data is damaged or cut short", method);
    }
    if (size > room.size) {
        return loader_fail(node, "the data is the wrong length: it has more than its %zu tiles",
                           room.size / ID_BYTES);
    }
    return size == room.size || fail_length(node, size / ID_BYTES, room.size / ID_BYTES);
}

bool unpack_ids(const xmlNode *data, const xmlNode *node, uint32_t *ids, size_t count) {
    const char *encoding = element_text(data, "encoding");
    if (!*encoding || text_is(encoding, "csv")) {
        return unpack_csv(node, ids, count); /* document.c has made CSV of any <tile> elements */
    }
    if (!text_is(encoding, "base64")) {
        return loader_fail(data, "the encoding \"%s\" isn't csv or base64", encoding);
    }
    const struct bytes room = {(unsigned char *)ids, count * ID_BYTES};
    struct bytes packed;
    const bool unpacked = unpack_base64(node, &packed) &&
                          expand(node, element_text(data, "compression"), packed, room);
    free(packed.data);
    for (size_t i = 0; unpacked && i < count; i++) {
        const unsigned char *low = &room.data[i * ID_BYTES];
        ids[i] = low[0] | (uint32_t)low[1] << 8 | (uint32_t)low[2] << 16 | (uint32_t)low[3] << 24;
    }
    return unpacked;
}
