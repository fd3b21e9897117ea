#include "preview.h"

#include <stdlib.h>

#include "image.h"
#include "tiles.h"

enum {
    MOST_FULL_SIZE_PIXELS = 1 << 28
};

/* What is too big to paint in an instant. The lights reach no further than this. */
static const struct point LARGEST = {WIDE_WIDTH, WIDE_HEIGHT};

static void paint_whole(const struct arena *arena, const struct tiles *tiles, struct lights *lights,
                        struct image whole) {
    const struct point size = point_at(arena_size(arena));
    const struct scene scene = {.arena = arena};
    const struct stage stage = {
        .canvas = whole,
        .scene = &scene,
        .origin = {(size.x - whole.width) / 2, (size.y - whole.height) / 2}};
    image_fill(whole, (struct rect){0, 0, whole.width, whole.height}, INK);
    lights_clear(lights, whole);
    tiles_paint(tiles, &stage, lights);
    lights_apply(lights, whole);
}

bool preview_make(const struct arena *arena, struct point room, struct image *preview,
                  struct problem *problem) {
    const struct point size = point_at(arena_size(arena));
    const struct image whole =
        image_create(clamp_int(size.x, 1, LARGEST.x), clamp_int(size.y, 1, LARGEST.y));
    const float scale = min_float(
        1, min_float((float)room.x / (float)whole.width, (float)room.y / (float)whole.height));
    *preview = image_create(max_int(1, round_int((float)whole.width * scale)),
                            max_int(1, round_int((float)whole.height * scale)));
    struct lights *lights = malloc(sizeof *lights);
    struct tiles tiles = {0};

    const bool has_room = whole.pixels && preview->pixels && lights;
    const bool made =
        has_room ? tiles_load(&tiles, arena, problem) : problem_set(problem, "out of memory");
    if (has_room && made) {
        paint_whole(arena, &tiles, lights, whole);
        scale_down(*preview, whole);
    }
    tiles_free(&tiles);
    free(lights);
    free(whole.pixels);
    return made;
}

/* Painting on a clear canvas leaves each colour multiplied by its alpha, and a PNG's are not. */
static void restore_colours(struct image picture) {
    for (int i = 0; i < picture.width * picture.height; i++) {
        const uint32_t pixel = picture.pixels[i];
        const uint32_t alpha = pixel >> 24;
        if (alpha > 0 && alpha < 255) {
            picture.pixels[i] = alpha << 24;
            for (unsigned shift = 0; shift < 24; shift += 8) {
                const uint32_t part = ((pixel >> shift & 255) * 255 + alpha / 2) / alpha;
                picture.pixels[i] |= (part < 255 ? part : 255) << shift;
            }
        }
    }
}

bool preview_full_size(const struct arena *arena, struct image *picture, struct problem *problem) {
    const char *name = arena->files.items[0].name;
    const struct point size = point_at(arena_size(arena));
    *picture = (struct image){0};
    if ((int64_t)size.x * size.y > MOST_FULL_SIZE_PIXELS) {
        return problem_set(problem, "%s: a picture of %d x %d is past the limit of %d pixels", name,
                           size.x, size.y, MOST_FULL_SIZE_PIXELS);
    }
    *picture = image_create(size.x, size.y);
    if (!picture->pixels) {
        return problem_set(problem, "out of memory");
    }
    const struct scene scene = {.arena = arena};
    const struct stage stage = {.canvas = *picture, .scene = &scene};
    struct tiles tiles = {0};
    const bool made =
        tiles_load(&tiles, arena, problem) &&
        (tile_layers_paint(&tiles, &stage, NULL) ||
         problem_set(problem, "%s: its tiles overlap past the limit of what is drawn", name));
    tiles_free(&tiles);
    restore_colours(*picture);
    return made;
}
