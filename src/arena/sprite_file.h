/* How a sprite's picture divides into frames. The mod loader, a guest and the view all ask here, so
 * that they agree. The problems don't name the file, which only the caller knows. */
#ifndef SPRITE_FILE_H
#define SPRITE_FILE_H

#include "problem.h"
#include "scene.h"

enum {
    SPRITE_MAX_SIDE = 4096,
    SPRITE_MAX_PIXELS = 2048 * 2048,
    SPRITE_MAX_FRAME_SIDE = 512,
    MOST_TURNING_PIXELS = 64 * 64 * 16 /* a bigger sprite is shown unturned, to save memory */
};

/* So many frames side by side, each of that size. */
struct sprite_shape {
    int count, width, height;
};

/* If `frames` doesn't say, it is a strip of squares where they fit exactly, and else one frame. */
struct sprite_shape sprite_shape_of(int width, int height, const struct sprite_frames *frames);

/* The pixels that it sweeps as it turns, taking each frame as a square on its longer side. */
size_t sprite_turning_pixels(struct sprite_shape shape);

/* Whether it is within the limits above. */
bool sprite_shape_check(struct sprite_shape shape, struct problem *problem);

/* Checks that it is a PNG and not too big, by its header alone: a tiny file can unpack to
 * gigabytes. */
bool sprite_measure(struct bytes png, int widest, int *width, int *height, struct problem *problem);

/* Whether a file from a stranger is fit to be a sprite. It is decoded once and thrown away. */
bool sprite_check(struct bytes png, const struct sprite_frames *frames, struct sprite_shape *shape,
                  struct problem *problem);

#endif
