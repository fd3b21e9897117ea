#include "arena.h"

#include <stdlib.h>

void scenery_free(struct scenery *scenery) {
    for (size_t i = 0; i < scenery->images.count; i++) {
        if (scenery->images.items[i].owns_bytes) {
            free(scenery->images.items[i].bytes.data);
        }
    }
    for (size_t i = 0; i < scenery->layers.count; i++) {
        free(scenery->layers.items[i].cells);
    }
    free(scenery->images.items);
    free(scenery->tiles.items);
    free(scenery->frames.items);
    free(scenery->decorations.items);
    free(scenery->layers.items);
    free(scenery->covered);
}

uint32_t scenery_frame(const struct scenery *scenery, uint32_t tile, uint64_t milliseconds) {
    const struct tile *animated = &scenery->tiles.items[tile];
    if (animated->frame_count == 0) {
        return tile;
    }
    const struct tile_frame *frame = &scenery->frames.items[animated->first_frame];
    const uint64_t time = milliseconds % frame[animated->frame_count - 1].until_milliseconds;
    while (time >= frame->until_milliseconds) {
        frame++;
    }
    return frame->tile;
}

uint32_t tint_multiply(uint32_t colour, uint32_t tint) {
    uint32_t product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= ((colour >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    }
    return product;
}

void arena_free(struct arena *arena) {
    for (size_t i = 0; i < arena->files.count; i++) {
        free(arena->files.items[i].bytes.data);
    }
    free(arena->files.items);
    free(arena->notes.items);
    free(arena->placements.items);
    free(arena->terrain.tiles);
    scenery_free(&arena->scenery);
    *arena = (struct arena){0};
}

int arena_count(const struct arena *arena, enum placement_type type) {
    int count = 0;
    for (size_t i = 0; i < arena->placements.count; i++) {
        count += arena->placements.items[i].type == type;
    }
    return count;
}
