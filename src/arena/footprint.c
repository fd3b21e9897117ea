#include "footprint.h"

#include <stdlib.h>

#include "layers.h"

enum {
    BLOCK_TILES = 16, /* Tiled measures an infinite map in these, whatever size its chunks are */
    MAX_SIDE_PIXELS = 1 << 18, /* beyond this, floats can't tell where a wall is finely enough */
    FURTHEST_PIXEL = 1 << 23
};

static int start_of_block(int tile) {
    return floor_int((float)tile / BLOCK_TILES) * BLOCK_TILES;
}

static struct area blocks_in_use(const struct layer *layer) {
    struct area used = {0};
    for (int i = 0; i < layer->area.width * layer->area.height; i++) {
        if (layer->cells[i]) {
            used = area_joined(used,
                               (struct area){start_of_block(layer->area.x + i % layer->area.width),
                                             start_of_block(layer->area.y + i / layer->area.width),
                                             BLOCK_TILES, BLOCK_TILES});
        }
    }
    return used;
}

static struct area find_bounds(const struct loader *loader) {
    const struct arena *arena = loader->arena;
    if (!loader->infinite) {
        return (struct area){0, 0, arena->terrain.width, arena->terrain.height};
    }
    struct area bounds = {0};
    for (size_t i = 0; i < arena->scenery.layers.count; i++) {
        bounds = area_joined(bounds, blocks_in_use(&arena->scenery.layers.items[i]));
    }
    return bounds.width > 0 ? bounds : (struct area){0, 0, 1, 1};
}

/* The terrain is a grid, so a layer with an offset counts as moved by the nearest whole tiles. */
static void mark_ground(struct arena *arena, const struct layer *layer) {
    struct terrain *terrain = &arena->terrain;
    const int left = layer->area.x + round_int(layer->offset.x / terrain->tile_size.x);
    const int top = layer->area.y + round_int(layer->offset.y / terrain->tile_size.y);
    for (int y = max_int(top, 0); y < min_int(top + layer->area.height, terrain->height); y++) {
        for (int x = max_int(left, 0); x < min_int(left + layer->area.width, terrain->width); x++) {
            const uint32_t cell = layer->cells[(y - top) * layer->area.width + x - left];
            if (cell) {
                const struct tile *tile = &arena->scenery.tiles.items[cell_tile(cell)];
                terrain->tiles[y * terrain->width + x] |= layer->ground | tile->ground;
                arena->scenery.covered[y * terrain->width + x] |= layer->visible;
            }
        }
    }
}

bool footprint_make(struct loader *loader) {
    struct arena *arena = loader->arena;
    struct terrain *terrain = &arena->terrain;
    const struct area bounds = find_bounds(loader);
    terrain->width = bounds.width;
    terrain->height = bounds.height;
    arena->origin = terrain_tile_box(terrain, (struct tile_xy){bounds.x, bounds.y}).min;
    if (max_int(bounds.width, bounds.height) > MAX_SIDE_TILES ||
        max_float(arena_size(arena).x, arena_size(arena).y) > MAX_SIDE_PIXELS) {
        return loader_fail(
            loader->map, "the map is %d x %d tiles, and the limit is %d tiles or %d pixels a side",
            bounds.width, bounds.height, MAX_SIDE_TILES, MAX_SIDE_PIXELS);
    }
    if (rkt_length(arena->origin) > FURTHEST_PIXEL) {
        return loader_fail(loader->map, "the map is past the limit of %d pixels from its origin",
                           FURTHEST_PIXEL);
    }
    terrain->tiles = calloc((size_t)bounds.width, (size_t)bounds.height);
    arena->scenery.covered = calloc((size_t)bounds.width, (size_t)bounds.height);
    if (!terrain->tiles || !arena->scenery.covered) {
        return loader_fail(loader->map, "out of memory");
    }
    for (size_t i = 0; i < arena->scenery.layers.count; i++) {
        struct layer *layer = &arena->scenery.layers.items[i];
        if (layer->type == LAYER_OF_TILES) {
            layer->area.x -= bounds.x;
            layer->area.y -= bounds.y;
            mark_ground(arena, layer);
        } else {
            layer->offset = rkt_sub(layer->offset, arena->origin);
        }
    }
    return true;
}
