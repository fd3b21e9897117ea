#include "flight.h"

#include "dispatch.h"
#include "game_state.h"

/* Walls stop only the middle of a big shot, or it couldn't be fired from beside one. */
static const float WALL_CORE_PIXELS = 10;

/* A child that is bigger than its parent may start with an edge in a wall, and could then never
 * leave it. There is room close by, unless its middle is in the wall too. */
static bool pull_clear(struct game *game, rkt_id id, float width) {
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(game->scene.world, id);
    if (terrain_under(terrain, position) & GROUND_WALL) {
        return false;
    }
    const rkt_vec room = terrain_find_room(terrain, position, width);
    return rkt_distance(room, position) > 0 && rkt_teleport(game->scene.world, id, room);
}

static void fly(struct game *game, const struct thing *thing, rkt_vec velocity) {
    rkt_world *world = game->scene.world;
    const rkt_vec from = rkt_position(world, thing->id);
    const rkt_vec step = rkt_scale(velocity, SECONDS_PER_TICK * statuses_pace(thing));
    const float half = min_float(thing->kind->size.x, WALL_CORE_PIXELS) / 2;
    rkt_touch wall;
    if (!terrain_sweep(game_terrain(game), rkt_box_around(from, rkt_xy(half, half)), step, &wall)) {
        rkt_move(world, thing->id, rkt_add(from, step));
        return;
    }
    if (wall.depth > 0 && pull_clear(game, thing->id, 2 * half)) {
        return;
    }
    /* The wall has to wait its turn: something nearer may stop the shot first. */
    const rkt_vec stop = rkt_add(from, rkt_scale(step, wall.time));
    rkt_move(world, thing->id, rkt_add(stop, rkt_scale(wall.normal, WALL_GAP)));
    rkt_hit_wall(world, thing->id, wall.time, wall.normal);
}

void flight_move(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->things.live_count; i++) {
        const struct thing *thing = game->things.live[i];
        /* A new shot can't collide until the next tick, so it mustn't fly until then either. */
        if (thing->kind->layer != RKT_WIZARD && !thing->monster.breed && thing->born != now) {
            const rkt_vec velocity = rkt_velocity(game->scene.world, thing->id);
            if (velocity.x != 0 || velocity.y != 0) {
                fly(game, thing, velocity);
            }
        }
    }
}

static void on_meets_wall(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct thing *thing = thing_of(contact->world, contact->a);
    rkt_wall wall = {.world = contact->world,
                     .id = contact->a,
                     .normal = contact->touch.normal,
                     .spent = thing->kind->layer == RKT_SHOT};
    rkt_stop_at_impact(contact, contact->a);
    hooks_run_thing(game, thing, HOOK_WALL, &wall);
    if (wall.spent) {
        rkt_kill(contact->world, contact->a, game->causes.impact, 0);
    } else {
        rkt_set_velocity(contact->world, contact->a, wall.velocity);
    }
}

void flight_install(struct game *game) {
    rkt_world *world = game->scene.world;
    rkt_on_begin(world, "shot-wall", on_meets_wall, game);
    rkt_on_begin(world, "monster-wall", on_meets_wall, game);
    rkt_on_begin(world, "prop-wall", on_meets_wall, game);
    rkt_on_begin(world, "hazard-wall", on_meets_wall, game);
    rkt_on_begin(world, "pickup-wall", on_meets_wall, game);
    LABEL_CALLBACK(&game->scene, on_meets_wall);
}
