#include "image.h"

#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "scalar.h"

struct image image_create(int width, int height) {
    uint32_t *pixels = calloc((size_t)width * (size_t)height + 1, sizeof *pixels);
    return (struct image){.pixels = pixels, .width = width, .height = height, .stride = width};
}

bool image_decode(struct bytes file, const char *name, struct image *image,
                  struct problem *problem) {
    struct picture picture;
    struct problem cause;
    if (!picture_decode(file, &picture, &cause)) {
        return problem_set(problem, "%s: %s", name, cause.text);
    }
    /* Each pixel's four bytes become one number where they lie, since a tileset can be vast. */
    uint32_t *pixels = (uint32_t *)picture.rgba;
    for (int i = 0; i < picture.width * picture.height; i++) {
        const unsigned char *rgba = (const unsigned char *)&pixels[i];
        pixels[i] =
            (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
    *image = (struct image){pixels, picture.width, picture.height, .stride = picture.width};
    return true;
}

struct image image_part(struct image image, struct rect area) {
    const int left = max_int(area.x, 0);
    const int top = max_int(area.y, 0);
    const int width = min_int(area.x + area.width, image.width) - left;
    const int height = min_int(area.y + area.height, image.height) - top;
    if (width <= 0 || height <= 0) {
        return (struct image){.pixels = image.pixels};
    }
    return (struct image){image_row(image, top) + left, width, height, image.stride,
                          image.coverage};
}

struct rect image_inked_area(struct image image) {
    struct point first = {image.width, image.height};
    struct point last = {-1, -1};
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            if (image_row(image, y)[x] >> 24) {
                first = (struct point){min_int(first.x, x), min_int(first.y, y)};
                last = (struct point){max_int(last.x, x), y};
            }
        }
    }
    return last.x < 0 ? (struct rect){0}
                      : (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

enum coverage image_coverage(struct image image) {
    int opaque = 0;
    int clear = 0;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            opaque += image_row(image, y)[x] >> 24 == 255;
            clear += image_row(image, y)[x] >> 24 == 0;
        }
    }
    if (opaque + clear < image.width * image.height) {
        return COVERAGE_BLENDED;
    }
    return clear > 0 ? COVERAGE_CUT_OUT : COVERAGE_OPAQUE;
}

void image_fill(struct image canvas, struct rect area, uint32_t colour) {
    const struct image part = image_part(canvas, area);
    const uint32_t weight = colour_weight(colour);
    for (int y = 0; y < part.height; y++) {
        uint32_t *row = image_row(part, y);
        for (int x = 0; x < part.width; x++) {
            row[x] = weight == 256 ? colour : colour_over(row[x], colour, weight);
        }
    }
}

void image_outline(struct image canvas, struct rect area, uint32_t colour) {
    image_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, colour);
    image_fill(canvas, (struct rect){area.x, area.y + area.height - 1, area.width, 1}, colour);
    image_fill(canvas, (struct rect){area.x, area.y + 1, 1, area.height - 2}, colour);
    image_fill(canvas, (struct rect){area.x + area.width - 1, area.y + 1, 1, area.height - 2},
               colour);
}

void image_line(struct image canvas, struct point from, struct point to, uint32_t colour) {
    const int steps =
        clamp_int(max_int(abs(to.x - from.x), abs(to.y - from.y)), 1, 4 * CANVAS_WIDTH);
    for (int step = 0; step <= steps; step++) {
        const float along = (float)step / (float)steps;
        image_fill(canvas,
                   (struct rect){from.x + round_int((float)(to.x - from.x) * along),
                                 from.y + round_int((float)(to.y - from.y) * along), 1, 1},
                   colour);
    }
}

static void paint_row(uint32_t *restrict to, const uint32_t *restrict from, int count,
                      enum coverage coverage) {
    if (coverage == COVERAGE_OPAQUE) {
        memcpy(to, from, (size_t)count * sizeof *to);
    } else if (coverage == COVERAGE_CUT_OUT) {
        for (int x = 0; x < count; x++) {
            const uint32_t mask = 0U - (from[x] >> 31);
            to[x] = (from[x] & mask) | (to[x] & ~mask);
        }
    } else {
        for (int x = 0; x < count; x++) {
            to[x] = colour_over(to[x], from[x], colour_weight(from[x]));
        }
    }
}

void image_paint(struct image canvas, struct image image, struct point at) {
    const struct image target =
        image_part(canvas, (struct rect){at.x, at.y, image.width, image.height});
    const struct point cut = {max_int(0, -at.x), max_int(0, -at.y)};
    for (int y = 0; y < target.height; y++) {
        paint_row(image_row(target, y), image_row(image, cut.y + y) + cut.x, target.width,
                  image.coverage);
    }
}
