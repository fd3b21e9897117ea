#include "tile_layers.h"

#include "random.h"
#include "stamp.h"

/* Effort is counted in pixels. */
enum {
    MOST_COATS = 64,
    LEAST_EFFORT = 1 << 24,
    MOST_EFFORT = 2000000000,
    EFFORT_PER_PICTURE = 8
};

static const float LIGHT_MARGIN = 64; /* a light this far off the screen still counts */
static const float FLICKER = 0.08F;

struct painter {
    const struct tiles *tiles;
    const struct scenery *scenery;
    const struct stage *stage;
    struct lights *lights;
    rkt_box canvas;
    uint64_t milliseconds;
    int64_t effort_left;
};

static void press(struct painter *painter, const struct stamp *stamp) {
    painter->effort_left -= EFFORT_PER_PICTURE + stamp_paint(painter->stage->canvas, stamp);
}

static void shine(struct painter *painter, const struct tile *tile, rkt_vec middle,
                  uint32_t place) {
    const struct image canvas = painter->stage->canvas;
    const float radius = tile->light_radius;
    if (middle.x < -radius || middle.x > (float)canvas.width + radius || middle.y < -radius ||
        middle.y > (float)canvas.height + radius) {
        return;
    }
    /* Seeded by the place and the time, so that each flame has a flicker of its own. */
    struct random_stream flicker = {(uint64_t)(painter->stage->tick / 6) << 32 | place};
    lights_add(painter->lights, point_at(middle), radius, tile->light,
               random_float(&flicker, 1 - FLICKER, 1 + FLICKER));
    painter->effort_left -= (int64_t)(4 * radius * radius) / ((int64_t)LIGHT_CELL * LIGHT_CELL);
}

/* Fits a tile's picture to a box of this size, whose top left corner is at zero. */
static struct stamp fit(const struct painter *painter, uint32_t cell, rkt_vec size) {
    const uint32_t shown = scenery_frame(painter->scenery, cell_tile(cell), painter->milliseconds);
    const struct tile *tile = &painter->scenery->tiles.items[shown];
    const struct tile_picture *picture = &painter->tiles->pictures[shown];
    const rkt_vec own = {(float)tile->area.width, (float)tile->area.height};
    rkt_vec scale = {size.x / own.x, size.y / own.y};
    if (tile->keeps_shape) {
        scale.x = scale.y = min_float(scale.x, scale.y);
    }
    rkt_vec middle = {size.x / 2 + tile->offset.x * scale.x, size.y / 2 + tile->offset.y * scale.y};
    const rkt_vec flip = {cell & CELL_FLIP_X ? -1.0F : 1.0F, cell & CELL_FLIP_Y ? -1.0F : 1.0F};
    struct stamp stamp = {picture->image, .across = {flip.x * scale.x, 0},
                          .down = {0, flip.y * scale.y}};
    if (cell & CELL_FLIP_DIAGONAL) {
        stamp.across = rkt_xy(0, flip.y * scale.x);
        stamp.down = rkt_xy(flip.x * scale.y, 0);
        /* It now lies on its side, but still stands on the same bottom left corner. */
        middle = rkt_add(middle, rkt_xy((size.y - size.x) / 2, (size.y - size.x) / 2));
    }
    stamp.corner =
        rkt_add(middle, rkt_add(rkt_scale(stamp.across, (float)picture->offset.x - own.x / 2),
                                rkt_scale(stamp.down, (float)picture->offset.y - own.y / 2)));
    return stamp;
}

/* Where on the canvas the layer's own origin is. */
static rkt_vec layer_corner(const struct painter *painter, const struct layer *layer) {
    const struct point origin = painter->stage->origin;
    return rkt_sub(layer->offset, rkt_xy((float)origin.x, (float)origin.y));
}

static void paint_cell(struct painter *painter, const struct layer *layer, uint32_t cell,
                       struct tile_xy at, rkt_vec overhang) {
    const struct terrain *terrain = &painter->stage->scene->arena->terrain;
    const struct tile *tile = &painter->scenery->tiles.items[cell_tile(cell)];
    const rkt_box box = terrain_tile_box(terrain, at);
    const rkt_vec shift = layer_corner(painter, layer);
    if (tile->light && painter->lights) {
        shine(painter, tile, rkt_add(shift, rkt_box_centre(box)),
              (uint32_t)at.y << 16 | (uint32_t)at.x);
    }
    const rkt_box ink = {rkt_sub(rkt_add(box.min, shift), overhang),
                         rkt_add(rkt_add(box.max, shift), overhang)};
    if (!rkt_box_overlaps(ink, painter->canvas)) {
        painter->effort_left--;
        return; /* it was looked at only for its light */
    }
    const rkt_vec size = tile->fills_cell
                             ? terrain->tile_size
                             : rkt_xy((float)tile->area.width, (float)tile->area.height);
    struct stamp stamp = fit(painter, cell, size);
    /* A tile that is taller than its cell stands on the cell's bottom edge. */
    stamp.corner = rkt_add(stamp.corner, rkt_add(shift, rkt_xy(box.min.x, box.max.y - size.y)));
    stamp.tint = layer->tint;
    press(painter, &stamp);
}

/* The cell in which a distance from the layer's origin falls, kept to one past the layer's ends. */
static int cell_at(float pixels, float cell_size, int first, int count) {
    return floor_int(clamp_float(pixels / cell_size, (float)first - 1, (float)(first + count)));
}

