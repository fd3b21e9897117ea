/* The questions of <rocketmancer/actions.h>: what is near or in line, and what an entity is. */
#include "credit.h"
#include "game_state.h"

static const float DEFAULT_RADIUS = 640;
static const float SIGHT_WIDTH = 0.02F;
static const float RAY_STAND_OFF = 6; /* enough for a shot to be spawned where a ray stops */

/* A query's time grows with the crowd, so when each of a crowd asks one it grows as the square. So
 * a mod pays in steps. Glancing at an actor is one step, and the rest are in proportion. */
enum {
    MAX_STEPS_PER_TICK = 2000000,
    STEPS_TO_ASK = 16, /* the broad phase */
    STEPS_TO_TEST = 4, /* an actor that is in range: for its side, or against a ray */
    STEPS_TO_RANK = 16,
    STEPS_TO_SEE = 16 /* and one for each tile on the way */
};

static bool budget_may_search(struct game *game) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && mod->search_tick != game_now(game)) {
        mod->search_tick = game_now(game);
        mod->search_steps = 0;
    }
    return !mod || mod->search_steps < MAX_STEPS_PER_TICK ||
           mod_over_budget(game, "steps of searching in a tick", MAX_STEPS_PER_TICK,
                           "further queries find nothing");
}

/* A search is paid for once it has been allowed, so no answer is ever half made. */
static void budget_pay_for_search(const struct game *game, size_t steps) {
    rkt_mod *mod = mod_running(game->scene.world);
    if (mod && !mod->is_builtin) {
        mod->search_steps += steps;
    }
}

/* A query with its defaults filled in. */
struct lookout {
    rkt_query query;
    const struct game *game;
    const struct actor *from;
    bool allowed; /* if not, it finds nothing at all */
};

static struct lookout look_out(rkt_world *world, const rkt_query *query) {
    struct game *game = game_of(world);
    struct lookout lookout = {.query = *query, .game = game, .from = actor_of(world, query->from)};
    lookout.query.position = origin_position(world, query->position, query->from);
    lookout.query.radius = clamp_float(given_or(query->radius, DEFAULT_RADIUS), 0, LARGEST_FIGURE);
    if (!query->from && is_left_out(query->position) && query->radius == 0) {
        mod_warn(game, "a query with neither from nor position looks round the arena's corner");
    }
    lookout.query.layers = query->layers ? query->layers : FIGHTER_LAYERS;
    lookout.allowed = (lookout.from || !query->from) &&
                      rkt_length(lookout.query.position) <= LARGEST_FIGURE &&
                      budget_may_search(game) && action_enter(game);
    if (lookout.allowed) {
        action_leave(game);
    }
    return lookout;
}

static bool on_same_side(const struct game *game, const struct actor *a, const struct actor *b) {
    return sides_relation(game, &a->origin, &b->origin) != RELATION_NONE;
}

static bool is_wanted(const struct lookout *lookout, const struct actor *actor) {
    return actor != lookout->from &&
           (lookout->query.friends_too || !lookout->from ||
            !on_same_side(lookout->game, lookout->from, actor)) &&
           rkt_alive(lookout->game->scene.world, actor->id);
}

static size_t steps_to_see(const struct lookout *lookout, float distance) {
    const rkt_vec tile = game_terrain(lookout->game)->tile_size;
    return lookout->query.through_walls
               ? 0
               : STEPS_TO_SEE + (size_t)(distance / min_float(tile.x, tile.y));
}

/* ---- Nearest first. Most searches want only one or two, so a heap is cheaper than a sort ---- */

struct heap {
    struct neighbour *items; /* a binary heap, with the nearest on top */
    size_t count;
};

static bool is_nearer(struct neighbour a, struct neighbour b) {
    return a.distance != b.distance ? a.distance < b.distance : a.actor->id < b.actor->id;
}

static void sift_down(struct heap *heap, size_t place) {
    struct neighbour *items = heap->items;
    const struct neighbour sinking = items[place];
    for (size_t child = 2 * place + 1; child < heap->count; child = 2 * place + 1) {
        child += child + 1 < heap->count && is_nearer(items[child + 1], items[child]);
        if (!is_nearer(items[child], sinking)) {
            break;
        }
        items[place] = items[child];
        place = child;
    }
    items[place] = sinking;
}

/* Of those whose middles are in the query's circle. */
static struct heap heap_of(const struct lookout *lookout, struct actor_list near) {
    struct heap heap = {lookout->game->neighbours, 0};
    for (size_t i = 0; i < near.count; i++) {
        const rkt_vec there = rkt_position(lookout->game->scene.world, near.items[i]->id);
        const float distance = rkt_distance(lookout->query.position, there);
        /* It is written down either way and only then counted, which leaves no branch to guess. */
        heap.items[heap.count] = (struct neighbour){distance, near.items[i]};
        heap.count += distance <= lookout->query.radius;
    }
    for (size_t place = heap.count / 2; place-- > 0;) {
        sift_down(&heap, place);
    }
    return heap;
}

static const struct actor *take_nearest(struct heap *heap) {
    const struct actor *nearest = heap->items[0].actor;
    heap->items[0] = heap->items[--heap->count];
    sift_down(heap, 0);
    return nearest;
}

/* ---- The queries ---- */

