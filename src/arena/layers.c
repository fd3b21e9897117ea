#include "layers.h"

#include <stdlib.h>

#include "document.h"
#include "marks.h"
#include "objects.h"
#include "text.h"
#include "tilesets.h"
#include "unpack.h"

enum {
    BLOCK_TILES = 16, /* Tiled measures an infinite map in these, whatever size its chunks are */
    MAX_SIDE_PIXELS = 1 << 18, /* beyond this, floats can't tell where a wall is finely enough */
    FURTHEST_TILE = 1000000,
    FURTHEST_PIXEL = 1 << 23
};

static const float FURTHEST_OFFSET = 1e6F;

/* The smallest area that holds both. An empty area adds nothing. */
static struct area area_joined(struct area a, struct area b) {
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (struct area){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

static size_t cells_in(struct area area) {
    return (size_t)area.width * (size_t)area.height;
}

/* Of a chunk or a layer. One that gives no size is as large as the map. */
static struct area area_of(const xmlNode *node) {
    const xmlNode *sized = element_has(node, "width") ? node : loader_of(node)->map;
    return (struct area){element_whole(node, "x", -FURTHEST_TILE, FURTHEST_TILE),
                         element_whole(node, "y", -FURTHEST_TILE, FURTHEST_TILE),
                         element_whole(sized, "width", 1, MAX_SIDE_TILES),
                         element_whole(sized, "height", 1, MAX_SIDE_TILES)};
}

/* Unpacks `node`, which is the layer's data or a chunk of it, into that part of the layer. */
static bool read_cells(const xmlNode *data, const xmlNode *node, struct area part,
                       struct layer *layer) {
    const struct loader *loader = loader_of(node);
    if (!loader_spend(node, ALLOW_CHUNK_CELLS, cells_in(part))) {
        return false;
    }
    uint32_t *ids = calloc(cells_in(part), sizeof *ids);
    if (!ids) {
        return loader_fail(node, "out of memory");
    }
    bool read = unpack_ids(data, node, ids, cells_in(part));
    for (int y = 0; read && y < part.height; y++) {
        const int start = (part.y - layer->area.y + y) * layer->area.width + part.x - layer->area.x;
        for (int x = 0; read && x < part.width; x++) {
            layer->cells[start + x] = ids[y * part.width + x];
            read = tilesets_find_cell(node, loader->uses.items, loader->uses.count,
                                      &layer->cells[start + x]);
        }
    }
    free(ids);
    return read;
}

static bool read_tiles(const xmlNode *node, struct layer *layer) {
    const xmlNode *data = element_child(node, "data");
    const xmlNode *first_chunk = element_child(data, "chunk");
    const struct marks marks = marks_of_layer(node);
    layer->ground = marks.is;
    layer->is_open = marks.is_not & GROUND_WALL;
    if (!data || (loader_of(node)->infinite && !first_chunk)) {
        return true; /* it is empty */
    }
    struct area area = first_chunk ? (struct area){0} : area_of(node);
    for (const xmlNode *chunk = first_chunk; chunk; chunk = element_next(chunk)) {
        area = area_joined(area, area_of(chunk));
    }
    if (max_int(area.width, area.height) > MAX_SIDE_TILES) {
        return loader_fail(node, "the chunks spread over %d x %d tiles, and the limit is %d a side",
                           area.width, area.height, MAX_SIDE_TILES);
    }
    if (!loader_spend(node, ALLOW_CELLS, cells_in(area))) {
        return false;
    }
    layer->area = area;
    layer->cells = calloc(cells_in(area) + 1, sizeof *layer->cells);
    if (!layer->cells) {
        return loader_fail(node, "out of memory");
    }
    bool read = first_chunk || read_cells(data, data, area, layer);
    for (const xmlNode *chunk = first_chunk; chunk && read; chunk = element_next(chunk)) {
        read = read_cells(data, chunk, area_of(chunk), layer);
    }
    return read;
}

static bool read_image(const xmlNode *node, struct layer *layer) {
    const xmlNode *image = element_child(node, "image");
    layer->type = LAYER_OF_IMAGE;
    layer->repeats_x = element_flag(node, "repeatx", false);
    layer->repeats_y = element_flag(node, "repeaty", false);
    if (!element_has(node, "offsetx")) { /* before Tiled 0.15, it had a position instead */
        layer->offset = rkt_add(layer->offset,
                                rkt_xy(element_number(node, "x", 0), element_number(node, "y", 0)));
    }
    if (!*element_text(image, "source") && !element_child(image, "data")) {
        layer->visible = false; /* no image has been chosen yet */
        return true;
    }
    return tilesets_add_image(image, &layer->image);
}

static struct layer layer_within(const struct layer *group, const xmlNode *node) {
    const rkt_vec offset = {element_number(node, "offsetx", 0), element_number(node, "offsety", 0)};
    const uint32_t tint = tint_multiply(element_colour(node, "tintcolor", NO_TINT),
                                        tint_of_opacity(element_number(node, "opacity", 1)));
    const struct layer layer = {.offset = rkt_add(group->offset, offset),
                                .tint = tint_multiply(group->tint, tint),
                                .visible = group->visible && element_flag(node, "visible", true)};
    if (rkt_length(layer.offset) > FURTHEST_OFFSET) {
        loader_fail(node, "the layer's offset is past the limit of a million pixels");
    }
    return layer;
}

static bool add_layer(const xmlNode *node, struct layer made) {
    struct scenery *scenery = &loader_of(node)->arena->scenery;
    if (!ARRAY_PUSH(&scenery->layers, made)) {
        return loader_fail(node, "out of memory");
    }
    struct layer *layer = &scenery->layers.items[scenery->layers.count - 1];
    if (element_is(node, "objectgroup")) {
        return objects_read_layer(node, layer);
    }
    return element_is(node, "layer") ? read_tiles(node, layer) : read_image(node, layer);
}

/* document.c limits the nesting, which bounds the recursion. */
static bool read_group(const xmlNode *parent, const struct layer *group) {
    bool read = true;
    for (const xmlNode *node = parent->children; node && read; node = node->next) {
        if (element_is(node, "group") || element_is(node, "layer") ||
            element_is(node, "objectgroup") || element_is(node, "imagelayer")) {
            const struct layer layer = layer_within(group, node);
            read = loader_spend(node, ALLOW_LAYERS, 1) &&
                   (element_is(node, "group") ? read_group(node, &layer) : add_layer(node, layer));
        }
    }
    return read && !loader_of(parent)->failed;
}

bool layers_read(const xmlNode *map) {
    return read_group(map, &(struct layer){.tint = NO_TINT, .visible = true});
}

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

/* These marks fill whole tiles, so a layer with an offset counts as moved by the nearest number. */
static void mark_ground(struct arena *arena, const struct layer *layer) {
    struct terrain *terrain = &arena->terrain;
    const int left = layer->area.x + round_int(layer->offset.x / terrain->tile_size.x);
    const int top = layer->area.y + round_int(layer->offset.y / terrain->tile_size.y);
    for (int y = max_int(top, 0); y < min_int(top + layer->area.height, terrain->height); y++) {
        for (int x = max_int(left, 0); x < min_int(left + layer->area.width, terrain->width); x++) {
            const uint32_t cell = layer->cells[(y - top) * layer->area.width + x - left];
            if (cell) {
                const struct tile *tile = &arena->scenery.tiles.items[cell_tile(cell)];
                if (!tile_blocks_by_shapes(tile, layer)) {
                    terrain->tiles[y * terrain->width + x] |= layer->ground | tile->ground;
                }
                arena->scenery.covered[y * terrain->width + x] |= layer->visible;
            }
        }
    }
}

bool layers_make_terrain(struct loader *loader) {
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
