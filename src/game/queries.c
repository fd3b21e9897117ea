/* The questions of <rocketmancer/actions.h>: what is near or in line, and what an entity is. */
#include "credit.h"
#include "game_state.h"

static const float DEFAULT_RADIUS = 640;
static const float SIGHT_WIDTH = 0.02F;
static const float RAY_STAND_OFF = 6; /* enough for a shot to be spawned where a ray stops */
static const unsigned FIGHTERS = RKT_LAYER_BIT(RKT_WIZARD) | RKT_LAYER_BIT(RKT_MONSTER);

/* A query with its defaults filled in, and the actors that it could find. */
struct hunt {
    rkt_query query;
    const struct game *game;
    const struct actor *from;
    bool allowed; /* if not, it finds nothing at all */
    struct actor *const *actors;
    size_t count;
};

static struct hunt begin_hunt(rkt_world *world, const rkt_query *query) {
    struct game *game = game_of(world);
    struct hunt hunt = {.query = *query, .game = game, .from = actor_of(world, query->from)};
    hunt.query.position = origin_position(world, query->position, query->from);
    hunt.query.radius = clamp_float(given_or(query->radius, DEFAULT_RADIUS), 0, LARGEST_FIGURE);
    if (!query->from && is_left_out(query->position) && query->radius == 0) {
        mod_warn(game, "a query with neither from nor position looks round the arena's corner");
    }
    hunt.query.layers = query->layers ? query->layers : FIGHTERS;

    const bool wants_shots = hunt.query.layers & FLEETING_LAYERS;
    hunt.actors = wants_shots ? game->actors.live : game->actors.bodies;
    hunt.allowed = (hunt.from || !query->from) &&
                   rkt_length(hunt.query.position) <= LARGEST_FIGURE && action_enter(game);
    if (hunt.allowed) {
        hunt.count = wants_shots ? game->actors.live_count : game->actors.body_count;
        action_leave(game);
    }
    return hunt;
}

static bool on_same_side(const struct game *game, const struct actor *a, const struct actor *b) {
    return sides_relation(game, &a->origin, &b->origin) != RELATION_NONE;
}

static bool is_wanted(const struct hunt *hunt, const struct actor *actor) {
    return hunt->query.layers & RKT_LAYER_BIT(actor->kind->layer) && actor != hunt->from &&
           (hunt->query.friends_too || !hunt->from ||
            !on_same_side(hunt->game, hunt->from, actor)) &&
           rkt_alive(hunt->game->scene.world, actor->id);
}

/* Keeps `found` in order, nearest first. Whatever was at `last` makes way. */
static void insert_found(const struct hunt *hunt, rkt_id id, float distance, rkt_id *found,
                         int last) {
    const rkt_world *world = hunt->game->scene.world;
    int place = last;
    for (; place > 0 &&
           rkt_distance(hunt->query.position, rkt_position(world, found[place - 1])) > distance;
         place--) {
        found[place] = found[place - 1];
    }
    found[place] = id;
}

/* Every homing shot asks this in every tick, so the tests go from the cheapest to the dearest. */
int rkt_find(rkt_world *world, const rkt_query *query, rkt_id *found, int most) {
    const struct hunt hunt = begin_hunt(world, query);
    const rkt_vec centre = hunt.query.position;
    float to_beat = INFINITY; /* the distance of the farthest, once there are enough */
    int count = 0;
    for (size_t i = 0; most > 0 && i < hunt.count; i++) {
        const struct actor *actor = hunt.actors[i];
        if (!(hunt.query.layers & RKT_LAYER_BIT(actor->kind->layer))) {
            continue;
        }
        const rkt_vec there = rkt_position(world, actor->id);
        const float distance = rkt_distance(centre, there);
        if (distance > hunt.query.radius || distance >= to_beat || !is_wanted(&hunt, actor) ||
            !(query->through_walls ||
              terrain_is_clear(game_terrain(hunt.game), centre, there, SIGHT_WIDTH))) {
            continue;
        }
        count = min_int(count + 1, most);
        insert_found(&hunt, actor->id, distance, found, count - 1);
        if (count == most) {
            to_beat = rkt_distance(centre, rkt_position(world, found[most - 1]));
        }
    }
    return count;
}

rkt_id rkt_nearest(rkt_world *world, const rkt_query *query) {
    rkt_id nearest = 0;
    rkt_find(world, query, &nearest, 1);
    return nearest;
}

rkt_ray rkt_raycast(rkt_world *world, const rkt_query *query, float angle) {
    const struct hunt hunt = begin_hunt(world, query);
    const rkt_vec start = hunt.query.position;
    if (!isfinite(angle)) {
        mod_warn(game_of(world), "a ray's angle must be a number");
    }
    if (!hunt.allowed || !isfinite(angle) || hunt.query.radius == 0) {
        return (rkt_ray){.point = start};
    }
    const rkt_vec line = rkt_polar(angle, hunt.query.radius);
    const rkt_box tip = rkt_box_around(start, rkt_xy(SIGHT_WIDTH, SIGHT_WIDTH));
    rkt_ray ray = {.point = rkt_add(start, line)};
    float first = 1;
    rkt_touch touch;
    if (!query->through_walls && terrain_sweep(game_terrain(hunt.game), tip, line, &touch)) {
        first = touch.time;
        const float reach = max_float(0, first - RAY_STAND_OFF / hunt.query.radius);
        ray = (rkt_ray){
            .wall = true, .point = rkt_add(start, rkt_scale(line, reach)), .normal = touch.normal};
    }
    for (size_t i = 0; i < hunt.count; i++) {
        const rkt_id id = hunt.actors[i]->id;
        if (is_wanted(&hunt, hunt.actors[i]) &&
            rkt_box_sweep(tip, line, rkt_bounds(world, id), &touch) && touch.time < first) {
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
           FIGHTERS & RKT_LAYER_BIT(rkt_layer_of(world, other)) &&
           !on_same_side(game_of(world), actor_of(world, id), actor_of(world, other));
}

const char *rkt_kind_name(const rkt_world *world, rkt_id id) {
    return rkt_name_text(world, rkt_kind_of(world, id));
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

int rkt_level(const rkt_world *world, rkt_id id) {
    struct game *game = game_of(world);
    const struct actor *actor = actor_of(world, id);
    const int rune = kinds_running_rune(game);
    if (rune == NO_RUNE) {
        return mod_warn(game, "level is always 0 outside a rune's callback");
    }
    if (!actor) {
        return 0;
    }
    const int player = actor->origin.credit.player;
    return actor->kind->layer == RKT_WIZARD && player != NO_PLAYER
               ? game->scene.match.players[player].runes[rune].level
               : actor->origin.runes.levels[rune];
}