/* Looking through the walls is the dearest test, so it comes last and stops at enough. */
int rkt_find(rkt_world *world, const rkt_query *query, rkt_id *found, int most) {
    struct game *game = game_of(world);
    const struct lookout lookout = look_out(world, query);
    if (!lookout.allowed) {
        return 0;
    }
    const rkt_vec centre = lookout.query.position;
    const struct actor_list near =
        actors_in_box(game, lookout.query.layers, square_around(centre, lookout.query.radius));
    struct heap heap = heap_of(&lookout, near);
    size_t steps = STEPS_TO_ASK + near.count;
    int count = 0;
    while (count < most && heap.count > 0) {
        const struct actor *actor = take_nearest(&heap);
        steps += STEPS_TO_TEST;
        if (!is_wanted(&lookout, actor)) {
            continue;
        }
        const rkt_vec there = rkt_position(world, actor->id);
        steps += steps_to_see(&lookout, rkt_distance(centre, there));
        if (query->through_walls ||
            terrain_is_clear(game_terrain(game), centre, there, SIGHT_WIDTH)) {
            steps += count > 1 ? STEPS_TO_RANK : 0;
            found[count++] = actor->id;
        }
    }
    budget_pay_for_search(game, steps);
    return count;
}

rkt_id rkt_nearest(rkt_world *world, const rkt_query *query) {
    rkt_id nearest = 0;
    rkt_find(world, query, &nearest, 1);
    return nearest;
}

int rkt_find_all(rkt_world *world, unsigned layers, rkt_id *found, int most) {
    struct game *game = game_of(world);
    if (!budget_may_search(game)) {
        return 0;
    }
    struct layer_walk walk = layer_walk_start(game, layers);
    size_t steps = STEPS_TO_ASK;
    int count = 0;
    for (const struct actor *actor; count < most && (actor = layer_walk_next(&walk)); steps++) {
        if (rkt_alive(world, actor->id)) {
            found[count++] = actor->id;
        }
    }
    budget_pay_for_search(game, steps);
    return count;
}

rkt_ray rkt_raycast(rkt_world *world, const rkt_query *query, float angle) {
    const struct lookout lookout = look_out(world, query);
    const rkt_vec start = lookout.query.position;
    if (!isfinite(angle)) {
        mod_warn(game_of(world), "a ray's angle must be a number");
    }
    if (!lookout.allowed || !isfinite(angle) || lookout.query.radius == 0) {
        return (rkt_ray){.point = start};
    }
    const rkt_vec line = rkt_polar(angle, lookout.query.radius);
    const rkt_box tip = rkt_box_around(start, rkt_xy(SIGHT_WIDTH, SIGHT_WIDTH));
    rkt_ray ray = {.point = rkt_add(start, line)};
    float first = 1;
    rkt_touch touch;
    if (!query->through_walls && terrain_sweep(game_terrain(lookout.game), tip, line, &touch)) {
        first = touch.time;
        const float reach = max_float(0, first - RAY_STAND_OFF / lookout.query.radius);
        ray = (rkt_ray){
            .wall = true, .point = rkt_add(start, rkt_scale(line, reach)), .normal = touch.normal};
    }
    const struct actor_list near =
        actors_along(lookout.game, lookout.query.layers, tip, rkt_scale(line, first));
    budget_pay_for_search(game_of(world), STEPS_TO_ASK + STEPS_TO_TEST * near.count +
                                              steps_to_see(&lookout, first * lookout.query.radius));
    for (size_t i = 0; i < near.count; i++) {
        const rkt_id id = near.items[i]->id;
        if (is_wanted(&lookout, near.items[i]) &&
            rkt_box_sweep(tip, line, rkt_bounds(world, id), &touch) &&
            is_less(touch.time, id, first, ray.id)) {
            first = touch.time;
            ray = (rkt_ray){
                .id = id, .point = rkt_add(start, rkt_scale(line, first)), .normal = touch.normal};
        }
    }
    return ray;
}

rkt_id rkt_owner(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? actor->origin.credit.wizard : 0;
}

bool rkt_is_enemy(const rkt_world *world, rkt_id id, rkt_id other) {
    return rkt_exists(world, id) && rkt_alive(world, other) &&
           FIGHTER_LAYERS & RKT_LAYER_BIT(rkt_layer_of(world, other)) &&
           !on_same_side(game_of(world), actor_of(world, id), actor_of(world, other));
}

const char *rkt_kind_name(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? kind_name_for(mod_running(world), actor->kind) : "";
}

const char *rkt_weapon_name(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return rkt_name_text(world, actor ? origin_of(game_of(world), actor).weapon : 0);
}

rkt_layer rkt_layer_of(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? actor->kind->layer : RKT_SHOT;
}

float rkt_health(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? (float)actor->look.health : 0;
}

float rkt_age(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? (float)(rkt_tick(world) - actor->born) * SECONDS_PER_TICK : 0;
}

float rkt_max_health(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    return actor ? (float)actor->look.max_health : 0;
}

rkt_side rkt_side_of(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    if (actor && actor->origin.credit.player != NO_PLAYER) {
        return RKT_A_PLAYER;
    }
    return actor && actor->origin.of_monsters ? RKT_MONSTERS : RKT_NOBODY;
}

bool rkt_is_airborne(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    if (actor && actor_walks(actor)) {
        return movement_is_leaping(&actor->walker.motion);
    }
    return rkt_length(rkt_velocity(world, id)) > 0;
}

int rkt_level(const rkt_world *world, rkt_id id) {
    struct game *game = game_of(world);
    const struct actor *actor = actor_of(world, id);
    const rkt_kind *rune = world_running_owner(world);
    if (!rune || rune->role != ROLE_RUNE) {
        return mod_warn(game, "level is always 0 outside a rune's callback");
    }
    const bool means_player = !actor || actor->kind->layer == RKT_WIZARD;
    const int player = means_player ? game_find_player(game, id) : NO_PLAYER;
    if (player != NO_PLAYER) {
        return runes_level(&game->players[player].runes, rune->number);
    }
    return actor ? runes_level(&actor->origin.runes, rune->number) : 0;
}
