#include "tiles.h"

#include <stdlib.h>
#include <string.h>

#include "png.h"
#include "random.h"

static const float LIGHT_MARGIN = 64; /* a light this far off the screen still counts */
static const float FLICKER = 0.08F;

struct tile_range {
    struct tile_xy first, last;
};

static bool load_set(struct tile_art *art, const struct tileset *tileset, rkt_vec tile_size,
                     struct problem *problem) {
    SDL_RWops *source = SDL_RWFromConstMem(tileset->image.data, (int)tileset->image.size);
    if (!png_decode(source, tileset->image_path, &art->page, problem)) {
        return false;
    }
    art->tiles = calloc(tileset->tile_count, sizeof *art->tiles);
    if (!art->tiles) {
        return problem_set(problem, "%s: out of memory", tileset->image_path);
    }
    const int width = (int)tile_size.x;
    const int height = (int)tile_size.y;
    for (int i = 0; i < (int)tileset->tile_count; i++) {
        const struct rect cell = {i % tileset->columns * width, i / tileset->columns * height,
                                  width, height};
        const struct image whole = image_part(art->page, cell);
        const struct rect ink = image_inked_area(whole);
        art->tiles[i] = (struct tile_picture){image_part(whole, ink), {ink.x, ink.y}};
        art->tiles[i].image.coverage = image_coverage(art->tiles[i].image);
    }
    return true;
}

bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem) {
    for (size_t i = 0; i < arena->tilesets.count; i++) {
        if (!ARRAY_PUSH(&tiles->sets, (struct tile_art){0})) {
            return problem_set(problem, "out of memory");
        }
        if (!load_set(&tiles->sets.items[i], &arena->tilesets.items[i], arena->terrain.tile_size,
                      problem)) {
            return false;
        }
    }
    return true;
}

void tiles_free(struct tiles *tiles) {
    for (size_t i = 0; i < tiles->sets.count; i++) {
        free(tiles->sets.items[i].page.pixels);
        free(tiles->sets.items[i].tiles);
    }
    free(tiles->sets.items);
}

static struct tile_range tiles_near_screen(const struct stage *stage, float margin) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const rkt_vec corner = {(float)stage->origin.x - margin, (float)stage->origin.y - margin};
    const rkt_vec size = {(float)stage->canvas.width + 2 * margin,
                          (float)stage->canvas.height + 2 * margin};
    const struct tile_xy first = terrain_tile(terrain, corner);
    const struct tile_xy last = terrain_tile(terrain, rkt_add(corner, size));
    return (struct tile_range){
        {max_int(first.x, 0), max_int(first.y, 0)},
        {min_int(last.x, terrain->width - 1), min_int(last.y, terrain->height - 1)}};
}

/* The picture that a tile shows now, which is its own unless it is animated. */
static uint32_t picture_now(const struct tileset *tileset, uint32_t tile, uint32_t tick) {
    const struct tile_traits *traits = &tileset->traits[tile];
    if (traits->frame_count == 0) {
        return tile;
    }
    const struct tile_frame *frame = &tileset->frames.items[traits->first_frame];
    uint64_t cycle = 0;
    for (uint32_t i = 0; i < traits->frame_count; i++) {
        cycle += frame[i].milliseconds;
    }
    for (uint64_t time = (uint64_t)tick * 1000 / TICKS_PER_SECOND % cycle;
         time >= frame->milliseconds; frame++) {
        time -= frame->milliseconds;
    }
    return frame->tile;
}

static void shine_tile(const struct stage *stage, struct lights *lights,
                       const struct tile_traits *traits, struct tile_xy tile) {
    /* Seeded by the place and the time, so that each flame has a flicker of its own. */
    struct random_stream flicker = {(uint64_t)(stage->tick / 6) << 32 |
                                    (uint32_t)(tile.y << 16 | tile.x)};
    const rkt_box box = terrain_tile_box(&stage->scene->arena->terrain, tile);
    lights_add(lights, stage_point(stage, rkt_box_centre(box)), traits->light_radius, traits->light,
               random_float(&flicker, 1 - FLICKER, 1 + FLICKER));
}

static void paint_tile(const struct tiles *tiles, const struct stage *stage, struct lights *lights,
                       uint32_t id, struct tile_xy tile) {
    const struct arena *arena = stage->scene->arena;
    const struct tileset *tileset = arena_tileset(arena, id);
    const uint32_t number = id - tileset->first_id;
    if (tileset->traits[number].light) {
        shine_tile(stage, lights, &tileset->traits[number], tile);
    }
    const struct tile_art *art = &tiles->sets.items[tileset - arena->tilesets.items];
    const struct tile_picture *picture = &art->tiles[picture_now(tileset, number, stage->tick)];
    const struct point corner = stage_point(stage, terrain_tile_box(&arena->terrain, tile).min);
    image_paint(stage->canvas, picture->image,
                (struct point){corner.x + picture->offset.x, corner.y + picture->offset.y});
}

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights) {
    const struct arena *arena = stage->scene->arena;
    const struct tile_range range = tiles_near_screen(stage, LIGHT_MARGIN);
    for (size_t i = 0; i < arena->layers.count; i++) {
        const struct tile_layer *layer = &arena->layers.items[i];
        for (struct tile_xy tile = range.first; layer->visible && tile.y <= range.last.y;
             tile.y++) {
            for (tile.x = range.first.x; tile.x <= range.last.x; tile.x++) {
                const uint32_t id = layer->ids[tile.y * arena->terrain.width + tile.x];
                if (id) {
                    paint_tile(tiles, stage, lights, id, tile);
                }
            }
        }
    }
}

void tiles_mark_floor(const struct stage *stage, uint8_t *stencil) {
    const struct terrain *terrain = &stage->scene->arena->terrain;
    const struct tile_range range = tiles_near_screen(stage, 0);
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
