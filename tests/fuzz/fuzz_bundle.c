/* Unpacks a bundle, and loads its tiles. The input is compressed first, so that the checksum is
 * always right and the fuzzer reaches what is behind it. */
#include "cell.h"
#include "fuzz.h"
#include "mirror.h"
#include "squeeze.h"
#include "tile_art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ZSTD_CCtx *context;
    context = context ? context : ZSTD_createCCtx();
    struct writer plain = {0};
    struct writer packed = {0};
    put_bytes(&plain, data, size);
    insist(squeeze(context, &plain, &packed), NULL);
    struct problem problem;
    struct mirror *mirror = mirror_create(bytes_of(&packed), cell_judge(), &problem);
    if (mirror) {
        struct tiles tiles = {0};
        tiles_load(&tiles, &mirror->arena, &problem);
        tiles_free(&tiles);
    }
    mirror_destroy(mirror);
    free(plain.bytes.items);
    free(packed.bytes.items);
    return 0;
}
