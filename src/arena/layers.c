#include "layers.h"

#include <stdlib.h>

#include "elements.h"
#include "images.h"
#include "objects.h"
#include "tsx.h"
#include "unpack.h"
#include "vocabulary.h"

enum {
    FURTHEST_TILE = 1000000
};

static const float FURTHEST_OFFSET = 1e6F;

uint32_t tint_of_opacity(float opacity) {
    return (uint32_t)round_int(clamp_float(opacity, 0, 1) * 255) << 24 | 0xFFFFFFU;
}

struct area area_joined(struct area a, struct area b) {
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
            read = tsx_find_cell(node, loader->uses.items, loader->uses.count,
                                 &layer->cells[start + x]);
        }
    }
    free(ids);
    return read;
}

static bool read_tiles(const xmlNode *node, struct layer *layer) {
    const xmlNode *data = element_child(node, "data");
    const xmlNode *first_chunk = element_child(data, "chunk");
    layer->ground = vocabulary_layer_ground(node);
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
    return images_add(image, &layer->image);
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
        return objects_read(node, layer);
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
