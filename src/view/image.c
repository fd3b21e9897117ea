#include "image.h"

#include <SDL_endian.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"
#include "picture.h"
#include "quad.h"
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
    const int count = picture.width * picture.height;
    for (int i = 0; i < count; i++) {
        const uint32_t abgr = SDL_SwapLE32(pixels[i]);
        pixels[i] = (abgr & 0xFF00FF00U) | (abgr & 255) << 16 | (abgr >> 16 & 255);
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
        if (opaque + clear < image.width * (y + 1)) {
            return COVERAGE_BLENDED;
        }
    }
    return clear > 0 ? COVERAGE_CUT_OUT : COVERAGE_OPAQUE;
}

static void fill_row(uint32_t *row, int count, uint32_t colour) {
    const uint32_t weight = colour_weight(colour);
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        quad_store(&row[x], weight == 256
                                ? quad_of(colour)
                                : quad_over(quad_load(&row[x]), quad_of(colour), quad_of(weight)));
    }
    for (; x < count; x++) {
        row[x] = weight == 256 ? colour : colour_over(row[x], colour, weight);
    }
}

void image_fill(struct image canvas, struct rect area, uint32_t colour) {
    const struct image part = image_part(canvas, area);
    for (int y = 0; y < part.height; y++) {
        fill_row(image_row(part, y), part.width, colour);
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

void image_ellipse(struct image canvas, struct point middle, struct point radii, uint32_t colour) {
    for (int y = 0; y < radii.y; y++) {
        const float height = ((float)y + 0.5F) / (float)radii.y;
        const int half = round_int((float)radii.x * sqrtf(1 - height * height));
        image_fill(canvas, (struct rect){middle.x - half, middle.y - 1 - y, 2 * half, 1}, colour);
        image_fill(canvas, (struct rect){middle.x - half, middle.y + y, 2 * half, 1}, colour);
    }
}

static void paint_row(uint32_t *to, const uint32_t *from, int count, enum coverage coverage) {
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        const quad colours = quad_load(&from[x]);
        if (coverage == COVERAGE_OPAQUE) {
            quad_store(&to[x], colours);
        } else if (coverage == COVERAGE_CUT_OUT) {
            quad_store(&to[x], quad_cut_out(quad_load(&to[x]), colours));
        } else {
            quad_store(&to[x], quad_over(quad_load(&to[x]), colours, quad_weight(colours)));
        }
    }
    for (; x < count; x++) {
        to[x] = colour_over(to[x], from[x], colour_weight(from[x]));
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

void image_blend(struct image to, struct image from, uint32_t amount) {
    for (int y = 0; y < to.height; y++) {
        uint8_t *restrict bytes = (uint8_t *)image_row(to, y);
        const uint8_t *restrict others = (const uint8_t *)image_row(from, y);
        for (int i = 0; i < 4 * to.width; i++) {
            bytes[i] = (uint8_t)((bytes[i] * (256 - amount) + others[i] * amount) / 256);
        }
    }
}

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

static void widen_row(uint32_t *to, const uint32_t *from, const struct source *columns, int width) {
    int x = 0;
    for (; x + QUAD <= width; x += QUAD) {
        const struct source *c = &columns[x];
        const quad first = {from[c[0].first], from[c[1].first], from[c[2].first], from[c[3].first]};
        const quad second = {from[c[0].second], from[c[1].second], from[c[2].second],
                             from[c[3].second]};
        quad_store(&to[x],
                   quad_mix(first, second, (quad){c[0].share, c[1].share, c[2].share, c[3].share}));
    }
    for (; x < width; x++) {
        to[x] = colour_mix(from[columns[x].first], from[columns[x].second], columns[x].share);
    }
}

static void mix_rows(uint32_t *to, const uint32_t *first, const uint32_t *second, uint32_t share,
                     int width) {
    int x = 0;
    for (; x + QUAD <= width; x += QUAD) {
        quad_store(&to[x], quad_mix(quad_load(&first[x]), quad_load(&second[x]), quad_of(share)));
    }
    for (; x < width; x++) {
        to[x] = colour_mix(first[x], second[x], share);
    }
}

void scale_up(struct image to, struct image from) {
    if (to.width == from.width && to.height == from.height) { /* as for a split screen */
        from.coverage = COVERAGE_OPAQUE;
        image_paint(to, from, (struct point){0, 0});
        return;
    }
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
        mix_rows(image_row(to, y), wide[row.first % 2], wide[row.second % 2], row.share, to.width);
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

/* The layer's colours are already thinned by its alpha, so they are simply added. */
static void overlay_quad(uint32_t *pixels, quad above) {
    const quad below = quad_mix(quad_load(pixels), quad_of(0), quad_weight(above));
    quad_store(pixels, below + (above & 0xFFFFFFU));
}

void overlay_doubled(struct image picture, struct image layer) {
    for (int y = 0; y < layer.height; y++) {
        const uint32_t *row = image_row(layer, y);
        for (int x = 0; x + 1 < layer.width; x += 2) {
            if (row[x] | row[x + 1]) {
                const quad above = {row[x], row[x], row[x + 1], row[x + 1]};
                overlay_quad(image_row(picture, 2 * y) + (ptrdiff_t)2 * x, above);
                overlay_quad(image_row(picture, 2 * y + 1) + (ptrdiff_t)2 * x, above);
            }
        }
    }
}

/* The middle of a pixel is often exactly on an edge in the picture. Looking just short of it sends
 * all those the same way, whatever the rounding. */
static const float MIDDLE = 0.5F - 1.0F / 512;
static const float LEAST_AREA = 1e-9F;

static struct rect area_covered(struct image canvas, const struct stamp *stamp) {
    const rkt_vec top = rkt_scale(stamp->across, (float)stamp->image.width);
    const rkt_vec side = rkt_scale(stamp->down, (float)stamp->image.height);
    const rkt_vec least = {stamp->corner.x + min_float(top.x, 0) + min_float(side.x, 0),
                           stamp->corner.y + min_float(top.y, 0) + min_float(side.y, 0)};
    const rkt_vec most = {least.x + fabsf(top.x) + fabsf(side.x),
                          least.y + fabsf(top.y) + fabsf(side.y)};
    const int x = round_int(clamp_float(least.x, 0, (float)canvas.width));
    const int y = round_int(clamp_float(least.y, 0, (float)canvas.height));
    return (struct rect){x, y, round_int(clamp_float(most.x, 0, (float)canvas.width)) - x,
                         round_int(clamp_float(most.y, 0, (float)canvas.height)) - y};
}

/* As in Tiled, the clearer a pixel is, the more it takes on the tint's own colour. */
static uint32_t tinted(uint32_t colour, uint32_t tint) {
    if (with_alpha(tint, 255) != NO_TINT) {
        colour = with_alpha(colour_mix(NO_TINT, colour, colour_weight(colour)), colour >> 24);
    }
    return tint_multiply(colour, tint);
}

static void paint_pixel(uint32_t *pixel, uint32_t colour, uint32_t tint) {
    colour = tint == NO_TINT ? colour : tinted(colour, tint);
    *pixel = colour >> 24 == 255 ? colour : colour_over(*pixel, colour, colour_weight(colour));
}

static void paint_transformed(struct image canvas, struct rect area, const struct stamp *stamp) {
    const rkt_vec across = stamp->across;
    const rkt_vec down = stamp->down;
    const float pixel_area = across.x * down.y - across.y * down.x;
    if (fabsf(pixel_area) < LEAST_AREA) {
        return;
    }
    /* The other way round: where in the picture a step on the canvas leads. */
    const rkt_vec per_x = {down.y / pixel_area, -across.y / pixel_area};
    const rkt_vec per_y = {-down.x / pixel_area, across.x / pixel_area};
    const rkt_vec size = {(float)stamp->image.width, (float)stamp->image.height};
    for (int y = area.y; y < area.y + area.height; y++) {
        const rkt_vec start = rkt_scale(per_y, (float)y - stamp->corner.y + MIDDLE);
        uint32_t *row = image_row(canvas, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            const rkt_vec at =
                rkt_add(start, rkt_scale(per_x, (float)x - stamp->corner.x + MIDDLE));
            if (at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y) {
                paint_pixel(&row[x], image_row(stamp->image, (int)at.y)[(int)at.x], stamp->tint);
            }
        }
    }
}

int64_t stamp_paint(struct image canvas, const struct stamp *stamp) {
    const struct rect area = area_covered(canvas, stamp);
    if (area.width <= 0 || area.height <= 0) {
        return 0;
    }
    const bool is_plain = stamp->across.x == 1 && stamp->across.y == 0 && stamp->down.x == 0 &&
                          stamp->down.y == 1 && stamp->tint == NO_TINT;
    if (is_plain) {
        image_paint(canvas, stamp->image,
                    (struct point){round_int(stamp->corner.x), round_int(stamp->corner.y)});
    } else {
        paint_transformed(canvas, area, stamp);
    }
    return (int64_t)area.width * area.height;
}
