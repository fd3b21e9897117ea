/* Compression, by zstd, with a checksum. */
#ifndef SQUEEZE_H
#define SQUEEZE_H

#include <zstd.h>

#include "wire.h"

/* Adds the compressed bytes to `packed`. */
bool squeeze(ZSTD_CCtx *context, const struct writer *plain, struct writer *packed);

/* Replaces what is in `plain`. False if the bytes are damaged, or would be more than `most`. */
bool unsqueeze(struct reader packed, size_t most, byte_array *plain);

#endif
