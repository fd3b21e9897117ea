/* Each writer has its reader beside it. The bytes may be a stranger's, and the view trusts an
 * arena, so the readers hold everything to the limits that the map loader has. */
#include "arena_wire.h"

#include <SDL.h>
#include <stdlib.h>

#include "layers.h"
#include "visible.h"

enum {
    COVERED_BIT = 8, /* beside those of `enum ground` */
    PIECES_BIT = 16,
    FLIPS_SHIFT = 9, /* brings a cell's flips down to just above its number */
    SHORT_NUMBER = 0xFFFFF,
    MAX_FRAMES = 512,
    MAX_FRAME_MILLISECONDS = 3600000,
    MAX_LIGHT_RADIUS = 256,
    MAX_SIDE_PIXELS = 1 << 18,
    FURTHEST_CELL = 1 << 21,
    BMP_HEADER_ROOM = 256
};

static const float FURTHEST = 1e7F; /* pixels */

static int get_size(struct reader *reader, int most) {
    const uint32_t size = get_number(reader, (uint32_t)most);
    return reader_require(reader, size > 0) ? (int)size : 1;
}

static uint32_t get_index(struct reader *reader, size_t count) {
    const uint32_t index = get_number(reader, UINT32_MAX);
    return reader_require(reader, index < count) ? index : 0;
}

static void put_area(struct writer *writer, struct area area) {
    put_signed(writer, area.x);
    put_signed(writer, area.y);
    put_number(writer, (uint32_t)area.width);
    put_number(writer, (uint32_t)area.height);
}

static struct area get_area(struct reader *reader, int longest_side) {
    struct area area = {.x = get_signed(reader)};
    area.y = get_signed(reader);
    area.width = get_size(reader, longest_side);
    area.height = get_size(reader, longest_side);
    reader_require(reader, llabs(area.x) <= FURTHEST_CELL && llabs(area.y) <= FURTHEST_CELL);
    return area;
}

static void put_cell(struct writer *writer, uint32_t cell) {
    put_number(writer, (cell & CELL_NUMBER) | (cell & ~CELL_NUMBER) >> FLIPS_SHIFT);
}

static uint32_t get_cell(struct reader *reader, const struct scenery *scenery) {
    const uint32_t bits = get_number(reader, UINT32_MAX >> FLIPS_SHIFT);
    const uint32_t number = bits & SHORT_NUMBER;
    reader_require(reader, number <= scenery->tiles.count && (number > 0 || bits == 0));
    return number | (bits - number) << FLIPS_SHIFT;
}

static struct tile_xy tile_numbered(const struct terrain *terrain, int index) {
    return (struct tile_xy){index % terrain->width, index / terrain->width};
}

static void write_pieces(struct writer *writer, const struct terrain *terrain,
                         struct tile_xy tile) {
    const rkt_vec corner = terrain_tile_box(terrain, tile).min;
    const struct wall_piece *piece = terrain_first_piece(terrain, tile);
    put_number(writer, piece->count);
    for (; piece; piece = terrain_next_piece(terrain, piece)) {
        const rkt_vec from = rkt_sub(piece->box.min, corner);
        const rkt_vec size = rkt_sub(piece->box.max, piece->box.min);
        put_area(writer, (struct area){(int)from.x, (int)from.y, (int)size.x, (int)size.y});
    }
}

static void read_pieces(struct reader *reader, struct terrain *terrain, struct tile_xy tile) {
    const rkt_vec corner = terrain_tile_box(terrain, tile).min;
    for (int left = get_size(reader, TERRAIN_MAX_PIECES_IN_TILE); left > 0 && !reader->failed;
         left--) {
        const struct area area = get_area(reader, ARENA_MAX_CELL_SIDE);
        const rkt_vec from = rkt_add(corner, rkt_xy((float)area.x, (float)area.y));
        const rkt_box box = {from, rkt_add(from, rkt_xy((float)area.width, (float)area.height))};
        reader_require(reader, terrain_add_wall(terrain, tile, box));
    }
}

