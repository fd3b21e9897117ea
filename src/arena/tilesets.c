#include "tilesets.h"

#include <stdlib.h>

#include "document.h"
#include "marks.h"
#include "picture.h"
#include "text.h"
#include "unpack.h"

enum {
    MAX_PIXELS = 16384,
    MAX_ID = CELL_NUMBER,
    MAX_FRAMES = 512,
    MAX_FRAME_MILLISECONDS = 3600000,
    USUAL_LIGHT_RADIUS = 64,
    MAX_LIGHT_RADIUS = 256
};

static struct scenery *scenery_of(const xmlNode *node) {
    return &loader_of(node)->arena->scenery;
}

static bool find_bytes(const xmlNode *node, struct scenery_image *image) {
    struct loader *loader = loader_of(node);
    if (element_child(node, "data")) {
        image->owns_bytes = true;
        return unpack_base64(element_child(node, "data"), &image->bytes);
    }
    char name[ARENA_NAME_BYTES];
    struct problem unread;
    size_t file = 0;
    if (!element_file_name(node, "source", name)) {
        return false;
    }
    if (!loader_read_file(loader->source, name, loader->arena, &file, &unread)) {
        return loader_fail(node, "can't read the image: %s", unread.text);
    }
    image->bytes = loader->arena->files.items[file].bytes;
    return true;
}

static bool measure(const xmlNode *node, struct scenery_image *image) {
    const char *name = element_text(node, "source");
    struct problem cause;
    snprintf(image->mention, sizeof image->mention, "%.300s:%ld: %.180s", document_of(node)->path,
             xmlGetLineNo(node), name);
    if (!picture_measure(image->bytes, &image->width, &image->height, &cause)) {
        return loader_fail(node, "%s: %s", name, cause.text);
    }
    return loader_spend(node, ALLOW_IMAGES, 1) &&
           loader_spend(node, ALLOW_IMAGE_PIXELS, (uint64_t)image->width * (uint64_t)image->height);
}

static bool find_or_add(const xmlNode *node, struct scenery_image *image, uint32_t *index) {
    struct scenery *scenery = scenery_of(node);
    for (*index = 0; *index < scenery->images.count; ++*index) {
        const struct scenery_image *known = &scenery->images.items[*index];
        if (known->bytes.data == image->bytes.data && known->clear_colour == image->clear_colour) {
            return true;
        }
    }
    return measure(node, image) &&
           (ARRAY_PUSH(&scenery->images, *image) || loader_fail(node, "out of memory"));
}

bool tilesets_add_image(const xmlNode *node, uint32_t *index) {
    struct scenery_image image = {.clear_colour = element_colour(node, "trans", 0)};
    const bool added = find_bytes(node, &image) && find_or_add(node, &image, index);
    if (!added && image.owns_bytes) {
        free(image.bytes.data);
    }
    return added;
}

static bool has_tile(const struct scenery *scenery, const struct tileset *tileset, uint32_t id) {
    return id < tileset->tile_count && scenery->tiles.items[tileset->first_tile + id].area.width;
}

/* The tiles start out with what the whole tileset has in common, and no picture. */
static bool add_tiles(struct tileset *tileset, uint32_t count) {
    const xmlNode *node = tileset->node;
    struct loader *loader = loader_of(node);
    const xmlNode *offset = element_child(node, "tileoffset");
    const struct tile blank = {
        .offset = {element_number(offset, "x", 0), element_number(offset, "y", 0)},
        .fills_cell = text_is(element_text(node, "tilerendersize"), "grid"),
        .keeps_shape = text_is(element_text(node, "fillmode"), "preserve-aspect-fit")};
    const struct tile_origin origin = {.tileset = node};
    if (!loader_spend(node, ALLOW_TILES, count)) {
        return false;
    }
    tileset->first_tile = (uint32_t)loader->origins.count;
    for (; tileset->tile_count < count; tileset->tile_count++) {
        if (!ARRAY_PUSH(&scenery_of(node)->tiles, blank) || !ARRAY_PUSH(&loader->origins, origin)) {
            return loader_fail(node, "out of memory");
        }
    }
    return true;
}

