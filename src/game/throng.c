#include "throng.h"

#include "game_state.h"

static const float JOSTLE_SPEED = 110; /* between two that are right on top of each other */
static const float FASTEST_JOSTLE = 120;
static const float QUEUEING_PACE = 0.15F;
static const float AHEAD_COSINE = 0.5F;
static const float BRINK_PIXELS = 5;
static const float BLOCKED_SHARE = 0.5F; /* of a step: to get less far is to be blocked */

/* One that is pushed back the way it came waits its turn, or a crowd would crush itself flat. */
static void give_way(struct monster *monster, rkt_vec away, float speed) {
    const float pushed = speed * monster->breed->lightness;
    monster->jostled = rkt_add(monster->jostled, rkt_scale(away, pushed));
    if (monster->stance == STANCE_WALKING &&
        rkt_dot(monster->stride, away) < -AHEAD_COSINE * monster->breed->speed) {
        monster->queueing = true;
    }
}

/* Two that overlap push each other apart, and the lighter gives way. */
static void jostle(const rkt_contact *contact, void *user) {
    (void)user;
    struct thing *a = thing_of(contact->world, contact->a);
    struct thing *b = thing_of(contact->world, contact->b);
    if (!a->monster.breed || !b->monster.breed) {
        return;
    }
    const rkt_vec apart = rkt_sub(a->monster.last_footing, b->monster.last_footing);
    const float distance = rkt_length(apart);
    const float overlap = 1 - distance / (a->monster.breed->size + b->monster.breed->size);
    const rkt_vec way = distance > 0 ? rkt_scale(apart, 1 / distance)
                                     : rkt_polar(2 * RKT_PI * rkt_random(contact->world), 1);
    const float speed = JOSTLE_SPEED * max_float(overlap, 0);
    give_way(&a->monster, way, speed);
    give_way(&b->monster, rkt_scale(way, -1), speed);
}

void throng_install(struct game *game) {
    rkt_on_stay(game->scene.world, "monster-monster", jostle, game);
    LABEL_CALLBACK(&game->scene, jostle);
}

static bool is_deadly(const struct terrain *terrain, rkt_vec point) {
    return terrain_under(terrain, point) & (GROUND_LAVA | GROUND_PIT);
}

/* Drops the part of a velocity that leads into lava or a pit. One that is in lava may walk out. */
static rkt_vec short_of_brink(const struct terrain *terrain, rkt_vec from, rkt_vec velocity) {
    if (is_deadly(terrain, from)) {
        return velocity;
    }
    const rkt_vec ahead = {copysignf(BRINK_PIXELS, velocity.x),
                           copysignf(BRINK_PIXELS, velocity.y)};
    if (is_deadly(terrain, rkt_xy(from.x + ahead.x, from.y))) {
        velocity.x = 0;
    }
    if (is_deadly(terrain, rkt_xy(from.x, from.y + ahead.y))) {
        velocity.y = 0;
    }
    const rkt_vec to = rkt_add(from, rkt_scale(velocity, SECONDS_PER_TICK));
    return is_deadly(terrain, to) ? rkt_xy(0, 0) : velocity;
}

static void turn(struct game *game, const struct thing *thing) {
    const rkt_world *world = game->scene.world;
    const struct monster *monster = &thing->monster;
    const float most = monster->breed->turn_rate * SECONDS_PER_TICK;
    float facing = monster->aim;
    if (most > 0) {
        const float lag = rkt_turn_between(facing, rkt_facing(world, thing->id));
        facing += lag - clamp_float(lag, -most, most);
    }
    thing_face(game, thing->id, facing);
}

static void move_monster(struct game *game, struct thing *thing) {
    struct monster *monster = &thing->monster;
    const struct obstacles obstacles = {game_terrain(game), &game->solids};
    const rkt_vec from = thing_footing(game, thing, monster->last_footing);
    const float pace = thing_obey_velocity(game, thing, &monster->motion)
                           ? 0
                           : statuses_pace(thing) * (monster->queueing ? QUEUEING_PACE : 1);
    rkt_vec velocity = rkt_scale(monster->stride, pace);
    if (!monster->reckless) {
        velocity = rkt_add(velocity, movement_at_most(monster->jostled, FASTEST_JOSTLE));
        velocity = short_of_brink(obstacles.terrain, from, velocity);
    }
    const rkt_vec step = rkt_scale(velocity, SECONDS_PER_TICK);
    const rkt_vec meant = rkt_add(step, rkt_scale(monster->motion.thrown, SECONDS_PER_TICK));
    const rkt_vec to = movement_travel(&monster->motion, from, step, &obstacles);
    const rkt_vec moved = rkt_sub(to, from);
    monster->blocked = rkt_dot(moved, meant) < BLOCKED_SHARE * rkt_dot(meant, meant);
    monster->jostled = rkt_xy(0, 0);
    monster->queueing = false;
    monster->last_footing = to;
    thing_walk(game, thing->id, from, to);
    turn(game, thing);
}

void throng_move(struct game *game) {
    for (size_t i = 0; i < game->things.body_count; i++) {
        struct thing *thing = game->things.bodies[i];
        if (thing->monster.breed && rkt_alive(game->scene.world, thing->id)) {
            move_monster(game, thing);
        }
    }
}