static void write_terrain(struct writer *writer, const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    put_number(writer, (uint32_t)terrain->width);
    put_number(writer, (uint32_t)terrain->height);
    put_number(writer, (uint32_t)terrain->tile_size.x);
    put_number(writer, (uint32_t)terrain->tile_size.y);
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        const bool covered = arena->scenery.covered && arena->scenery.covered[i];
        const bool has_pieces = terrain_first_piece(terrain, tile_numbered(terrain, i));
        put_number(writer, terrain->tiles[i] | (covered ? COVERED_BIT : 0U) |
                               (has_pieces ? PIECES_BIT : 0U));
        if (has_pieces) {
            write_pieces(writer, terrain, tile_numbered(terrain, i));
        }
    }
}

static void read_terrain(struct reader *reader, struct arena *arena) {
    struct terrain *terrain = &arena->terrain;
    terrain->width = get_size(reader, MAX_SIDE_TILES);
    terrain->height = get_size(reader, MAX_SIDE_TILES);
    terrain->tile_size.x = (float)get_size(reader, ARENA_MAX_CELL_SIDE);
    terrain->tile_size.y = (float)get_size(reader, ARENA_MAX_CELL_SIDE);
    const size_t count = (size_t)terrain->width * (size_t)terrain->height;
    terrain->tiles = calloc(count, 1);
    arena->scenery.covered = calloc(count, 1);
    if (!terrain->tiles || !arena->scenery.covered ||
        max_float(arena_size(arena).x, arena_size(arena).y) > MAX_SIDE_PIXELS) {
        reader->failed = true;
        return;
    }
    for (size_t i = 0; i < count && !reader->failed; i++) {
        const uint32_t bits = get_number(reader, 2 * PIECES_BIT - 1);
        terrain->tiles[i] = (uint8_t)(bits % COVERED_BIT);
        arena->scenery.covered[i] = (bits & COVERED_BIT) != 0;
        if (bits & PIECES_BIT) {
            read_pieces(reader, terrain, tile_numbered(terrain, (int)i));
        }
    }
}

/* Each is packed by itself, so that the bundle's limit counts its packed size, as for a file. */
static void write_images(struct writer *writer, const struct visible *visible) {
    ZSTD_CCtx *context = ZSTD_createCCtx();
    struct writer packed = {0};
    put_number(writer, (uint32_t)visible->pictures.count);
    for (size_t i = 0; i < visible->pictures.count; i++) {
        const struct picture picture = visible->pictures.items[i];
        const size_t size = (size_t)picture.width * (size_t)picture.height * PICTURE_PIXEL_BYTES;
        writer_clear(&packed);
        writer->failed |=
            !wire_compress(context, &(struct writer){.bytes = {picture.rgba, size, size}}, &packed);
        put_number(writer, (uint32_t)picture.width);
        put_number(writer, (uint32_t)picture.height);
        put_block(writer, packed.bytes.items, packed.bytes.count);
    }
    free(packed.bytes.items);
    ZSTD_freeCCtx(context);
}

/* The scenery holds its images as files, and a BMP is the quickest sort to make and to decode. */
static bool store_as_bmp(const byte_array *rgba, struct scenery_image *image) {
    const size_t room = rgba->count + BMP_HEADER_ROOM;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        rgba->items, image->width, image->height, 32, image->width * PICTURE_PIXEL_BYTES,
        SDL_PIXELFORMAT_RGBA32);
    image->bytes = (struct bytes){calloc(room, 1), room};
    const bool stored =
        surface && image->bytes.data &&
        SDL_SaveBMP_RW(surface, SDL_RWFromMem(image->bytes.data, (int)room), 1) == 0;
    SDL_FreeSurface(surface);
    return stored;
}

static void read_images(struct reader *reader, struct scenery *scenery) {
    byte_array rgba = {0};
    size_t total = 0;
    for (uint32_t left = get_number(reader, ARENA_MAX_IMAGES); left > 0 && !reader->failed;
         left--) {
        struct scenery_image image = {.owns_bytes = true, .mention = "an image of the arena"};
        image.width = get_size(reader, PICTURE_MAX_SIDE);
        image.height = get_size(reader, PICTURE_MAX_SIDE);
        const struct reader packed = get_block(reader, SIZE_MAX);
        const size_t pixels = (size_t)image.width * (size_t)image.height;
        total += pixels;
        if (total > ARENA_MAX_IMAGE_PIXELS ||
            !wire_decompress(packed, pixels * PICTURE_PIXEL_BYTES, &rgba) ||
            rgba.count != pixels * PICTURE_PIXEL_BYTES || !store_as_bmp(&rgba, &image) ||
            !ARRAY_PUSH(&scenery->images, image)) {
            free(image.bytes.data);
            reader->failed = true;
        }
    }
    free(rgba.items);
}

