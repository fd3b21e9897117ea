/* Cuts a picture as any JSON says, whole and by a tag. Whatever comes of it must pass a guest's
 * check. */
#include <string.h>

#include "aseprite.h"
#include "fuzz.h"
#include "picture.h"
#include "sprite_file.h"

static void try_cut(struct bytes json, struct bytes png, const char *tag) {
    struct cut_sheet cut;
    struct problem problem;
    struct sprite_shape shape;
    if (aseprite_cut(json, png, tag, &cut, &problem) && cut.png.data) {
        insist(sprite_check(cut.png, &cut.frames, &shape, &problem), &problem);
    }
    free(cut.png.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    unsigned char pixels[6 * 4 * PICTURE_PIXEL_BYTES] = {0}; /* the size that the seed is for */
    struct bytes png;
    struct problem problem;
    insist(picture_encode_png((struct picture){pixels, 6, 4}, &png, &problem), &problem);
    const struct bytes json = {calloc(size + 1, 1), size};
    insist(json.data != NULL, NULL);
    memcpy(json.data, data, size);
    try_cut(json, png, NULL);
    try_cut(json, png, "nod");
    free(json.data);
    free(png.data);
    return 0;
}
