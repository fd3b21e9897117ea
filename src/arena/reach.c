#include "reach.h"

#include <stdlib.h>

enum {
    PICKED_SPAWNS = 16,
    MOST_CANDIDATES = 4096,
    MOST_FINE_TILES = 1 << 20
};

static const float BODY_PIXELS = 12;
static const float WIDEST_LEAP_PIXELS = 48;
static const float LEAST_SPAWN_GAP = 24;

static const struct tile_xy SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

struct flood {
    const struct terrain *terrain;
    struct terrain grid;  /* only the size and number of the tiles that the flood moves over */
    struct tile_xy block; /* its size */
    bool is_daring;       /* it wades through lava and leaps pits */
    bool *seen;
    struct tile_xy *reached; /* in the order that they were */
    int count;
};

static struct terrain grid_for(const struct arena *arena) {
    if (!terrain_has_pieces(&arena->terrain)) {
        return arena->terrain;
    }
    const rkt_vec size = arena_size(arena);
    const float side = ceilf(sqrtf(size.x * size.y / MOST_FINE_TILES));
    return (struct terrain){.width = (int)ceilf(size.x / side),
                            .height = (int)ceilf(size.y / side),
                            .tile_size = {side, side}};
}

static bool flood_open(struct flood *flood, const struct arena *arena, bool is_daring) {
    const struct terrain grid = grid_for(arena);
    const size_t tiles = (size_t)grid.width * (size_t)grid.height;
    *flood = (struct flood){.terrain = &arena->terrain,
                            .grid = grid,
                            .block = {(int)ceilf(BODY_PIXELS / grid.tile_size.x),
                                      (int)ceilf(BODY_PIXELS / grid.tile_size.y)},
                            .is_daring = is_daring,
                            .seen = calloc(tiles, sizeof *flood->seen),
                            .reached = calloc(tiles, sizeof *flood->reached)};
    return flood->seen && flood->reached;
}

static void flood_close(struct flood *flood) {
    free(flood->seen);
    free(flood->reached);
}

static unsigned ground_in_block(const struct flood *flood, struct tile_xy corner) {
    if (terrain_has_pieces(flood->terrain)) {
        const struct tile_xy end = {corner.x + flood->block.x, corner.y + flood->block.y};
        return terrain_in_box(flood->terrain, (rkt_box){terrain_tile_box(&flood->grid, corner).min,
                                                        terrain_tile_box(&flood->grid, end).min});
    }
    unsigned ground = 0;
    for (int y = corner.y; y < corner.y + flood->block.y && !(ground & GROUND_WALL); y++) {
        for (int x = corner.x; x < corner.x + flood->block.x; x++) {
            ground |= terrain_at(flood->terrain, (struct tile_xy){x, y});
        }
    }
    return ground;
}

static bool was_reached(const struct flood *flood, struct tile_xy tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < flood->grid.width &&
           tile.y < flood->grid.height && flood->seen[tile.y * flood->grid.width + tile.x];
}

/* Gives the ground that kept it out, if any did. */
static unsigned enter(struct flood *flood, struct tile_xy tile) {
    if (was_reached(flood, tile)) {
        return 0;
    }
    const unsigned harmless = flood->is_daring ? GROUND_LAVA : 0;
    const unsigned barrier = ground_in_block(flood, tile) & ~harmless;
    if (!barrier) {
        flood->seen[tile.y * flood->grid.width + tile.x] = true;
        flood->reached[flood->count++] = tile;
    }
    return barrier;
}

static void step(struct flood *flood, struct tile_xy tile, struct tile_xy side) {
    const float tile_side = side.x ? flood->grid.tile_size.x : flood->grid.tile_size.y;
    const int widest_pit = flood->is_daring ? (int)(WIDEST_LEAP_PIXELS / tile_side) : 0;
    for (int i = 1; i <= widest_pit + 1; i++) {
        if (enter(flood, (struct tile_xy){tile.x + side.x * i, tile.y + side.y * i}) !=
            GROUND_PIT) {
            return;
        }
    }
}

static void spread_from(struct flood *flood, struct tile_xy start) {
    int next = flood->count;
    enter(flood, start);
    for (; next < flood->count; next++) {
        for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
            step(flood, flood->reached[next], SIDES[i]);
        }
    }
}

