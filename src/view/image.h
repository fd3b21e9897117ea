/* Pixels in memory, and how to paint one image onto another.
 *
 * The view paints each frame into a 640 x 360 image, and SDL scales that to the window. At this
 * size plain loops are quick, look the same on every machine, and can recolour a robe or flash a
 * sprite white without keeping a texture for each combination. */
#ifndef IMAGE_H
#define IMAGE_H

#include <rocketmancer/geometry.h>
#include <stdbool.h>
#include <stddef.h>

#include "arena.h"
#include "colours.h"
#include "problem.h"

enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 360,
    WIDEST_ZOOM = 2, /* with several people at the screen, it shows up to this many times as far */
    WIDE_WIDTH = WIDEST_ZOOM * CANVAS_WIDTH,
    WIDE_HEIGHT = WIDEST_ZOOM * CANVAS_HEIGHT
};

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* Knowing this lets most images be copied, which is much quicker than blending them. */
enum coverage {
    COVERAGE_BLENDED,
    COVERAGE_CUT_OUT, /* every pixel is either opaque or clear */
    COVERAGE_OPAQUE
};

/* An image may be a window onto part of another, so it does not own its pixels. */
struct image {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
    enum coverage coverage;
};

/* Clear, or with NULL pixels if memory runs out. The caller frees the pixels. */
struct image image_create(int width, int height);

/* Decodes a picture file, which `name` stands for in the problem. The caller frees the pixels. */
bool image_decode(struct bytes file, const char *name, struct image *image,
                  struct problem *problem);

/* The part of `area` that lies within the image. */
struct image image_part(struct image image, struct rect area);

/* The smallest rectangle that holds every pixel that is not clear. */
struct rect image_inked_area(struct image image);

enum coverage image_coverage(struct image image);

/* These clip to the canvas. `at` is the top left corner. */
void image_fill(struct image canvas, struct rect area, uint32_t colour);
void image_outline(struct image canvas, struct rect area, uint32_t colour);
void image_line(struct image canvas, struct point from, struct point to, uint32_t colour);
void image_ellipse(struct image canvas, struct point middle, struct point radii, uint32_t colour);
void image_paint(struct image canvas, struct image image, struct point at);

/* Moves every pixel `amount` 256ths of the way to that of an image of the same size, alpha and all.
 */
void image_blend(struct image to, struct image from, uint32_t amount);

static inline bool rect_holds(struct rect area, struct point point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

static inline bool rect_overlaps(struct rect a, struct rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* On every side. */
static inline struct rect rect_grown(struct rect area, int by) {
    return (struct rect){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static inline uint32_t *image_row(struct image image, int y) {
    return image.pixels + (ptrdiff_t)y * image.stride;
}

/* ---- Making a picture bigger or smaller ---- */

/* Fills `to`, which is no smaller than `from` and no wider than WIDE_WIDTH. Pixels stay
 * square and sharp: only where one of `to` straddles two of `from` are they mixed. */
void scale_up(struct image to, struct image from);

/* Fills `to`, each of whose pixels is the average of those that it covers. */
void scale_down(struct image to, struct image from);

/* Lays a see-through layer, painted with colour_over, on a picture that is twice its size. */
void overlay_doubled(struct image picture, struct image layer);

/* ---- Stamping a picture that may be stretched, flipped, turned and tinted ---- */

/* Walking over the picture would leave holes in the canvas where it is stretched. So we walk over
 * the canvas, and work out which pixel of the picture lies under the middle of each. */
struct stamp {
    struct image image;
    rkt_vec corner;       /* where on the canvas the picture's top left corner goes */
    rkt_vec across, down; /* where one step along a row of it leads, and one step down */
    uint32_t tint;
};

/* Returns how many pixels of the canvas it had to look at. */
int64_t stamp_paint(struct image canvas, const struct stamp *stamp);

#endif