static void write_tiles(struct writer *writer, const struct scenery *scenery) {
    put_number(writer, (uint32_t)scenery->tiles.count);
    for (size_t i = 0; i < scenery->tiles.count; i++) {
        const struct tile *tile = &scenery->tiles.items[i];
        put_number(writer, tile->image);
        put_area(writer, tile->area);
        put_vec(writer, tile->offset);
        put_number(writer, tile->fills_cell);
        put_number(writer, tile->keeps_shape);
        put_number(writer, tile->light);
        put_number(writer, (uint32_t)tile->light_radius);
        put_number(writer, tile->frame_count);
        for (uint32_t nth = 0, began = 0; nth < tile->frame_count; nth++) {
            const struct tile_frame frame = scenery->frames.items[tile->first_frame + nth];
            put_number(writer, frame.tile);
            put_number(writer, frame.until_milliseconds - began);
            began = frame.until_milliseconds;
        }
    }
}

static void read_frames(struct reader *reader, struct scenery *scenery, struct tile *tile,
                        uint32_t tile_count) {
    struct tile_frame frame = {0};
    tile->first_frame = (uint32_t)scenery->frames.count;
    tile->frame_count = get_number(reader, MAX_FRAMES);
    for (uint32_t nth = 0; nth < tile->frame_count && !reader->failed; nth++) {
        frame.tile = get_index(reader, tile_count);
        frame.until_milliseconds += (uint32_t)get_size(reader, MAX_FRAME_MILLISECONDS);
        reader_require(reader, scenery->frames.count < ARENA_MAX_FRAMES &&
                                   ARRAY_PUSH(&scenery->frames, frame));
    }
}

static void read_tiles(struct reader *reader, struct scenery *scenery) {
    const uint32_t count = get_number(reader, ARENA_MAX_TILES);
    uint64_t pixels = 0;
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        struct tile tile = {.image = get_index(reader, scenery->images.count)};
        tile.area = get_area(reader, PICTURE_MAX_SIDE);
        tile.offset = get_vec(reader, FURTHEST);
        tile.fills_cell = get_number(reader, 1);
        tile.keeps_shape = get_number(reader, 1);
        tile.light = get_number(reader, 0xFFFFFF);
        tile.light_radius = (float)get_number(reader, MAX_LIGHT_RADIUS);
        read_frames(reader, scenery, &tile, count);
        pixels += (uint64_t)tile.area.width * (uint64_t)tile.area.height;
        reader_require(reader, tile.area.x >= 0 && tile.area.y >= 0 &&
                                   (!tile.light || tile.light_radius > 0) &&
                                   pixels <= ARENA_MAX_TILE_PIXELS &&
                                   ARRAY_PUSH(&scenery->tiles, tile));
    }
}

static void write_decoration(struct writer *writer, const struct decoration *decoration) {
    put_cell(writer, decoration->cell);
    put_vec(writer, decoration->pivot);
    put_vec(writer, decoration->corner);
    put_vec(writer, decoration->size);
    put_float(writer, decoration->angle);
    put_number(writer, decoration->tint);
    put_number(writer, (uint32_t)decoration->order);
}

static void read_decoration(struct reader *reader, struct scenery *scenery) {
    struct decoration decoration = {.cell = get_cell(reader, scenery)};
    decoration.pivot = get_vec(reader, FURTHEST);
    decoration.corner = get_vec(reader, FURTHEST);
    decoration.size = get_vec(reader, FURTHEST);
    decoration.angle = get_float(reader, FURTHEST);
    decoration.tint = get_number(reader, UINT32_MAX);
    decoration.order = get_number(reader, ARENA_MAX_OBJECTS);
    reader_require(reader, decoration.cell && scenery->decorations.count < ARENA_MAX_OBJECTS &&
                               ARRAY_PUSH(&scenery->decorations, decoration));
}