/* The blocks that have this point in them are numbered from zero to the size of a block. */
static struct tile_xy block_over(const struct flood *flood, rkt_vec point, int number) {
    const struct tile_xy tile = terrain_tile(&flood->grid, point);
    return (struct tile_xy){tile.x - number % flood->block.x, tile.y - number / flood->block.x};
}

static void pour(struct flood *flood, rkt_vec point) {
    for (int i = 0; i < flood->block.x * flood->block.y; i++) {
        spread_from(flood, block_over(flood, point, i));
    }
}

static bool covers(const struct flood *flood, rkt_vec point) {
    bool covered = false;
    for (int i = 0; i < flood->block.x * flood->block.y && !covered; i++) {
        covered = was_reached(flood, block_over(flood, point, i));
    }
    return covered;
}

bool reach_check(const struct arena *arena, struct landmark *landmarks, size_t count) {
    struct flood flood;
    const bool has_memory = flood_open(&flood, arena, true);
    for (size_t i = 0; has_memory && i < arena->spawns.count; i++) {
        pour(&flood, arena->spawns.items[i].position);
    }
    for (size_t i = 0; i < count; i++) {
        landmarks[i].is_reached = false;
    }
    /* A shortcut may open the way to one that was passed over, so we go round until none does. */
    for (int before = -1; has_memory && flood.count > before;) {
        before = flood.count;
        for (size_t i = 0; i < count; i++) {
            struct landmark *each = &landmarks[i];
            if (!each->is_reached && covers(&flood, each->position)) {
                each->is_reached = true;
                if (each->is_shortcut) {
                    pour(&flood, each->target);
                }
            }
        }
    }
    flood_close(&flood);
    return has_memory;
}

/* A stretch of the flood's list. */
struct region {
    int first, count;
    int covered; /* how many of them have a tile drawn on them */
};

/* Floor that is drawn counts for most, since the emptiness round a room may be larger than it. */
static struct region best_region(struct flood *flood, const struct arena *arena) {
    const int width = flood->grid.width;
    struct region best = {0};
    for (int i = 0; i < width * flood->grid.height; i++) {
        struct region region = {.first = flood->count};
        spread_from(flood, (struct tile_xy){i % width, i / width});
        for (; region.first + region.count < flood->count; region.count++) {
            const rkt_box box =
                terrain_tile_box(&flood->grid, flood->reached[region.first + region.count]);
            const struct tile_xy tile = terrain_tile(flood->terrain, box.min);
            region.covered += arena->scenery.covered[tile.y * flood->terrain->width + tile.x];
        }
        if (region.covered > best.covered ||
            (region.covered == best.covered && region.count > best.count)) {
            best = region;
        }
    }
    return best;
}

/* How far it is to the nearest spawn point; or nothing, if that or anything else is too near. */
static float room_at(const struct arena *arena, rkt_vec point, const rkt_vec *taken, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rkt_distance(point, taken[i]) < LEAST_SPAWN_GAP) {
            return 0;
        }
    }
    float room = INFINITY;
    for (size_t i = 0; i < arena->spawns.count; i++) {
        room = min_float(room, rkt_distance(point, arena->spawns.items[i].position));
    }
    return room < LEAST_SPAWN_GAP ? 0 : room;
}

bool reach_pick_spawns(struct arena *arena, const rkt_vec *taken, size_t count) {
    struct flood flood;
    bool has_memory = flood_open(&flood, arena, false);
    const struct region region = has_memory ? best_region(&flood, arena) : (struct region){0};
    const rkt_vec to_middle = rkt_scale(terrain_tile_box(&flood.grid, flood.block).min, 0.5F);
    for (int picked = 0; picked < PICKED_SPAWNS && region.count > 0 && has_memory; picked++) {
        struct arena_object spawn = {.type = SPAWN_CLASS};
        float most_room = -1;
        for (int i = 0; i < region.count; i += 1 + region.count / MOST_CANDIDATES) {
            const rkt_box tile = terrain_tile_box(&flood.grid, flood.reached[region.first + i]);
            const float room = room_at(arena, rkt_add(tile.min, to_middle), taken, count);
            if (room > most_room) {
                most_room = room;
                spawn.position = rkt_add(tile.min, to_middle);
            }
        }
        if (most_room == 0 && picked > 0) {
            break;
        }
        spawn.bounds = (rkt_box){spawn.position, spawn.position};
        spawn.place = arena->files.count > 0 ? arena->files.items[0].name : "";
        has_memory = arena_add_object(arena, spawn);
    }
    flood_close(&flood);
    return has_memory;
}
