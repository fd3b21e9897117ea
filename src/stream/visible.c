/* Goes through the layers from the top down, noting which cells of the map have been painted over
 * by something opaque. What lies wholly under those, or out of the camera's reach, is left out. */
#include "visible.h"

#include <stdlib.h>
#include <string.h>

enum {
    ALPHA = 3 /* the byte of a pixel */
};

/* What we know of each of the arena's own images and tiles. */
struct image_note {
    struct picture whole; /* decoded only once it is needed */
    uint32_t kept_as;     /* its place in the result */
};

struct tile_note {
    uint32_t kept_as;
    bool is_kept, is_copied, is_opaque;
};

struct search {
    const struct terrain *terrain;
    const struct scenery *all;
    struct visible *kept;
    struct image_note *images;
    struct tile_note *tiles;
    bool *is_painted_over; /* for each cell of the terrain */
    struct problem *problem;
    bool failed;
};

static bool check_memory(struct search *search, bool was_had) {
    if (!was_had && !search->failed) {
        problem_set(search->problem, "out of memory");
        search->failed = true;
    }
    return !search->failed;
}

/* It starts out blank. Gives its place in the result. */
static uint32_t keep_image(struct search *search, uint32_t index) {
    const struct scenery_image *image = &search->all->images.items[index];
    struct image_note *note = &search->images[index];
    struct problem cause;
    if (note->whole.rgba || search->failed) {
        return note->kept_as;
    }
    if (!picture_decode(image->bytes, &note->whole, &cause)) {
        problem_set(search->problem, "%s: %s", image->mention, cause.text);
        search->failed = true;
        return 0;
    }
    struct picture blank = note->whole;
    blank.rgba = calloc((size_t)blank.width * (size_t)blank.height, PICTURE_PIXEL_BYTES);
    note->kept_as = (uint32_t)search->kept->pictures.count;
    if (!blank.rgba || !ARRAY_PUSH(&search->kept->pictures, blank)) {
        free(blank.rgba);
        check_memory(search, false);
    }
    return note->kept_as;
}

/* Copies those that aren't clear. Returns whether the whole area is opaque. */
static bool keep_pixels(struct search *search, uint32_t image, struct area area) {
    const uint32_t kept_as = keep_image(search, image);
    if (search->failed) {
        return false;
    }
    const struct picture from = search->images[image].whole;
    unsigned char *to = search->kept->pictures.items[kept_as].rgba;
    const uint32_t key = search->all->images.items[image].clear_colour;
    const unsigned char clear[] = {(uint8_t)(key >> 16), (uint8_t)(key >> 8), (uint8_t)key,
                                   (uint8_t)(key >> 24)};
    int opaque = 0;
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.height, from.height); y++) {
        for (int x = max_int(area.x, 0); x < min_int(area.x + area.width, from.width); x++) {
            const size_t at = (size_t)(y * from.width + x) * PICTURE_PIXEL_BYTES;
            if (from.rgba[at + ALPHA] > 0 && memcmp(&from.rgba[at], clear, sizeof clear) != 0) {
                memcpy(&to[at], &from.rgba[at], PICTURE_PIXEL_BYTES);
                opaque += from.rgba[at + ALPHA] == 255;
            }
        }
    }
    return opaque == area.width * area.height;
}

/* Without its pixels or its animation. Gives its place in the result. */
static uint32_t keep_tile(struct search *search, uint32_t index) {
    struct tile_note *note = &search->tiles[index];
    if (!note->is_kept) {
        struct tile tile = search->all->tiles.items[index];
        tile.image = keep_image(search, tile.image);
        tile.first_frame = tile.frame_count = 0;
        note->kept_as = (uint32_t)search->kept->scenery.tiles.count;
        note->is_kept = check_memory(search, ARRAY_PUSH(&search->kept->scenery.tiles, tile));
    }
    return note->kept_as;
}

