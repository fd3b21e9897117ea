#include "squeeze.h"

bool squeeze(ZSTD_CCtx *context, const struct writer *plain, struct writer *packed) {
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

bool unsqueeze(struct reader packed, size_t most, byte_array *plain) {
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
