#include "arena.h"

#include <stdlib.h>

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
