#include "picture.h"

#include <limits.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

bool picture_measure(struct bytes file, int *width, int *height, struct problem *problem) {
    if (file.size == 0 || file.size > INT_MAX ||
        !stbi_info_from_memory(file.data, (int)file.size, width, height, NULL)) {
        return problem_set(problem, "the image is damaged, vast, or not a PNG, JPEG, GIF or BMP");
    }
    /* A BMP whose rows run from the top says so with a negative height. */
    if (*height < 0 && *height > INT_MIN) {
        *height = -*height;
    }
    if (*width < 1 || *height < 1 || *width > PICTURE_MAX_SIDE || *height > PICTURE_MAX_SIDE) {
        return problem_set(problem, "the image is %d x %d, and the limit is %d pixels a side",
                           *width, *height, PICTURE_MAX_SIDE);
    }
    return *width * *height <= PICTURE_MAX_PIXELS ||
           problem_set(problem, "the image is %d x %d, and the limit is %d pixels in all", *width,
                       *height, PICTURE_MAX_PIXELS);
}

bool picture_decode(struct bytes file, struct picture *picture, struct problem *problem) {
    *picture = (struct picture){0};
    if (!picture_measure(file, &picture->width, &picture->height, problem)) {
        return false;
    }
    picture->rgba = stbi_load_from_memory(file.data, (int)file.size, &picture->width,
                                          &picture->height, NULL, PICTURE_PIXEL_BYTES);
    return picture->rgba || problem_set(problem, "the image is damaged: %s", stbi_failure_reason());
}

/* stb calls this once, with the whole file. */
static void keep_png(void *user, void *data, int size) {
    struct bytes *png = user;
    png->data = malloc((size_t)size);
    if (png->data) {
        png->size = (size_t)size;
        memcpy(png->data, data, png->size);
    }
}

bool picture_encode_png(struct picture picture, struct bytes *png, struct problem *problem) {
    *png = (struct bytes){0};
    /* stb counts in ints: a row's bytes, and a score of up to 128 for each of them. */
    const int64_t row_bytes = (int64_t)picture.width * PICTURE_PIXEL_BYTES + 1;
    if (picture.width < 1 || picture.height < 1 || row_bytes > INT_MAX / 128 ||
        row_bytes * picture.height > INT_MAX / 4 * 3) {
        return problem_set(problem, "a PNG can't be made of %d x %d pixels", picture.width,
                           picture.height);
    }
    stbi_write_png_to_func(keep_png, png, picture.width, picture.height, PICTURE_PIXEL_BYTES,
                           picture.rgba, 0);
    return png->data || problem_set(problem, "out of memory");
}
