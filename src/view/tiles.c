#include "tiles.h"

#include <string.h>

#include "tile_layers.h"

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
}

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights) {
    if (tiles->needs_stand_ins) {
        paint_stand_ins(stage);
    }
    tile_layers_paint(tiles, stage, lights);
}

void tiles_mark_floor(const struct stage *stage, uint8_t *stencil) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const struct tile_range range = tiles_on_screen(stage);
    const int width = stage->canvas.width;
    memset(stencil, 1, (size_t)width * (size_t)stage->canvas.height);
    for (struct tile_xy tile = range.first; tile.y <= range.last.y; tile.y++) {
        for (tile.x = range.first.x; tile.x <= range.last.x; tile.x++) {
            const rkt_box box = terrain_tile_box(terrain, tile);
            const struct point from = stage_point(stage, box.min);
            const struct point to = stage_point(stage, box.max);
            const int left = clamp_int(from.x, 0, width);
            const int bottom = terrain_at(terrain, tile) ? min_int(to.y, stage->canvas.height) : 0;
            for (int y = max_int(from.y, 0); y < bottom; y++) {
                memset(&stencil[y * width + left], 0, (size_t)(clamp_int(to.x, 0, width) - left));
            }
        }
    }
}
