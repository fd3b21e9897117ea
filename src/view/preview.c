#include "preview.h"

#include <stdlib.h>

#include "scaling.h"
#include "tiles.h"

/* What is too big to paint in an instant. The lights reach no further than this. */
static const struct point LARGEST = {WIDEST_ZOOM * CANVAS_WIDTH, WIDEST_ZOOM *CANVAS_HEIGHT};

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