/* As in Tiled, the image decides how many tiles there are, whatever `tilecount` says. */
static bool cut_sheet(struct tileset *tileset) {
    const xmlNode *node = tileset->node;
    const int width = element_whole(node, "tilewidth", 1, MAX_PIXELS);
    const int height = element_whole(node, "tileheight", 1, MAX_PIXELS);
    const int margin = element_whole(node, "margin", 0, MAX_PIXELS);
    const int spacing = element_whole(node, "spacing", 0, MAX_PIXELS);
    uint32_t image = 0;
    if (!tilesets_add_image(element_child(node, "image"), &image)) {
        return false;
    }
    const struct scenery_image *sheet = &scenery_of(node)->images.items[image];
    const int columns = max_int(0, (sheet->width - margin + spacing) / (width + spacing));
    const int rows = max_int(0, (sheet->height - margin + spacing) / (height + spacing));
    if (!loader_spend(node, ALLOW_TILE_PIXELS, (uint64_t)sheet->width * (uint64_t)sheet->height) ||
        !add_tiles(tileset, (uint32_t)(columns * rows))) {
        return false;
    }
    for (int i = 0; i < columns * rows; i++) {
        struct tile *tile = &scenery_of(node)->tiles.items[tileset->first_tile + (uint32_t)i];
        tile->image = image;
        tile->area = (struct area){margin + i % columns * (width + spacing),
                                   margin + i / columns * (height + spacing), width, height};
    }
    return true;
}

/* A tile of a collection is all of its image, or a rectangle of it. */
static bool read_own_picture(const xmlNode *node, struct tile *tile) {
    if (!tilesets_add_image(element_child(node, "image"), &tile->image)) {
        return false;
    }
    const struct scenery_image *image = &scenery_of(node)->images.items[tile->image];
    struct area *area = &tile->area;
    area->x = element_whole(node, "x", 0, image->width - 1);
    area->y = element_whole(node, "y", 0, image->height - 1);
    area->width = element_whole(node, "width", 0, MAX_PIXELS);
    area->height = element_whole(node, "height", 0, MAX_PIXELS);
    area->width = area->width ? area->width : image->width;
    area->height = area->height ? area->height : image->height;
    return loader_spend(node, ALLOW_TILE_PIXELS, (uint64_t)area->width * (uint64_t)area->height);
}

static bool gather_collection(struct tileset *tileset) {
    const xmlNode *first = element_child(tileset->node, "tile");
    int count = 0;
    for (const xmlNode *each = first; each; each = element_next(each)) {
        count = max_int(count, element_whole(each, "id", 0, MAX_ID) + 1);
    }
    bool read = add_tiles(tileset, (uint32_t)count);
    for (const xmlNode *each = first; each && read; each = element_next(each)) {
        const uint32_t tile = tileset->first_tile + (uint32_t)element_whole(each, "id", 0, MAX_ID);
        read = !element_child(each, "image") ||
               read_own_picture(each, &scenery_of(each)->tiles.items[tile]);
    }
    return read;
}

static void read_ground(const xmlNode *node, struct tile *tile) {
    const struct marks marks = marks_of(node);
    const bool may_block = !(marks.is_not & GROUND_WALL) && !(marks.is & ~GROUND_WALL);
    const xmlNode *shape = element_child(element_child(node, "objectgroup"), "object");
    tile->ground = marks.is;
    for (; shape && may_block && !tile->has_shapes; shape = element_next(shape)) {
        tile->has_shapes = marks_shape_blocks(shape);
    }
}

/* A light's alpha is its strength. */
static void read_light(const xmlNode *node, struct tile *tile) {
    const xmlNode *light = element_property(node, "light");
    const xmlNode *radius = element_property(node, "light_radius");
    uint32_t colour = 0;
    uint64_t pixels = USUAL_LIGHT_RADIUS;
    if (!light) {
        return;
    }
    if (!colour_from_text(property_value(light), &colour)) {
        loader_warn(light, "a light must be a colour, such as #ffff8040, so this one is ignored");
    } else if (radius &&
               !(text_to_whole(property_value(radius), MAX_LIGHT_RADIUS, &pixels) && pixels > 0)) {
        loader_warn(radius, "a light_radius must be from 1 to %d, so this light is ignored",
                    MAX_LIGHT_RADIUS);
    } else {
        tile->light = tint_multiply(colour, (colour >> 24) * 0x010101U);
        tile->light_radius = (float)pixels;
    }
}

