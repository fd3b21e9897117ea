#include "tsx.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TILESETS = 64,
    MAX_TILES = 1 << 20,
    MAX_FIRST_ID = 1 << 27,
    MAX_FRAME_MILLISECONDS = 60000,
    MAX_LIGHT_RADIUS = 256
};

/* Tiled writes #AARRGGBB, or #RRGGBB when opaque. A light's alpha is its strength. */
static bool read_light(const struct tiled_file *file, const xmlNode *tile,
                       struct tile_traits *traits) {
    const xmlNode *light = tiled_property(tile, "light");
    if (!light) {
        return true;
    }
    const char *text = tiled_attribute(light, "value");
    const size_t digits = text && text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 6 && digits != 8) {
        return tiled_fail(file, light, "a light must be a colour, such as #ffff8040");
    }
    const uint32_t colour = (uint32_t)strtoul(text + 1, NULL, 16);
    const uint32_t strength = digits == 8 ? colour >> 24 : 255;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        traits->light |= (colour >> shift & 255) * strength / 255 << shift;
    }

    const xmlNode *radius = tiled_property(tile, "light_radius");
    uint32_t pixels = 64;
    if (radius && !tiled_whole(file, radius, "value", 1, MAX_LIGHT_RADIUS, &pixels)) {
        return false;
    }
    traits->light_radius = (float)pixels;
    return true;
}

static bool read_tile(const struct tiled_file *file, const xmlNode *tile, struct tileset *tileset) {
    uint32_t id = 0;
    if (!tiled_whole(file, tile, "id", 0, tileset->tile_count - 1, &id)) {
        return false;
    }
    struct tile_traits *traits = &tileset->traits[id];
    *traits = (struct tile_traits){.first_frame = (uint32_t)tileset->frames.count};
    for (xmlNode *each = tiled_child(tiled_child(tile, "animation"), "frame"); each;
         each = xmlNextElementSibling(each)) {
        struct tile_frame frame;
        if (!tiled_whole(file, each, "tileid", 0, tileset->tile_count - 1, &frame.tile) ||
            !tiled_whole(file, each, "duration", 1, MAX_FRAME_MILLISECONDS, &frame.milliseconds)) {
            return false;
        }
        if (!ARRAY_PUSH(&tileset->frames, frame)) {
            return tiled_fail(file, each, "out of memory");
        }
        traits->frame_count++;
    }
    return read_light(file, tile, traits);
}

static bool check_layout(const struct tiled_file *file, const xmlNode *node, rkt_vec tile_size) {
    rkt_vec size;
    float margin = 0;
    float spacing = 0;
    if (!tiled_number(file, node, "tilewidth", &size.x) ||
        !tiled_number(file, node, "tileheight", &size.y) ||
        !tiled_number(file, node, "margin", &margin) ||
        !tiled_number(file, node, "spacing", &spacing)) {
        return false;
    }
    return (tiled_child(node, "image") && size.x == tile_size.x && size.y == tile_size.y &&
            margin == 0 && spacing == 0) ||
           tiled_fail(file, node,
                      "a tileset must be one image, with no margin or spacing, and with tiles the "
                      "size of the map's");
}

static bool read_tileset(const struct tiled_file *file, const xmlNode *node, rkt_vec tile_size,
                         struct tileset *tileset) {
    uint32_t columns = 0;
    if (!check_layout(file, node, tile_size) ||
        !tiled_whole(file, node, "tilecount", 1, MAX_TILES, &tileset->tile_count) ||
        !tiled_whole(file, node, "columns", 1, MAX_TILES, &columns) ||
        !tiled_source(file, tiled_child(node, "image"), tileset->image_path)) {
        return false;
    }
    tileset->columns = (int)columns;
    struct problem unread;
    size_t index = 0;
    if (!fetch_file(file->source, tileset->image_path, file->arena, &index, &unread)) {
        return tiled_fail(file, tiled_child(node, "image"), "%s", unread.text);
    }
    tileset->image = file->arena->files.items[index].bytes;
    tileset->traits = calloc(tileset->tile_count, sizeof *tileset->traits);
    if (!tileset->traits) {
        return tiled_fail(file, node, "out of memory");
    }
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (tiled_is(child, "tile") && !read_tile(file, child, tileset)) {
            return false;
        }
    }
    return true;
}

bool tsx_load(const struct tiled_file *map, const xmlNode *node, struct arena *arena) {
    if (arena->tilesets.count == MAX_TILESETS ||
        !ARRAY_PUSH(&arena->tilesets, (struct tileset){0})) {
        return tiled_fail(map, node, "a map can have at most %d tilesets", MAX_TILESETS);
    }
    struct tileset *tileset = &arena->tilesets.items[arena->tilesets.count - 1];
    if (!tiled_whole(map, node, "firstgid", 1, MAX_FIRST_ID, &tileset->first_id)) {
        return false;
    }
    if (!tiled_attribute(node, "source")) {
        return read_tileset(map, node, arena->terrain.tile_size, tileset);
    }
    struct tiled_file own = {.source = map->source, .arena = arena, .problem = map->problem};
    const bool loaded =
        tiled_source(map, node, own.name) &&
        (tiled_open(&own, "tileset") || tiled_fail(map, node, "%s", map->problem->text)) &&
        read_tileset(&own, own.root, arena->terrain.tile_size, tileset);
    tiled_close(&own);
    return loaded;
}
