#include "scaling.h"

#include "scalar.h"

/* Where a pixel comes from: one old pixel, and `share` 256ths of the next. */
struct source {
    int first, second;
    uint32_t share;
};

static struct source source_of(int pixel, int new_length, int old_length) {
    const int first = pixel * old_length / new_length;
    const int overhang = (pixel + 1) * old_length - (first + 1) * new_length;
    return (struct source){first, min_int(first + 1, old_length - 1),
                           (uint32_t)(max_int(0, overhang) * 256 / old_length)};
}

static void widen_row(uint32_t *restrict to, const uint32_t *restrict from,
                      const struct source *columns, int width) {
    for (int x = 0; x < width; x++) {
        to[x] = colour_mix(from[columns[x].first], from[columns[x].second], columns[x].share);
    }
}

void scale_up(struct image to, struct image from) {
    struct source columns[WIDE_WIDTH];
    for (int x = 0; x < to.width; x++) {
        columns[x] = source_of(x, to.width, from.width);
    }
    /* Each old row is widened once. The even ones go in one place, and the odd in the other. */
    uint32_t wide[2][WIDE_WIDTH] = {{0}};
    int widened = 0;
    for (int y = 0; y < to.height; y++) {
        const struct source row = source_of(y, to.height, from.height);
        for (; widened <= row.second; widened++) {
            widen_row(wide[widened % 2], image_row(from, widened), columns, to.width);
        }
        uint32_t *pixels = image_row(to, y);
        for (int x = 0; x < to.width; x++) {
            pixels[x] = colour_mix(wide[row.first % 2][x], wide[row.second % 2][x], row.share);
        }
    }
}

static uint32_t average(struct image patch) {
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    for (int y = 0; y < patch.height; y++) {
        for (int x = 0; x < patch.width; x++) {
            red += image_row(patch, y)[x] >> 16 & 255;
            green += image_row(patch, y)[x] >> 8 & 255;
            blue += image_row(patch, y)[x] & 255;
        }
    }
    const uint32_t count = (uint32_t)max_int(1, patch.width * patch.height);
    return with_alpha(red / count << 16 | green / count << 8 | blue / count, 255);
}

void scale_down(struct image to, struct image from) {
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            const struct rect covered = {x * from.width / to.width, y * from.height / to.height,
                                         (from.width + to.width - 1) / to.width,
                                         (from.height + to.height - 1) / to.height};
            image_row(to, y)[x] = average(image_part(from, covered));
        }
    }
}

void overlay_doubled(struct image picture, struct image layer) {
    for (int y = 0; y < picture.height; y++) {
        const uint32_t *above = image_row(layer, y / 2);
        uint32_t *pixels = image_row(picture, y);
        for (int x = 0; x < layer.width; x++) {
            /* The layer's colours are already thinned by its alpha, so they are simply added. */
            for (int half = 0; above[x] && half < 2; half++) {
                pixels[2 * x + half] =
                    colour_mix(pixels[2 * x + half], 0, colour_weight(above[x])) +
                    (above[x] & 0xFFFFFFU);
            }
        }
    }
}