static void keep_animation(struct search *search, const struct tile *tile, uint32_t kept_as) {
    struct scenery *kept = &search->kept->scenery;
    if (search->failed || kept->tiles.items[kept_as].frame_count == tile->frame_count) {
        return;
    }
    kept->tiles.items[kept_as].first_frame = (uint32_t)kept->frames.count;
    kept->tiles.items[kept_as].frame_count = tile->frame_count;
    for (uint32_t i = 0; i < tile->frame_count; i++) {
        struct tile_frame frame = search->all->frames.items[tile->first_frame + i];
        frame.tile = keep_tile(search, frame.tile);
        check_memory(search, ARRAY_PUSH(&kept->frames, frame));
    }
}

/* A cell shows each frame of its tile's animation, or else just the tile. */
static uint32_t count_shown(const struct search *search, uint32_t cell) {
    const struct tile *tile = &search->all->tiles.items[cell_tile(cell)];
    return tile->frame_count > 0 ? tile->frame_count : 1;
}

static uint32_t nth_shown(const struct search *search, uint32_t cell, uint32_t nth) {
    const struct tile *tile = &search->all->tiles.items[cell_tile(cell)];
    return tile->frame_count > 0 ? search->all->frames.items[tile->first_frame + nth].tile
                                 : cell_tile(cell);
}

/* Gives the cell as the result has it. One that isn't seen may still shine, but needs no pixels. */
static uint32_t keep_cell(struct search *search, uint32_t cell, bool is_seen) {
    const struct tile *tile = &search->all->tiles.items[cell_tile(cell)];
    if (!is_seen && !tile->light) {
        return 0;
    }
    const uint32_t kept_as = keep_tile(search, cell_tile(cell));
    keep_animation(search, tile, kept_as);
    for (uint32_t i = 0; is_seen && i < count_shown(search, cell); i++) {
        const struct tile *shown = &search->all->tiles.items[nth_shown(search, cell, i)];
        struct tile_note *note = &search->tiles[nth_shown(search, cell, i)];
        if (!note->is_copied) {
            note->is_opaque = keep_pixels(search, shown->image, shown->area);
            note->is_copied = true;
        }
    }
    return (cell & ~CELL_NUMBER) | (kept_as + 1);
}

/* Whether anything that is painted in this box, in this tint, could show. */
static bool can_be_seen(const struct search *search, rkt_box box, uint32_t tint) {
    const struct terrain *terrain = search->terrain;
    const rkt_vec size =
        terrain_tile_box(terrain, (struct tile_xy){terrain->width, terrain->height}).min;
    const rkt_vec past = {SEEN_PAST_THE_SIDES, SEEN_ABOVE_AND_BELOW};
    if (tint >> 24 == 0 ||
        !rkt_box_overlaps(box, (rkt_box){rkt_scale(past, -1), rkt_add(size, past)})) {
        return false;
    }
    if (box.min.x < 0 || box.min.y < 0 || box.max.x > size.x || box.max.y > size.y) {
        return true;
    }
    const struct tile_xy first = terrain_tile(terrain, box.min);
    for (int y = first.y; (float)y * terrain->tile_size.y < box.max.y; y++) {
        for (int x = first.x; (float)x * terrain->tile_size.x < box.max.x; x++) {
            if (!search->is_painted_over[y * terrain->width + x]) {
                return true;
            }
        }
    }
    return false;
}

/* Only a box that is exactly a cell of the terrain counts. */
static void paint_over(struct search *search, rkt_box box, uint32_t tint) {
    const struct terrain *terrain = search->terrain;
    const struct tile_xy at = terrain_tile(terrain, box.min);
    const rkt_box cell = terrain_tile_box(terrain, at);
    if (tint >> 24 == 255 && cell.min.x == box.min.x && cell.min.y == box.min.y && at.x >= 0 &&
        at.y >= 0 && at.x < terrain->width && at.y < terrain->height) {
        search->is_painted_over[at.y * terrain->width + at.x] = true;
    }
}

