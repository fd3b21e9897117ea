#include "monsters.h"

#include <stdlib.h>

#include "credit.h"
#include "game_state.h"
#include "hooks.h"
#include "solids.h"

enum {
    SEARCH_TICKS = 10 /* from one search for paths to the next */
};

static const float BEELINE_PIXELS = 96;     /* nearer than this it walks straight, if it can */
static const float ARMS_LENGTH_PIXELS = 14; /* and nearer than this it has arrived */
static const float ARRIVED_PIXELS = 4;      /* or than this, if it was going to a place */
static const float JOSTLE_SPEED = 110;      /* between two that are right on top of each other */
static const float FASTEST_JOSTLE = 120;
static const float FASTEST_STRIDE =
    480; /* a monster isn't swept, so it mustn't outrun its own box */
static const float QUEUEING_PACE = 0.15F;
static const float AHEAD_COSINE = 0.5F;
static const float BRINK_PIXELS = 5;
static const float BLOCKED_SHARE = 0.5F; /* of a step: to get less far is to be blocked */

/* ---- Finding prey ---- */

void monsters_forget_paths(struct game *game) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        flow_field_free(&game->hunts[side].field);
        free(game->hunts[side].prey.items);
        game->hunts[side] = (struct hunt){0};
    }
    for (int i = 0; i < ERRAND_COUNT; i++) {
        flow_field_free(&game->errands[i].field);
        game->errands[i] = (struct errand){0};
    }
}

/* Allies have the same enemies, so they share the hunt of the first of them. */
static int side_of(const struct game *game, const struct origin *origin) {
    if (origin->credit.player == NO_PLAYER) {
        return origin->of_monsters ? 0 : 1;
    }
    int first = 0;
    while (!match_are_allies(&game->scene.match, first, origin->credit.player)) {
        first++;
    }
    return 2 + first;
}

/* What is on no side, such as a dummy, is nobody's prey. */
static bool is_prey(const struct game *game, const struct origin *hunter,
                    const struct actor *actor) {
    const bool has_side = actor->origin.of_monsters || actor->origin.credit.player != NO_PLAYER;
    return has_side && actor->look.max_health > 0 && rkt_alive(game->scene.world, actor->id) &&
           sides_relation(game, hunter, &actor->origin) == RELATION_NONE;
}

/* The prey is listed once a tick, and only for a side that asks. */
static struct hunt *hunt_of(struct game *game, const struct origin *hunter) {
    struct hunt *hunt = &game->hunts[side_of(game, hunter)];
    if (hunt->listed_at != game_now(game) + 1) {
        hunt->listed_at = game_now(game) + 1;
        hunt->prey.count = 0;
        struct layer_walk walk = layer_walk_start(game, FIGHTER_LAYERS);
        for (const struct actor *actor; (actor = layer_walk_next(&walk));) {
            if (is_prey(game, hunter, actor)) {
                (void)ARRAY_PUSH(&hunt->prey, actor->id);
            }
        }
    }
    return hunt;
}

/* NULL if memory runs out. */
static struct flow_field *field_of(struct game *game, const struct origin *hunter) {
    struct hunt *hunt = hunt_of(game, hunter);
    struct flow_field *field = &hunt->field;
    if (!field->ways && !flow_field_create(field, &game->ways)) {
        monsters_forget_paths(game);
        return NULL;
    }
    if (field->reached_count == 0 || game_now(game) - hunt->searched_at >= SEARCH_TICKS) {
        hunt->searched_at = game_now(game);
        flow_field_clear(field);
        for (size_t i = 0; i < hunt->prey.count; i++) {
            flow_field_add_goal(field, rkt_position(game->scene.world, hunt->prey.items[i]));
        }
        flow_field_spread(field);
    }
    return field;
}

/* A new place takes over the field that was searched longest ago. NULL if all have been searched in
 * this tick, which bounds the cost, or if memory runs out. */
static struct flow_field *field_to(struct game *game, rkt_vec place) {
    const int cell = walkways_cell_at(&game->ways, place);
    struct errand *oldest = game->errands;
    for (int i = 0; i < ERRAND_COUNT; i++) {
        struct errand *errand = &game->errands[i];
        if (errand->field.ways && errand->cell == cell &&
            game_now(game) - errand->searched_at < SEARCH_TICKS) {
            return &errand->field;
        }
        oldest = errand->searched_at < oldest->searched_at ? errand : oldest;
    }
    if (oldest->searched_at == game_now(game)) {
        return NULL;
    }
    if (!oldest->field.ways && !flow_field_create(&oldest->field, &game->ways)) {
        flow_field_free(&oldest->field);
        *oldest = (struct errand){0};
        return NULL;
    }
    oldest->cell = cell;
    oldest->searched_at = game_now(game);
    flow_field_clear(&oldest->field);
    flow_field_add_goal(&oldest->field, place);
    flow_field_spread(&oldest->field);
    return &oldest->field;
}

