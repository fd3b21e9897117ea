#include "stamp.h"

#include "scenery.h"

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
