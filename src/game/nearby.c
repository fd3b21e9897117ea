#include "nearby.h"

#include <stdlib.h>
#include <string.h>

#include "game_state.h"

static const float ROUNDING_PIXELS = 1; /* so that one on the very rim isn't in a cell left out */

bool nearby_create(struct nearby *nearby, size_t capacity) {
    nearby->filed = calloc(capacity, sizeof *nearby->filed);
    nearby->heap = calloc(capacity, sizeof *nearby->heap);
    return nearby->filed && nearby->heap;
}

void nearby_free(struct nearby *nearby) {
    free(nearby->filed);
    free(nearby->heap);
}

/* ---- Filing ---- */

/* Whatever is outside the arena counts as in the cell at its edge. */
static struct tile_xy cell_at(const struct nearby *nearby, rkt_vec point) {
    return (struct tile_xy){
        (int)clamp_float(point.x * nearby->cells_per_pixel.x, 0, NEARBY_SIDE - 1),
        (int)clamp_float(point.y * nearby->cells_per_pixel.y, 0, NEARBY_SIDE - 1)};
}

static int cell_of(const struct game *game, const struct actor *body) {
    if (body->kind->layer != RKT_MONSTER) {
        return NEARBY_CELLS;
    }
    const struct tile_xy cell = cell_at(&game->nearby, rkt_position(game->scene.world, body->id));
    return cell.y * NEARBY_SIDE + cell.x;
}

/* A counting sort, as in the broad phase's grid.c. */
static void file_bodies(struct game *game) {
    struct nearby *nearby = &game->nearby;
    const struct actor_pool *pool = &game->actors;
    const struct terrain *terrain = game_terrain(game);
    nearby->cells_per_pixel =
        rkt_xy(NEARBY_SIDE / max_float(1, (float)terrain->width * terrain->tile_size.x),
               NEARBY_SIDE / max_float(1, (float)terrain->height * terrain->tile_size.y));
    memset(nearby->cell_start, 0, sizeof nearby->cell_start);
    for (size_t i = 0; i < pool->body_count; i++) {
        nearby->cell_start[cell_of(game, pool->bodies[i])]++;
    }
    for (size_t cell = 1; cell < COUNT_OF(nearby->cell_start); cell++) {
        nearby->cell_start[cell] += nearby->cell_start[cell - 1];
    }
    for (uint32_t i = 0; i < pool->body_count; i++) {
        nearby->filed[--nearby->cell_start[cell_of(game, pool->bodies[i])]] =
            (struct filed_body){rkt_position(game->scene.world, pool->bodies[i]->id), i};
    }
    nearby->is_filed = true;
}

/* ---- Nearest first. Most searches want only one or two, so a heap is cheaper than a sort ---- */

static bool is_nearer(struct neighbour a, struct neighbour b) {
    return a.distance != b.distance ? a.distance < b.distance : a.index < b.index;
}

static void sift_down(struct nearby *nearby, size_t place) {
    struct neighbour *heap = nearby->heap;
    const struct neighbour sinking = heap[place];
    for (size_t child = 2 * place + 1; child < nearby->heap_count; child = 2 * place + 1) {
        child += child + 1 < nearby->heap_count && is_nearer(heap[child + 1], heap[child]);
        if (!is_nearer(heap[child], sinking)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = sinking;
}

const struct actor *nearby_next(struct nearby *nearby) {
    if (nearby->heap_count == 0) {
        return NULL;
    }
    const struct actor *nearest = nearby->searched[nearby->heap[0].index];
    nearby->heap[0] = nearby->heap[--nearby->heap_count];
    sift_down(nearby, 0);
    return nearest;
}

/* ---- Searching ---- */

struct circle {
    rkt_vec centre;
    float radius;
};

/* It is written down either way and only then counted, which leaves no branch to guess. */
static void measure(struct nearby *nearby, struct circle circle, rkt_vec position, size_t index) {
    const float distance = rkt_distance(circle.centre, position);
    nearby->heap[nearby->heap_count] = (struct neighbour){distance, (uint32_t)index};
    nearby->heap_count += distance <= circle.radius;
}

static void measure_actor(struct game *game, struct circle circle, unsigned layers, size_t index) {
    const struct actor *actor = game->nearby.searched[index];
    if (layers & RKT_LAYER_BIT(actor->kind->layer)) {
        measure(&game->nearby, circle, rkt_position(game->scene.world, actor->id), index);
    }
}

static void measure_monsters(struct nearby *nearby, struct circle circle) {
    const rkt_vec reach = {circle.radius + ROUNDING_PIXELS, circle.radius + ROUNDING_PIXELS};
    const struct tile_xy first = cell_at(nearby, rkt_sub(circle.centre, reach));
    const struct tile_xy last = cell_at(nearby, rkt_add(circle.centre, reach));
    for (int row = first.y; row <= last.y; row++) {
        const uint32_t end = nearby->cell_start[row * NEARBY_SIDE + last.x + 1];
        for (uint32_t i = nearby->cell_start[row * NEARBY_SIDE + first.x]; i < end; i++) {
            measure(nearby, circle, nearby->filed[i].position, nearby->filed[i].index);
        }
    }
}

static void measure_bodies(struct game *game, struct circle circle, unsigned layers) {
    struct nearby *nearby = &game->nearby;
    if (world_take_moves(game->scene.world, RKT_MONSTER) || !nearby->is_filed) {
        file_bodies(game);
    }
    if (layers & RKT_LAYER_BIT(RKT_MONSTER)) {
        measure_monsters(nearby, circle);
    }
    /* Then those that aren't monsters, and any that have been spawned since the filing. */
    const uint32_t filed_count = nearby->cell_start[NEARBY_CELLS + 1];
    for (uint32_t i = nearby->cell_start[NEARBY_CELLS]; i < filed_count; i++) {
        measure_actor(game, circle, layers, nearby->filed[i].index);
    }
    for (size_t i = filed_count; i < game->actors.body_count; i++) {
        measure_actor(game, circle, layers, i);
    }
}

void nearby_search(struct game *game, rkt_vec centre, float radius, unsigned layers) {
    struct nearby *nearby = &game->nearby;
    const struct circle circle = {centre, radius};
    nearby->heap_count = 0;
    if (layers & FLEETING_LAYERS) {
        nearby->searched = game->actors.live;
        for (size_t i = 0; i < game->actors.live_count; i++) {
            measure_actor(game, circle, layers, i);
        }
    } else {
        nearby->searched = game->actors.bodies;
        measure_bodies(game, circle, layers);
    }
    for (size_t place = nearby->heap_count / 2; place-- > 0;) {
        sift_down(nearby, place);
    }
}