/* NULL for the dead, and with a warning for what doesn't walk. */
static struct actor *monster_of(rkt_world *world, rkt_id id) {
    struct actor *actor = rkt_alive(world, id) ? actor_of(world, id) : NULL;
    if (actor && !actor->kind->def.walks) {
        mod_warn(game_of(world),
                 "the %s can't be told to walk: its kind isn't a monster that walks",
                 actor->kind->def.name);
        return NULL;
    }
    return actor;
}

rkt_id rkt_prey(rkt_world *world, rkt_id id) {
    const struct actor *hunter = actor_of(world, id);
    const struct hunt *hunt = hunter ? hunt_of(game_of(world), &hunter->origin) : NULL;
    const rkt_vec position = rkt_position(world, id);
    rkt_id nearest = 0;
    float least = INFINITY;
    for (size_t i = 0; hunt && i < hunt->prey.count; i++) {
        const float distance = rkt_distance(position, rkt_position(world, hunt->prey.items[i]));
        if (distance < least && rkt_alive(world, hunt->prey.items[i])) {
            least = distance;
            nearest = hunt->prey.items[i];
        }
    }
    return nearest;
}

bool rkt_can_walk_to(rkt_world *world, rkt_id id, rkt_vec position) {
    const struct actor *actor = actor_of(world, id);
    const struct flow_field *field = actor ? field_of(game_of(world), &actor->origin) : NULL;
    return field && is_in_range(position) &&
           flow_field_is_open(field, rkt_position(world, id), position);
}

rkt_vec rkt_random_floor(rkt_world *world) {
    struct game *game = game_of(world);
    const struct origin monsters = {.credit = NO_CREDIT, .of_monsters = true};
    const struct flow_field *field = game_has_started(game) ? field_of(game, &monsters) : NULL;
    const int count = field ? field->reached_count : 0;
    const int first = (int)(rkt_random(world) * (float)count);
    for (int i = 0; i < count; i++) {
        const int index = field->reached[(first + i) % count];
        const struct cell *cell = walkways_survey(&game->ways, index);
        if (cell->open && !cell->shortcut) {
            return walkways_spot(&game->ways, index);
        }
    }
    return rkt_xy(0, 0);
}

/* ---- Orders ---- */

static void set_stride(rkt_world *world, rkt_id id, rkt_vec velocity, bool rushing) {
    struct actor *actor = monster_of(world, id);
    if (!is_in_range(velocity)) {
        mod_warn(game_of(world), "a monster's velocity must be numbers within 100000");
    } else if (actor) {
        actor->walker.stride = movement_at_most(velocity, FASTEST_STRIDE);
        actor->walker.rushing = rushing;
    }
}

void rkt_walk(rkt_world *world, rkt_id id, rkt_vec velocity) {
    set_stride(world, id, velocity, false);
}

void rkt_rush(rkt_world *world, rkt_id id, rkt_vec velocity) {
    set_stride(world, id, velocity, true);
}

void rkt_turn_to(rkt_world *world, rkt_id id, float angle) {
    struct actor *actor = monster_of(world, id);
    if (!is_in_range(rkt_xy(angle, 0))) {
        mod_warn(game_of(world), "an angle must be a number within 100000");
    } else if (actor) {
        actor->walker.aim = angle;
    }
}

/* Sets it walking down a field to a goal, or at a pace below zero, up it. */
static bool follow(rkt_world *world, struct actor *actor, struct flow_field *field, rkt_vec goal,
                   float pace, float near_enough) {
    const rkt_vec position = rkt_position(world, actor->id);
    const float distance = rkt_distance(position, goal);
    const bool flees = pace < 0;
    rkt_vec next = goal;
    const bool beeline = field && !flees && distance < BEELINE_PIXELS && !actor->walker.blocked &&
                         flow_field_is_open(field, position, goal);
    const bool has_way = beeline || (field && flow_field_next(field, position, flees, &next));
    const rkt_vec way = rkt_sub(next, position);
    const float speed = actor->kind->def.speed * fabsf(pace);
    const bool has_arrived =
        flees ? rkt_length(way) <= speed * SECONDS_PER_TICK : distance <= near_enough;
    if (has_way && rkt_length(way) > 0) {
        actor->walker.aim = rkt_angle(way);
    }
    rkt_walk(world, actor->id, rkt_scale(rkt_unit(way), has_way && !has_arrived ? speed : 0));
    return has_way;
}

bool rkt_chase(rkt_world *world, rkt_id id, float pace) {
    struct actor *actor = monster_of(world, id);
    const rkt_id prey = actor ? rkt_prey(world, id) : 0;
    struct flow_field *field = prey ? field_of(game_of(world), &actor->origin) : NULL;
    return actor &&
           follow(world, actor, field, rkt_position(world, prey), pace, ARMS_LENGTH_PIXELS);
}

