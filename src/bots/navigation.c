#include "navigation.h"

#include <stdlib.h>

enum {
    DIRECTIONS = 8,
    STRAIGHT_COST = 5,
    DIAGONAL_COST = 7,
    HAZARD_TOLL = 4,
    DANGER_TOLL = 60,
    PATIENCE_TILES = 3000
};

static const float WAYPOINT_PIXELS = 7; /* this near is near enough */

/* Odd directions are diagonal. */
static const struct tile_xy STEPS[DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static int index_of(const struct terrain *terrain, struct tile_xy tile) {
    return clamp_int(tile.y, 0, terrain->height - 1) * terrain->width +
           clamp_int(tile.x, 0, terrain->width - 1);
}

static struct tile_xy tile_of(const struct terrain *terrain, int index) {
    return (struct tile_xy){index % terrain->width, index / terrain->width};
}

static int step_offset(const struct terrain *terrain, int direction) {
    return STEPS[direction].y * terrain->width + STEPS[direction].x;
}

static void survey(struct navigation *navigation, struct tile_xy tile) {
    const struct terrain *terrain = navigation->terrain;
    unsigned around[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++) {
        around[i] = terrain_at(terrain, (struct tile_xy){tile.x + STEPS[i].x, tile.y + STEPS[i].y});
    }
    const int index = index_of(terrain, tile);
    for (int i = 0; i < DIRECTIONS; i++) {
        const bool cuts_corner = i % 2 == 1 && (around[i - 1] || around[(i + 1) % DIRECTIONS]);
        if (!around[i] && !cuts_corner) {
            navigation->exits[index] |= (uint8_t)(1U << i);
        }
        if (around[i] & (GROUND_LAVA | GROUND_PIT)) {
            navigation->tolls[index] = HAZARD_TOLL;
        }
    }
}

bool navigation_create(struct navigation *navigation, const struct terrain *terrain) {
    const int count = terrain->width * terrain->height;
    *navigation = (struct navigation){
        .terrain = terrain,
        .exits = calloc((size_t)count, 1),
        .tolls = calloc((size_t)count, 1),
        .feared = calloc((size_t)count, sizeof(uint32_t)),
        .tiles = calloc((size_t)count, sizeof(struct nav_tile)),
    };
    if (!navigation->exits || !navigation->tolls || !navigation->feared || !navigation->tiles ||
        !ARRAY_RESERVE(&navigation->frontier, (size_t)PATIENCE_TILES * DIRECTIONS + 1)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        survey(navigation, tile_of(terrain, i));
    }
    return true;
}

void navigation_free(struct navigation *navigation) {
    free(navigation->exits);
    free(navigation->tolls);
    free(navigation->feared);
    free(navigation->tiles);
    free(navigation->frontier.items);
}

static void frontier_push(struct navigation *navigation, int rank, int tile) {
    uint64_t *heap = navigation->frontier.items;
    const uint64_t entry = (uint64_t)rank << 32 | (uint32_t)tile;
    size_t at = navigation->frontier.count++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static int frontier_pop(struct navigation *navigation) {
    uint64_t *heap = navigation->frontier.items;
    const size_t count = --navigation->frontier.count;
    const uint64_t best = heap[0];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[count] <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return (int)(uint32_t)best;
}

/* A little more than the cost over open floor, which trades perfect paths for short searches. */
static int guess_cost(struct tile_xy from, struct tile_xy to) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    return (STRAIGHT_COST + 2) * max_int(across, down) + 3 * min_int(across, down);
}

static void mark_prop_tiles(struct navigation *navigation, const box_array *solids) {
    for (size_t i = 0; i < solids->count; i++) {
        const struct tile_xy first = terrain_tile(navigation->terrain, solids->items[i].min);
        const struct tile_xy last = terrain_tile(navigation->terrain, solids->items[i].max);
        for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
            for (tile.x = first.x; tile.x <= last.x; tile.x++) {
                navigation->tiles[index_of(navigation->terrain, tile)] =
                    (struct nav_tile){.search = navigation->search, .state = NAV_BLOCKED};
            }
        }
    }
}

