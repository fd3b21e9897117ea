#include "tile_art.h"

#include <stdlib.h>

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
    const struct image whole = image_part(tiles->pages.items[tile->image], cell);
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
        if (!covered && arena->terrain.tiles[i] & (GROUND_WALL | GROUND_LAVA)) {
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