static rkt_box box_of_cell(const struct search *search, const struct layer *layer, int index) {
    const rkt_box box = terrain_tile_box(
        search->terrain, (struct tile_xy){layer->area.x + index % layer->area.width,
                                          layer->area.y + index / layer->area.width});
    return (rkt_box){rkt_add(box.min, layer->offset), rkt_add(box.max, layer->offset)};
}

/* How far a picture that is fitted to this size may stick out, by its offset or by being turned. */
static float overhang(const struct search *search, uint32_t cell, rkt_vec size) {
    float most = 0;
    for (uint32_t i = 0; i < count_shown(search, cell); i++) {
        const struct tile *shown = &search->all->tiles.items[nth_shown(search, cell, i)];
        most = max_float(most, fabsf(shown->offset.x * size.x / (float)shown->area.width) +
                                   fabsf(shown->offset.y * size.y / (float)shown->area.height));
    }
    return most + (cell & CELL_FLIP_DIAGONAL ? fabsf(size.x - size.y) : 0);
}

/* A tile stands on the bottom left corner of its cell. */
static rkt_box ink_of_cell(const struct search *search, uint32_t cell, rkt_box box) {
    const struct tile *tile = &search->all->tiles.items[cell_tile(cell)];
    const rkt_vec size = tile->fills_cell
                             ? search->terrain->tile_size
                             : rkt_xy((float)tile->area.width, (float)tile->area.height);
    const float more = overhang(search, cell, size);
    return (rkt_box){{box.min.x - more, box.max.y - size.y - more},
                     {box.min.x + size.x + more, box.max.y + more}};
}

static bool hides_its_cell(const struct search *search, uint32_t cell) {
    const rkt_vec grid = search->terrain->tile_size;
    const struct area own = search->all->tiles.items[cell_tile(cell)].area;
    bool hides = (float)own.width == grid.x && (float)own.height == grid.y &&
                 overhang(search, cell, grid) == 0;
    for (uint32_t i = 0; hides && i < count_shown(search, cell); i++) {
        const struct area shown = search->all->tiles.items[nth_shown(search, cell, i)].area;
        hides = search->tiles[nth_shown(search, cell, i)].is_opaque && shown.width == own.width &&
                shown.height == own.height;
    }
    return hides;
}

/* Each of these three fills in the kept layer, and returns whether there is anything in it. */
static bool keep_cells(struct search *search, const struct layer *layer, struct layer *kept) {
    const int count = layer->area.width * layer->area.height;
    bool has_any = false;
    kept->cells = calloc((size_t)count + 1, sizeof *kept->cells);
    if (!kept->cells) {
        return check_memory(search, false);
    }
    for (int i = 0; i < count; i++) {
        if (layer->cells[i]) {
            const rkt_box ink = ink_of_cell(search, layer->cells[i], box_of_cell(search, layer, i));
            kept->cells[i] =
                keep_cell(search, layer->cells[i], can_be_seen(search, ink, layer->tint));
            has_any = has_any || kept->cells[i];
        }
    }
    /* Only now, since a large tile may be painted over its neighbours in the same layer. */
    for (int i = 0; i < count; i++) {
        if (kept->cells[i] && hides_its_cell(search, layer->cells[i])) {
            paint_over(search, box_of_cell(search, layer, i), layer->tint);
        }
    }
    return has_any;
}

static rkt_box ink_of_decoration(const struct search *search, const struct decoration *decoration,
                                 rkt_vec offset) {
    const rkt_vec size = decoration->size;
    const rkt_vec middle =
        vec_turned(rkt_add(decoration->corner, rkt_scale(size, 0.5F)), decoration->angle);
    const float more = overhang(search, decoration->cell, size);
    const rkt_vec half = {fabsf(size.x) / 2 + more, fabsf(size.y) / 2 + more};
    return rkt_box_around(rkt_add(offset, rkt_add(decoration->pivot, middle)),
                          decoration->angle == 0 ? half
                                                 : rkt_xy(rkt_length(half), rkt_length(half)));
}

