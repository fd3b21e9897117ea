#include "tiles.h"

#include <stdlib.h>
#include <string.h>

#include "random.h"

/* Effort is counted in pixels. */
enum {
    MOST_COATS = 64,
    LEAST_EFFORT = 1 << 24,
    MOST_EFFORT = 2000000000,
    EFFORT_PER_PICTURE = 8
};

static const float LIGHT_MARGIN = 64; /* a light this far off the screen still counts */
static const float FLICKER = 0.08F;
static const uint32_t WALL_TINT = 0xFFFF2060;

/* ---- Loading ---- */

static bool add_page(struct tiles *tiles, const struct scenery_image *image,
                     struct problem *problem) {
    if (!ARRAY_PUSH(&tiles->pages, (struct image){0})) {
        return problem_set(problem, "out of memory");
    }
    struct image *page = &tiles->pages.items[tiles->pages.count - 1];
    if (!image_decode(image->bytes, image->mention, page, problem)) {
        return false;
    }
    if (page->width != image->width || page->height != image->height) {
        return problem_set(problem, "%s: the image isn't the size that it claims", image->mention);
    }
    for (int i = 0; image->clear_colour && i < page->width * page->height; i++) {
        page->pixels[i] = page->pixels[i] == image->clear_colour ? 0 : page->pixels[i];
    }
    page->coverage = image_coverage(*page);
    return true;
}

static struct tile_picture cut_picture(const struct tiles *tiles, const struct tile *tile) {
    const struct rect cell = {tile->area.x, tile->area.y, tile->area.width, tile->area.height};
    struct image whole = image_part(tiles->pages.items[tile->image], cell);
    if (whole.width > 0 && image_coverage(whole) == COVERAGE_OPAQUE) {
        whole.coverage = COVERAGE_OPAQUE;
        return (struct tile_picture){whole, {0, 0}};
    }
    const struct rect ink = image_inked_area(whole);
    struct tile_picture picture = {image_part(whole, ink), {ink.x, ink.y}};
    picture.image.coverage = image_coverage(picture.image);
    return picture;
}

/* This may be more than the truth, which only means that a few more cells are looked at. */
static rkt_vec find_overhang(const struct arena *arena, const struct layer *layer) {
    const rkt_vec grid = arena->terrain.tile_size;
    rkt_vec most = {0, 0};
    for (int i = 0; i < layer->area.width * layer->area.height; i++) {
        if (layer->cells[i]) {
            const struct tile *tile = &arena->scenery.tiles.items[cell_tile(layer->cells[i])];
            const rkt_vec own = {(float)tile->area.width, (float)tile->area.height};
            const rkt_vec size = tile->fills_cell ? grid : own;
            const float longest = max_float(size.x, size.y); /* since it may be turned */
            most.x = max_float(most.x, longest - grid.x + fabsf(tile->offset.x) * size.x / own.x);
            most.y = max_float(most.y, longest - grid.y + fabsf(tile->offset.y) * size.y / own.y);
        }
    }
    return most;
}

static bool leaves_ground_undrawn(const struct arena *arena) {
    bool draws_any = false;
    for (int i = 0; i < arena->terrain.width * arena->terrain.height; i++) {
        const bool covered = arena->scenery.covered && arena->scenery.covered[i];
        const bool has_pieces =
            terrain_has_pieces(&arena->terrain) && arena->terrain.first_piece[i];
        if (!covered && (has_pieces || arena->terrain.tiles[i] & (GROUND_WALL | GROUND_LAVA))) {
            return true;
        }
        draws_any = draws_any || (covered && arena->terrain.tiles[i] == 0);
    }
    return !draws_any;
}

bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem) {
    const struct scenery *scenery = &arena->scenery;
    for (size_t i = 0; i < scenery->images.count; i++) {
        if (!add_page(tiles, &scenery->images.items[i], problem)) {
            return false;
        }
    }
    tiles->pictures = calloc(scenery->tiles.count + 1, sizeof *tiles->pictures);
    tiles->overhangs = calloc(scenery->layers.count + 1, sizeof *tiles->overhangs);
    if (!tiles->pictures || !tiles->overhangs) {
        return problem_set(problem, "out of memory");
    }
    for (size_t i = 0; i < scenery->tiles.count; i++) {
        if (scenery->tiles.items[i].area.width > 0) {
            tiles->pictures[i] = cut_picture(tiles, &scenery->tiles.items[i]);
        }
    }
    for (size_t i = 0; i < scenery->layers.count; i++) {
        tiles->overhangs[i] = find_overhang(arena, &scenery->layers.items[i]);
    }
    tiles->needs_stand_ins = leaves_ground_undrawn(arena);
    return true;
}

void tiles_free(struct tiles *tiles) {
    for (size_t i = 0; i < tiles->pages.count; i++) {
        free(tiles->pages.items[i].pixels);
    }
    free(tiles->pages.items);
    free(tiles->pictures);
    free(tiles->overhangs);
}

/* ---- Painting the layers ---- */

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

/* ---- The ground itself ---- */