bool rkt_walk_to(rkt_world *world, rkt_id id, rkt_vec position, float pace) {
    struct actor *actor = monster_of(world, id);
    if (!is_in_range(position)) {
        return mod_warn(game_of(world), "a position must be numbers within 100000");
    }
    struct flow_field *field = actor ? field_to(game_of(world), position) : NULL;
    return field && follow(world, actor, field, position, pace, ARRIVED_PIXELS);
}

/* ---- Moving ---- */

/* One that is pushed back the way it came waits its turn, or a crowd would crush itself flat. */
static void give_way(struct actor *actor, rkt_vec away, float speed) {
    struct walker *walker = &actor->walker;
    walker->jostled =
        rkt_add(walker->jostled, rkt_scale(away, speed * actor->kind->def.knockback_scale));
    const bool is_strolling =
        !walker->rushing && rkt_length(walker->stride) < 2 * actor->kind->def.speed;
    if (is_strolling && rkt_dot(walker->stride, away) < -AHEAD_COSINE * actor->kind->def.speed) {
        walker->queueing = true;
    }
}

/* Two that overlap push each other apart, and the lighter gives way. */
static void jostle(const rkt_contact *contact, void *user) {
    (void)user;
    struct actor *a = actor_of(contact->world, contact->a);
    struct actor *b = actor_of(contact->world, contact->b);
    if (!a->kind->def.walks || !b->kind->def.walks) {
        return;
    }
    const rkt_vec apart = rkt_sub(a->walker.last_footing, b->walker.last_footing);
    const float distance = rkt_length(apart);
    const float overlap = 1 - distance / max_float(1, a->kind->size.x + b->kind->size.x);
    const rkt_vec way = distance > 0 ? rkt_scale(apart, 1 / distance)
                                     : rkt_polar(2 * RKT_PI * rkt_random(contact->world), 1);
    const float speed = JOSTLE_SPEED * max_float(overlap, 0);
    give_way(a, way, speed);
    give_way(b, rkt_scale(way, -1), speed);
}

void monsters_install(struct game *game) {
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

static void turn(struct game *game, const struct actor *actor) {
    const float most = actor->kind->def.turn_rate * SECONDS_PER_TICK;
    float facing = actor->walker.aim;
    if (most > 0) {
        const float lag = rkt_turn_between(facing, rkt_facing(game->scene.world, actor->id));
        facing += lag - clamp_float(lag, -most, most);
    }
    walker_face(game, actor->id, facing);
}

static void crash(struct game *game, struct actor *actor) {
    rkt_wall wall = {.world = game->scene.world,
                     .id = actor->id,
                     .normal = rkt_scale(rkt_unit(actor->walker.stride), -1)};
    rkt_walk(wall.world, actor->id, rkt_xy(0, 0));
    hooks_run_actor(game, actor, HOOK_WALL, &wall);
    if (wall.spent) {
        rkt_kill(wall.world, actor->id, game->causes.impact, 0);
    } else if (rkt_length(wall.velocity) > 0) {
        rkt_rush(wall.world, actor->id, wall.velocity);
    }
}

static void move_monster(struct game *game, struct actor *actor) {
    struct walker *walker = &actor->walker;
    const rkt_vec from = walker_footing(game, actor);
    const bool is_held =
        walker_obey_velocity(game, actor) || game->scene.match.phase == MATCH_INTERVAL;
    const float pace = is_held ? 0 : statuses_pace(actor) * (walker->queueing ? QUEUEING_PACE : 1);
    rkt_vec velocity = rkt_scale(walker->stride, pace);
    if (!walker->rushing) {
        velocity = rkt_add(velocity, movement_at_most(walker->jostled, FASTEST_JOSTLE));
        velocity = short_of_brink(game_terrain(game), from, velocity);
    }

    const rkt_vec step = rkt_scale(velocity, SECONDS_PER_TICK);
    const rkt_vec meant = rkt_add(step, rkt_scale(walker->motion.thrown, SECONDS_PER_TICK));
    const box_array solids = solids_in(game, movement_reach(from, rkt_length(meant)));
    const struct obstacles obstacles = {game_terrain(game), &solids};
    const rkt_vec to = movement_travel(&walker->motion, from, step, &obstacles);
    walker->blocked = rkt_dot(rkt_sub(to, from), meant) < BLOCKED_SHARE * rkt_dot(meant, meant);
    walker->jostled = rkt_xy(0, 0);
    walker->queueing = false;
    walker_step(game, actor, from, to);
    turn(game, actor);
    if (walker->rushing && walker->blocked) {
        crash(game, actor);
    }
}

void monsters_move(struct game *game) {
    const struct actor_list *monsters = &game->lists.by_layer[RKT_MONSTER];
    for (size_t i = 0; i < monsters->count; i++) {
        struct actor *actor = monsters->items[i];
        if (actor->kind->def.walks && rkt_alive(game->scene.world, actor->id)) {
            move_monster(game, actor);
        }
    }
}
