/* Feeds the picture decoder a file of any bytes. What it decodes must be the size that it measured,
 * since the limits are checked on the one and the memory is read by the other. */
#include <string.h>

#include "fuzz.h"
#include "picture.h"

enum {
    MOST_PIXELS = 1 << 16 /* larger pictures take longer, and run the same code */
};

static void decode(struct bytes file) {
    struct problem problem;
    struct picture picture;
    int width = 0;
    int height = 0;
    if (!picture_measure(file, &width, &height, &problem) || width * height > MOST_PIXELS ||
        !picture_decode(file, &picture, &problem)) {
        return;
    }
    problem_set(&problem, "measured %d x %d, but decoded %d x %d", width, height, picture.width,
                picture.height);
    insist(picture.width == width && picture.height == height, &problem);
    /* The sanitizer sees whether every pixel is really there. */
    memset(picture.rgba, 0, (size_t)width * (size_t)height * PICTURE_PIXEL_BYTES);
    free(picture.rgba);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        const struct bytes file = {malloc(size), size}; /* with not a byte to spare */
        insist(file.data != NULL, NULL);
        memcpy(file.data, data, size);
        decode(file);
        free(file.data);
    }
    return 0;
}
