/* Unpacks a bundle as each version, and paints its arena. The input is compressed first, so that
 * the checksum is always right and the fuzzer reaches what is behind it. */
#include "cell.h"
#include "fuzz.h"
#include "mirror.h"
#include "preview.h"
#include "wire.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ZSTD_CCtx *context;
    context = context ? context : ZSTD_createCCtx();
    struct writer plain = {0};
    struct writer packed = {0};
    put_bytes(&plain, data, size);
    insist(wire_compress(context, &plain, &packed), NULL);
    struct problem problem;
    for (int version = 1; version <= STREAM_VERSION; version++) {
        struct mirror *mirror =
            mirror_create_for_version(version, writer_bytes(&packed), cell_art_check(), &problem);
        struct image preview = {0};
        if (mirror) {
            preview_make(&mirror->arena, (struct point){32, 32}, &preview, &problem);
        }
        free(preview.pixels);
        mirror_destroy(mirror);
    }
    free(plain.bytes.items);
    free(packed.bytes.items);
    return 0;
}
