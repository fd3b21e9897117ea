#include "arena.h"

#include <stdlib.h>

void arena_free(struct arena *arena) {
    for (size_t i = 0; i < arena->tilesets.count; i++) {
        free(arena->tilesets.items[i].traits);
        free(arena->tilesets.items[i].frames.items);
    }
    for (size_t i = 0; i < arena->layers.count; i++) {
        free(arena->layers.items[i].ids);
    }
    for (size_t i = 0; i < arena->files.count; i++) {
        free(arena->files.items[i].bytes.data);
    }
    free(arena->files.items);
    free(arena->tilesets.items);
    free(arena->layers.items);
    free(arena->placements.items);
    free(arena->terrain.tiles);
    *arena = (struct arena){0};
}

const struct tileset *arena_tileset(const struct arena *arena, uint32_t id) {
    for (size_t i = 0; i < arena->tilesets.count; i++) {
        const struct tileset *tileset = &arena->tilesets.items[i];
        if (id >= tileset->first_id && id - tileset->first_id < tileset->tile_count) {
            return tileset;
        }
    }
    return NULL;
}