struct tile_range {
    struct tile_xy first, last;
};

static struct tile_range tiles_on_screen(const struct stage *stage) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const rkt_vec corner = {(float)stage->origin.x, (float)stage->origin.y};
    const rkt_vec size = {(float)stage->canvas.width, (float)stage->canvas.height};
    const struct tile_xy first = terrain_tile(terrain, corner);
    const struct tile_xy last = terrain_tile(terrain, rkt_add(corner, size));
    return (struct tile_range){
        {max_int(first.x, 0), max_int(first.y, 0)},
        {min_int(last.x, terrain->width - 1), min_int(last.y, terrain->height - 1)}};
}

static uint32_t stand_in_colour(unsigned ground) {
    if (ground & GROUND_WALL) {
        return GREY;
    }
    if (ground & GROUND_PIT) {
        return INK;
    }
    return ground & GROUND_LAVA ? ORANGE : SLATE;
}

/* The part of the canvas that a box of the world covers. */
static struct image canvas_under(const struct stage *stage, rkt_box box) {
    const struct point from = stage_point(stage, box.min);
    const struct point to = stage_point(stage, box.max);
    return image_part(stage->canvas, (struct rect){from.x, from.y, to.x - from.x, to.y - from.y});
}

/* Calls `paint` with each wall's part of the canvas. Pieces may overlap. */
static void paint_each_wall(const struct stage *stage, void (*paint)(struct image part)) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const struct tile_range range = tiles_on_screen(stage);
    for (struct tile_xy tile = range.first; tile.y <= range.last.y; tile.y++) {
        for (tile.x = range.first.x; tile.x <= range.last.x; tile.x++) {
            if (terrain_at(terrain, tile) & GROUND_WALL) {
                paint(canvas_under(stage, terrain_tile_box(terrain, tile)));
            }
            const struct wall_piece *piece = terrain_first_piece(terrain, tile);
            for (; piece; piece = terrain_next_piece(terrain, piece)) {
                paint(canvas_under(stage, piece->box));
            }
        }
    }
}

static void paint_grey(struct image part) {
    image_fill(part, (struct rect){0, 0, part.width, part.height}, GREY);
}

/* Half of each of the two colours, and opaque, since the canvas may be clear. */
static void paint_tinted(struct image part) {
    for (int y = 0; y < part.height; y++) {
        uint32_t *row = image_row(part, y);
        for (int x = 0; x < part.width; x++) {
            row[x] = 0xFF000000U | ((row[x] >> 1 & 0x7F7F7FU) + (WALL_TINT >> 1 & 0x7F7F7FU));
        }
    }
}

void tiles_paint_walls(const struct stage *stage) {
    paint_each_wall(stage, paint_tinted);
}

static void paint_stand_ins(const struct stage *stage) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const struct tile_range range = tiles_on_screen(stage);
    const struct point size = point_at(terrain->tile_size);
    for (struct tile_xy tile = range.first; tile.y <= range.last.y; tile.y++) {
        for (tile.x = range.first.x; tile.x <= range.last.x; tile.x++) {
            const struct point corner = stage_point(stage, terrain_tile_box(terrain, tile).min);
            image_fill(stage->canvas, (struct rect){corner.x, corner.y, size.x, size.y},
                       stand_in_colour(terrain_at(terrain, tile)));
        }
    }
    if (terrain_has_pieces(terrain)) {
        paint_each_wall(stage, paint_grey);
    }
}

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights) {
    if (tiles->needs_stand_ins) {
        paint_stand_ins(stage);
    }
    tile_layers_paint(tiles, stage, lights);
}

/* One row of the stencil, for that row of tiles. */
static void mark_row(const struct stage *stage, struct tile_range range, int y, uint8_t *row) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const int width = stage->canvas.width;
    for (struct tile_xy tile = {range.first.x, y}; tile.x <= range.last.x; tile.x++) {
        if (terrain_at(terrain, tile)) {
            const rkt_box box = terrain_tile_box(terrain, tile);
            const int left = clamp_int(stage_point(stage, box.min).x, 0, width);
            const int right = clamp_int(stage_point(stage, box.max).x, 0, width);
            memset(&row[left], 0, (size_t)(right - left));
        }
    }
}

void tiles_mark_floor(const struct stage *stage, uint8_t *stencil) {
    const struct tile_range range = tiles_on_screen(stage);
    const size_t width = (size_t)stage->canvas.width;
    memset(stencil, 1, width * (size_t)stage->canvas.height);
    for (int y = range.first.y; y <= range.last.y; y++) {
        const rkt_box box = terrain_tile_box(&stage->scene->arena->terrain, (struct tile_xy){0, y});
        const int top = max_int(stage_point(stage, box.min).y, 0);
        const int bottom = min_int(stage_point(stage, box.max).y, stage->canvas.height);
        if (top < bottom) {
            mark_row(stage, range, y, &stencil[(size_t)top * width]);
        }
        for (int row = top + 1; row < bottom; row++) {
            memcpy(&stencil[(size_t)row * width], &stencil[(size_t)top * width], width);
        }
    }
}