static bool keep_decorations(struct search *search, const struct layer *layer, struct layer *kept) {
    struct scenery *scenery = &search->kept->scenery;
    kept->first_decoration = scenery->decorations.count;
    for (size_t i = 0; i < layer->decoration_count; i++) {
        struct decoration each = search->all->decorations.items[layer->first_decoration + i];
        const rkt_box ink = ink_of_decoration(search, &each, layer->offset);
        each.cell = keep_cell(search, each.cell, can_be_seen(search, ink, each.tint));
        check_memory(search, !each.cell || ARRAY_PUSH(&scenery->decorations, each));
    }
    kept->decoration_count = scenery->decorations.count - kept->first_decoration;
    return kept->decoration_count > 0;
}

/* The image is taken in pieces that line up with the terrain's cells. */
static bool keep_backdrop(struct search *search, const struct layer *layer, struct layer *kept) {
    const struct scenery_image *image = &search->all->images.items[layer->image];
    const int width = (int)search->terrain->tile_size.x;
    const int height = (int)search->terrain->tile_size.y;
    const struct tile_xy corner = {round_int(layer->offset.x), round_int(layer->offset.y)};
    const bool repeats = layer->repeats_x || layer->repeats_y;
    bool has_any = false;
    for (int y = -corner.y % height - height; y < image->height; y += height) {
        for (int x = -corner.x % width - width; x < image->width; x += width) {
            const rkt_vec at = {(float)(corner.x + x), (float)(corner.y + y)};
            const rkt_box box = {at, rkt_add(at, search->terrain->tile_size)};
            if (x <= -width || y <= -height ||
                !(repeats ? layer->tint >> 24 > 0 : can_be_seen(search, box, layer->tint))) {
                continue;
            }
            has_any = true;
            if (keep_pixels(search, layer->image, (struct area){x, y, width, height})) {
                paint_over(search, box, layer->tint);
            }
        }
    }
    kept->image = search->images[layer->image].kept_as;
    return has_any;
}

static void keep_layer(struct search *search, const struct layer *layer) {
    struct scenery *scenery = &search->kept->scenery;
    struct layer kept = *layer;
    kept.cells = NULL;
    const bool has_any = layer->type == LAYER_OF_TILES   ? keep_cells(search, layer, &kept)
                         : layer->type == LAYER_OF_IMAGE ? keep_backdrop(search, layer, &kept)
                                                         : keep_decorations(search, layer, &kept);
    if (!has_any ||
        !check_memory(search, ARRAY_RESERVE(&scenery->layers, scenery->layers.count + 1))) {
        free(kept.cells);
        return;
    }
    /* It goes under those that we have. */
    memmove(scenery->layers.items + 1, scenery->layers.items,
            scenery->layers.count++ * sizeof kept);
    scenery->layers.items[0] = kept;
}

bool visible_find(const struct arena *arena, struct visible *visible, struct problem *problem) {
    const struct scenery *all = &arena->scenery;
    const struct terrain *terrain = &arena->terrain;
    struct search search = {
        .terrain = terrain,
        .all = all,
        .kept = visible,
        .images = calloc(all->images.count + 1, sizeof *search.images),
        .tiles = calloc(all->tiles.count + 1, sizeof *search.tiles),
        .is_painted_over = calloc((size_t)terrain->width * (size_t)terrain->height, sizeof(bool)),
        .problem = problem};
    check_memory(&search, search.images && search.tiles && search.is_painted_over);
    for (size_t i = all->layers.count; i > 0 && !search.failed; i--) {
        if (all->layers.items[i - 1].visible) {
            keep_layer(&search, &all->layers.items[i - 1]);
        }
    }
    for (size_t i = 0; search.images && i < all->images.count; i++) {
        free(search.images[i].whole.rgba);
    }
    free(search.images);
    free(search.tiles);
    free(search.is_painted_over);
    return !search.failed;
}

void visible_free(struct visible *visible) {
    for (size_t i = 0; i < visible->pictures.count; i++) {
        free(visible->pictures.items[i].rgba);
    }
    free(visible->pictures.items);
    scenery_free(&visible->scenery);
}