static bool read_animation(const xmlNode *node, const struct tileset *tileset, struct tile *tile) {
    struct scenery *scenery = scenery_of(node);
    struct tile_frame frame = {0};
    tile->first_frame = (uint32_t)scenery->frames.count;
    tile->frame_count = 0;
    for (const xmlNode *each = element_child(element_child(node, "animation"), "frame"); each;
         each = element_next(each)) {
        const uint32_t id = (uint32_t)element_whole(each, "tileid", 0, MAX_ID);
        const int duration = element_whole(each, "duration", 0, MAX_FRAME_MILLISECONDS);
        if (!has_tile(scenery, tileset, id)) {
            return loader_fail(each, "the animation shows tile %u, which the tileset lacks", id);
        }
        if (tile->frame_count == MAX_FRAMES) {
            return loader_fail(each, "the animation is past the limit of %d frames", MAX_FRAMES);
        }
        frame.tile = tileset->first_tile + id;
        /* Tiled stops at a frame with no duration. */
        frame.until_milliseconds += (uint32_t)(duration ? duration : MAX_FRAME_MILLISECONDS);
        if (!ARRAY_PUSH(&scenery->frames, frame)) {
            return loader_fail(each, "out of memory");
        }
        tile->frame_count++;
    }
    return true;
}

static bool read_tileset(struct tileset *tileset) {
    struct loader *loader = loader_of(tileset->node);
    bool read =
        element_child(tileset->node, "image") ? cut_sheet(tileset) : gather_collection(tileset);
    for (const xmlNode *each = element_child(tileset->node, "tile"); each && read;
         each = element_next(each)) {
        const uint32_t id = (uint32_t)element_whole(each, "id", 0, MAX_ID);
        /* Tiled remembers the tiles that were lost when an image shrank. */
        if (has_tile(&loader->arena->scenery, tileset, id)) {
            struct tile *tile = &loader->arena->scenery.tiles.items[tileset->first_tile + id];
            loader->origins.items[tileset->first_tile + id].node = each;
            read_ground(each, tile);
            read_light(each, tile);
            read = read_animation(each, tileset, tile);
        }
    }
    return read && !loader->failed;
}

bool tilesets_use(const xmlNode *node, struct tileset_use *use) {
    struct loader *loader = loader_of(node);
    *use = (struct tileset_use){.first_id = (uint32_t)element_whole(node, "firstgid", 1, MAX_ID),
                                .tileset.node = element_has(node, "source")
                                                    ? document_open(node, "source", "tileset")
                                                    : node};
    if (!use->tileset.node || loader->failed) {
        return false;
    }
    for (size_t i = 0; i < loader->tilesets.count; i++) {
        if (loader->tilesets.items[i].node == use->tileset.node) {
            use->tileset = loader->tilesets.items[i];
            return true;
        }
    }
    return loader_spend(node, ALLOW_TILESETS, 1) && read_tileset(&use->tileset) &&
           (ARRAY_PUSH(&loader->tilesets, use->tileset) || loader_fail(node, "out of memory"));
}

bool tilesets_find_cell(const xmlNode *node, const struct tileset_use *uses, size_t count,
                        uint32_t *id) {
    const uint32_t number = *id & CELL_NUMBER;
    if (number == 0) {
        *id = 0;
        return true;
    }
    /* Halves the list until only the last tileset that starts at or before the id is left. */
    for (; count > 1; count -= count / 2) {
        uses += uses[count / 2].first_id <= number ? count / 2 : 0;
    }
    if (count == 0 || !has_tile(scenery_of(node), &uses->tileset, number - uses->first_id)) {
        return loader_fail(node, "no tileset has the tile id %u", number);
    }
    *id = (*id & ~CELL_NUMBER) | (uses->tileset.first_tile + number - uses->first_id + 1);
    return true;
}
