#include "raster.h"

#include <stdlib.h>

enum {
    MOST_EFFORT = 1 << 26
};

static const float LINE_PIXELS = 2;

static rkt_vec terrain_size(const struct terrain *terrain) {
    return terrain_tile_box(terrain, (struct tile_xy){terrain->width, terrain->height}).min;
}

bool raster_spend(struct raster *raster, size_t effort) {
    raster->effort += effort;
    return raster->effort <= MOST_EFFORT;
}

static bool fill_box(struct raster *raster, rkt_box box) {
    struct terrain *terrain = raster->terrain;
    const rkt_box map = {{0, 0}, terrain_size(terrain)};
    if (!rkt_box_overlaps(box, map)) {
        return true;
    }
    box = (rkt_box){rkt_box_nearest(map, box.min), rkt_box_nearest(map, box.max)};
    const struct tile_xy first = terrain_tile(terrain, box.min);
    const struct tile_xy last = terrain_tile(terrain, rkt_sub(box.max, rkt_xy(1, 1)));
    for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            if (!raster_spend(raster, 1) || !terrain_add_wall(terrain, tile, box)) {
                return false;
            }
        }
    }
    return true;
}

static int compare_crossings(const void *first, const void *second) {
    const struct crossing *a = first;
    const struct crossing *b = second;
    if (a->left + a->right != b->left + b->right) {
        return a->left + a->right < b->left + b->right ? -1 : 1;
    }
    /* Each system's qsort leaves ties in its own order, so there must be none that matter. */
    return (a->left > b->left) - (a->left < b->left);
}

/* Lists the edges that pass through the row at `top`, from the left. Gives how far down the rows
 * stay the same, which between upright edges is as far as the next corner. */
static float find_crossings(struct raster *raster, const rkt_vec *corners, size_t count,
                            float top) {
    float bottom = INFINITY;
    raster->crossings.count = 0;
    for (size_t i = 0; i < count; i++) {
        const rkt_vec a = corners[i];
        const rkt_vec b = corners[(i + 1) % count];
        bottom = a.y > top ? min_float(bottom, a.y) : bottom;
        if ((a.y <= top) != (b.y <= top)) {
            const float slope = (b.x - a.x) / (b.y - a.y);
            const float x = a.x + slope * (top - a.y);
            raster->crossings.items[raster->crossings.count++] =
                (struct crossing){floorf(min_float(x, x + slope)), ceilf(max_float(x, x + slope))};
            bottom = slope != 0 ? top + 1 : bottom;
        }
    }
    qsort(raster->crossings.items, raster->crossings.count, sizeof(struct crossing),
          compare_crossings);
    return bottom;
}

/* A shape with no height has no rows, and would otherwise vanish. */
static bool fill_flat(struct raster *raster, const rkt_vec *corners, size_t count) {
    rkt_box box = {corners[0], rkt_add(corners[0], rkt_xy(1, 1))};
    for (size_t i = 0; i < count; i++) {
        box.min.x = min_float(box.min.x, corners[i].x);
        box.max.x = max_float(box.max.x, corners[i].x);
    }
    return fill_box(raster, box);
}

bool raster_polygon(struct raster *raster, rkt_vec *corners, size_t count) {
    float top = INFINITY;
    float end = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        corners[i] = rkt_xy(floorf(corners[i].x + 0.5F), floorf(corners[i].y + 0.5F));
        top = min_float(top, corners[i].y);
        end = max_float(end, corners[i].y);
    }
    if (!raster_spend(raster, count)) {
        return false;
    }
    if (top == end) {
        return fill_flat(raster, corners, count);
    }
    bool filled = ARRAY_RESERVE(&raster->crossings, count);
    end = min_float(end, terrain_size(raster->terrain).y);
    top = max_float(top, 0);
    while (filled && top < end) {
        const float bottom = find_crossings(raster, corners, count, top);
        const struct crossing *edges = raster->crossings.items;
        filled = raster_spend(raster, count);
        /* Each edge that is crossed leads into the shape, or out of it again. */
        for (size_t i = 0; filled && i + 1 < raster->crossings.count; i += 2) {
            const float left = min_float(edges[i].left, edges[i + 1].left);
            const float right = max_float(edges[i].right, edges[i + 1].right);
            filled = fill_box(raster, (rkt_box){{left, top}, {max_float(right, left + 1), bottom}});
        }
        top = bottom;
    }
    return filled;
}

bool raster_line(struct raster *raster, rkt_vec from, rkt_vec to) {
    /* It runs on past its ends, so that two which meet leave no gap. */
    const rkt_vec along = rkt_scale(rkt_unit(rkt_sub(to, from)), LINE_PIXELS / 2);
    const rkt_vec aside = {-along.y, along.x};
    from = rkt_sub(from, along);
    to = rkt_add(to, along);
    rkt_vec corners[] = {rkt_add(from, aside), rkt_add(to, aside), rkt_sub(to, aside),
                         rkt_sub(from, aside)};
    return raster_polygon(raster, corners, COUNT_OF(corners));
}
