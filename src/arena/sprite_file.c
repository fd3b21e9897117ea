#include "sprite_file.h"

#include <stdlib.h>

#include "picture.h"
#include "scalar.h"

struct sprite_shape sprite_shape_of(int width, int height, const struct sprite_frames *frames) {
    const int squares = height > 0 && width % height == 0 ? max_int(1, width / height) : 1;
    const int count = frames->count > 0 ? frames->count : squares;
    return (struct sprite_shape){count, width / count, height};
}

size_t sprite_turning_pixels(struct sprite_shape shape) {
    const size_t side = (size_t)max_int(shape.width, shape.height);
    return side * side * (size_t)shape.count;
}

bool sprite_shape_check(struct sprite_shape shape, struct problem *problem) {
    if (max_int(shape.width, shape.height) > SPRITE_MAX_FRAME_SIDE) {
        return problem_set(problem, "a frame can be at most %d x %d, but this is %d x %d",
                           SPRITE_MAX_FRAME_SIDE, SPRITE_MAX_FRAME_SIDE, shape.width, shape.height);
    }
    const int row = shape.count * shape.width;
    return (row <= PICTURE_MAX_SIDE && row * shape.height <= SPRITE_MAX_PIXELS) ||
           problem_set(problem,
                       "side by side, %d frames of %d x %d are over %d wide or %d pixels in all",
                       shape.count, shape.width, shape.height, PICTURE_MAX_SIDE, SPRITE_MAX_PIXELS);
}

bool sprite_measure(struct bytes png, int widest, int *width, int *height,
                    struct problem *problem) {
    if (!picture_is_png(png)) {
        return problem_set(problem, "this is not a PNG");
    }
    *width = *height = 0;
    const bool measured = picture_measure(png, width, height, problem);
    if (*width > widest || *height > SPRITE_MAX_SIDE || *width * *height > SPRITE_MAX_PIXELS) {
        return problem_set(
            problem, "a sprite can be at most %d a side and %d pixels in all, but this is %d x %d",
            SPRITE_MAX_SIDE, SPRITE_MAX_PIXELS, *width, *height);
    }
    return measured;
}

bool sprite_check(struct bytes png, const struct sprite_frames *frames, struct sprite_shape *shape,
                  struct problem *problem) {
    int width = 0;
    int height = 0;
    /* A sheet's frames have been laid in one row, which may be longer than the sheet was. */
    const int widest = frames->count > 0 ? PICTURE_MAX_SIDE : SPRITE_MAX_SIDE;
    if (!sprite_measure(png, widest, &width, &height, problem)) {
        return false;
    }
    *shape = sprite_shape_of(width, height, frames);
    if (shape->count * shape->width != width) {
        return problem_set(problem, "it is %d wide, which doesn't divide into %d frames", width,
                           shape->count);
    }
    struct picture picture = {0};
    const bool fit = sprite_shape_check(*shape, problem) && picture_decode(png, &picture, problem);
    free(picture.rgba);
    return fit;
}