static void write_layer(struct writer *writer, const struct scenery *scenery,
                        const struct layer *layer) {
    put_number(writer, layer->type);
    put_vec(writer, layer->offset);
    put_number(writer, layer->tint);
    if (layer->type == LAYER_OF_TILES) {
        put_area(writer, layer->area);
        for (int i = 0; i < layer->area.width * layer->area.height; i++) {
            put_cell(writer, layer->cells[i]);
        }
    } else if (layer->type == LAYER_OF_DECORATIONS) {
        put_number(writer, (uint32_t)layer->decoration_count);
        for (size_t i = 0; i < layer->decoration_count; i++) {
            write_decoration(writer, &scenery->decorations.items[layer->first_decoration + i]);
        }
    } else {
        put_number(writer, layer->image);
        put_number(writer, layer->repeats_x);
        put_number(writer, layer->repeats_y);
    }
}

static void read_cells(struct reader *reader, const struct scenery *scenery, struct layer *layer,
                       size_t *total) {
    layer->area = get_area(reader, MAX_SIDE_TILES);
    const size_t count = (size_t)layer->area.width * (size_t)layer->area.height;
    *total += count;
    layer->cells = *total <= ARENA_MAX_CELLS ? calloc(count + 1, sizeof *layer->cells) : NULL;
    reader_require(reader, layer->cells != NULL);
    for (size_t i = 0; layer->cells && i < count && !reader->failed; i++) {
        layer->cells[i] = get_cell(reader, scenery);
    }
}

static void read_layer(struct reader *reader, struct scenery *scenery, size_t *total_cells) {
    struct layer layer = {.type = (enum layer_type)get_number(reader, LAYER_OF_IMAGE),
                          .visible = true};
    layer.offset = get_vec(reader, FURTHEST);
    layer.tint = get_number(reader, UINT32_MAX);
    if (layer.type == LAYER_OF_TILES) {
        read_cells(reader, scenery, &layer, total_cells);
    } else if (layer.type == LAYER_OF_DECORATIONS) {
        layer.first_decoration = scenery->decorations.count;
        layer.decoration_count = get_number(reader, ARENA_MAX_OBJECTS);
        for (size_t i = 0; i < layer.decoration_count && !reader->failed; i++) {
            read_decoration(reader, scenery);
        }
    } else {
        layer.image = get_index(reader, scenery->images.count);
        layer.repeats_x = get_number(reader, 1);
        layer.repeats_y = get_number(reader, 1);
    }
    if (!ARRAY_PUSH(&scenery->layers, layer)) {
        free(layer.cells);
        reader->failed = true;
    }
}

bool arena_write(struct writer *writer, const struct arena *arena, struct problem *problem) {
    struct visible visible = {0};
    const bool found = visible_find(arena, &visible, problem);
    if (found) {
        put_text(writer, arena->name, sizeof arena->name - 1);
        put_text(writer, arena->title, sizeof arena->title - 1);
        write_terrain(writer, arena);
        write_images(writer, &visible);
        write_tiles(writer, &visible.scenery);
        put_number(writer, arena->scenery.leftward);
        put_number(writer, arena->scenery.upward);
        put_number(writer, (uint32_t)visible.scenery.layers.count);
        for (size_t i = 0; i < visible.scenery.layers.count; i++) {
            write_layer(writer, &visible.scenery, &visible.scenery.layers.items[i]);
        }
    }
    visible_free(&visible);
    return found;
}

bool arena_read(struct reader *reader, struct arena *arena, struct problem *problem) {
    struct scenery *scenery = &arena->scenery;
    size_t total_cells = 0;
    get_text(reader, arena->name, sizeof arena->name);
    get_text(reader, arena->title, sizeof arena->title);
    read_terrain(reader, arena);
    read_images(reader, scenery);
    read_tiles(reader, scenery);
    scenery->leftward = get_number(reader, 1);
    scenery->upward = get_number(reader, 1);
    for (uint32_t left = get_number(reader, ARENA_MAX_LAYERS); left > 0 && !reader->failed;
         left--) {
        read_layer(reader, scenery, &total_cells);
    }
    return !reader->failed || problem_set(problem, "the arena is damaged, or too big for memory");
}