static void mark_danger(struct navigation *navigation, rkt_box danger) {
    const struct tile_xy first = terrain_tile(navigation->terrain, danger.min);
    const struct tile_xy last = terrain_tile(navigation->terrain, danger.max);
    for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            navigation->feared[index_of(navigation->terrain, tile)] = navigation->search;
        }
    }
}

static bool has_prop(const struct navigation *navigation, int tile) {
    return navigation->tiles[tile].search == navigation->search &&
           navigation->tiles[tile].state == NAV_BLOCKED;
}

static void extend(struct navigation *navigation, int from, struct tile_xy goal) {
    const struct terrain *terrain = navigation->terrain;
    const struct tile_xy here = tile_of(terrain, from);
    for (int i = 0; i < DIRECTIONS; i++) {
        const bool diagonal = i % 2 == 1;
        if (!(navigation->exits[from] >> i & 1) ||
            (diagonal && (has_prop(navigation, from + STEPS[i].x) ||
                          has_prop(navigation, from + STEPS[i].y * terrain->width)))) {
            continue;
        }
        const int to = from + step_offset(terrain, i);
        const int cost = navigation->tiles[from].cost + (diagonal ? DIAGONAL_COST : STRAIGHT_COST) +
                         navigation->tolls[to] +
                         (navigation->feared[to] == navigation->search ? DANGER_TOLL : 0);
        struct nav_tile *tile = &navigation->tiles[to];
        if (tile->search != navigation->search ||
            (tile->state == NAV_FRONTIER && cost < tile->cost)) {
            *tile = (struct nav_tile){navigation->search, (uint16_t)cost, (uint8_t)i, NAV_FRONTIER};
            const struct tile_xy there = {here.x + STEPS[i].x, here.y + STEPS[i].y};
            frontier_push(navigation, cost + guess_cost(there, goal), to);
        }
    }
}

/* Returns the tile that came nearest to the goal. */
static int explore(struct navigation *navigation, int start, struct tile_xy goal) {
    navigation->tiles[start] = (struct nav_tile){.search = navigation->search};
    navigation->frontier.count = 0;
    frontier_push(navigation, 0, start);

    int nearest = start;
    int least = INT32_MAX;
    for (int tried = 0; tried < PATIENCE_TILES && navigation->frontier.count > 0 && least > 0;
         tried++) {
        const int tile = frontier_pop(navigation);
        if (navigation->tiles[tile].state == NAV_SETTLED) {
            continue;
        }
        navigation->tiles[tile].state = NAV_SETTLED;
        const int left = guess_cost(tile_of(navigation->terrain, tile), goal);
        if (left < least) {
            least = left;
            nearest = tile;
        }
        extend(navigation, tile, goal);
    }
    return nearest;
}

static int tile_before(const struct navigation *navigation, int tile) {
    return tile - step_offset(navigation->terrain, navigation->tiles[tile].came_by);
}

bool navigation_find(struct navigation *navigation, const struct journey *journey,
                     struct path *path) {
    const struct terrain *terrain = navigation->terrain;
    navigation->search++;
    mark_prop_tiles(navigation, journey->solids);
    for (int i = 0; i < journey->danger_count; i++) {
        mark_danger(navigation, journey->dangers[i]);
    }
    const int start = index_of(terrain, terrain_tile(terrain, journey->from));
    const int end = explore(navigation, start, terrain_tile(terrain, journey->to));

    /* Each tile knows only the one before it, so the path is measured and then written backward. */
    int length = 0;
    for (int tile = end; tile != start; tile = tile_before(navigation, tile)) {
        length++;
    }
    path->count = min_int(length, MAX_PATH);
    path->next = 0;
    for (int tile = end; tile != start; tile = tile_before(navigation, tile)) {
        if (--length < MAX_PATH) {
            path->points[length] =
                rkt_box_centre(terrain_tile_box(terrain, tile_of(terrain, tile)));
        }
    }
    return end == index_of(terrain, terrain_tile(terrain, journey->to));
}

rkt_vec path_follow(struct path *path, rkt_vec position) {
    while (path->next < path->count &&
           rkt_distance(position, path->points[path->next]) < WAYPOINT_PIXELS) {
        path->next++;
    }
    return path->next < path->count ? rkt_unit(rkt_sub(path->points[path->next], position))
                                    : rkt_xy(0, 0);
}