static void paint_cells(struct painter *painter, const struct layer *layer, rkt_vec overhang) {
    const struct image canvas = painter->stage->canvas;
    const rkt_vec grid = painter->stage->scene->arena->terrain.tile_size;
    const struct area area = layer->area;
    const rkt_vec margin = {max_float(overhang.x, LIGHT_MARGIN),
                            max_float(overhang.y, LIGHT_MARGIN)};
    const rkt_vec corner = layer_corner(painter, layer);
    const rkt_vec from = {-corner.x - margin.x, -corner.y - margin.y};
    const rkt_vec to = {(float)canvas.width - corner.x + margin.x,
                        (float)canvas.height - corner.y + margin.y};
    const int left = max_int(cell_at(from.x, grid.x, area.x, area.width), area.x);
    const int top = max_int(cell_at(from.y, grid.y, area.y, area.height), area.y);
    const int right = min_int(cell_at(to.x, grid.x, area.x, area.width), area.x + area.width - 1);
    const int bottom =
        min_int(cell_at(to.y, grid.y, area.y, area.height), area.y + area.height - 1);

    for (int row = 0; row <= bottom - top; row++) {
        const int y = painter->scenery->upward ? bottom - row : top + row;
        for (int column = 0; column <= right - left && painter->effort_left > 0; column++) {
            const int x = painter->scenery->leftward ? right - column : left + column;
            const uint32_t cell = layer->cells[(y - area.y) * area.width + x - area.x];
            if (cell) {
                paint_cell(painter, layer, cell, (struct tile_xy){x, y}, overhang);
            }
        }
    }
}

static bool is_near_canvas(const struct painter *painter, const struct decoration *decoration,
                           rkt_vec pivot) {
    const struct tile *tile = &painter->scenery->tiles.items[cell_tile(decoration->cell)];
    const float span = fabsf(decoration->size.x) + fabsf(decoration->size.y);
    const float shift = fabsf(tile->offset.x) + fabsf(tile->offset.y);
    const float reach = span * (2 + shift) + tile->light_radius;
    return pivot.x > -reach && pivot.x < (float)painter->stage->canvas.width + reach &&
           pivot.y > -reach && pivot.y < (float)painter->stage->canvas.height + reach;
}

static void paint_decoration(struct painter *painter, const struct decoration *decoration,
                             rkt_vec pivot) {
    const struct tile *tile = &painter->scenery->tiles.items[cell_tile(decoration->cell)];
    const float angle = decoration->angle;
    if (tile->light && painter->lights) {
        const rkt_vec middle = rkt_add(decoration->corner, rkt_scale(decoration->size, 0.5F));
        shine(painter, tile, rkt_add(pivot, vec_turned(middle, angle)),
              (uint32_t)decoration->order);
    }
    struct stamp stamp = fit(painter, decoration->cell, decoration->size);
    stamp.corner = rkt_add(pivot, vec_turned(rkt_add(decoration->corner, stamp.corner), angle));
    stamp.across = vec_turned(stamp.across, angle);
    stamp.down = vec_turned(stamp.down, angle);
    stamp.tint = decoration->tint;
    press(painter, &stamp);
}

static void paint_decorations(struct painter *painter, const struct layer *layer) {
    const rkt_vec corner = layer_corner(painter, layer);
    for (size_t i = 0; i < layer->decoration_count && painter->effort_left > 0; i++) {
        const struct decoration *each =
            &painter->scenery->decorations.items[layer->first_decoration + i];
        if (is_near_canvas(painter, each, rkt_add(corner, each->pivot))) {
            paint_decoration(painter, each, rkt_add(corner, each->pivot));
        }
    }
}

static void paint_image(struct painter *painter, const struct layer *layer) {
    const struct image canvas = painter->stage->canvas;
    const struct image image = painter->tiles->pages.items[layer->image];
    const rkt_vec corner = layer_corner(painter, layer);
    struct point first = {round_int(corner.x), round_int(corner.y)};
    struct point last = first;
    if (layer->repeats_x) {
        first.x = first.x % image.width - image.width;
        last.x = canvas.width;
    }
    if (layer->repeats_y) {
        first.y = first.y % image.height - image.height;
        last.y = canvas.height;
    }
    for (int y = first.y; y <= last.y && painter->effort_left > 0; y += image.height) {
        for (int x = first.x; x <= last.x; x += image.width) {
            press(painter,
                  &(struct stamp){image, {(float)x, (float)y}, {1, 0}, {0, 1}, layer->tint});
        }
    }
}

bool tile_layers_paint(const struct tiles *tiles, const struct stage *stage,
                       struct lights *lights) {
    const struct scenery *scenery = &stage->scene->arena->scenery;
    const int64_t effort =
        LEAST_EFFORT + (int64_t)stage->canvas.width * stage->canvas.height * MOST_COATS;
    struct painter painter = {
        .tiles = tiles,
        .scenery = scenery,
        .stage = stage,
        .lights = lights,
        .canvas.max = {(float)stage->canvas.width, (float)stage->canvas.height},
        .milliseconds = (uint64_t)stage->tick * 1000 / TICKS_PER_SECOND,
        .effort_left = effort < MOST_EFFORT ? effort : MOST_EFFORT};
    for (size_t i = 0; i < scenery->layers.count && painter.effort_left > 0; i++) {
        const struct layer *layer = &scenery->layers.items[i];
        if (!layer->visible) {
            continue;
        }
        if (layer->type == LAYER_OF_TILES) {
            paint_cells(&painter, layer, tiles->overhangs[i]);
        } else if (layer->type == LAYER_OF_DECORATIONS) {
            paint_decorations(&painter, layer);
        } else {
            paint_image(&painter, layer);
        }
    }
    return painter.effort_left > 0;
}
