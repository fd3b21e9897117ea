#include "actors.h"

#include <stdlib.h>

#include "game_state.h"
#include "hooks.h"

static const float LONGEST_FLIGHT_SECONDS = 600;

bool things_create(struct thing_pool *pool, size_t capacity) {
    /* One more than the world can hold, so that it is always the world that refuses a spawn. */
    pool->storage = calloc(capacity + 1, sizeof(struct thing));
    pool->live = calloc(capacity + 1, sizeof(struct thing *));
    pool->bodies = calloc(capacity + 1, sizeof(struct thing *));
    return pool->storage && pool->live && pool->bodies;
}

void things_free(struct thing_pool *pool) {
    free(pool->storage);
    free((void *)pool->live);
    free((void *)pool->bodies);
}

static void list_if_body(struct thing_pool *pool, struct thing *thing) {
    if (!(RKT_LAYER_BIT(thing->kind->layer) & FLEETING_LAYERS)) {
        pool->bodies[pool->body_count++] = thing;
    }
}

static struct thing *take_thing(struct thing_pool *pool) {
    struct thing *thing = pool->spare;
    if (!thing) {
        return &pool->storage[pool->used_count++];
    }
    pool->spare = thing->next_spare;
    return thing;
}

static void give_back(struct thing_pool *pool, struct thing *thing) {
    thing->next_spare = pool->spare;
    pool->spare = thing;
}

/* Spawn callbacks run before rkt_spawn has returned the id. This is the first of them, so that all
 * the others find the thing complete. */
static void adopt(rkt_world *world, rkt_id id, void *user) {
    struct thing_pool *pool = user;
    struct thing *thing = pool->newborn;
    if (!thing) {
        return; /* somebody else has called rkt_spawn */
    }
    pool->newborn = NULL;
    thing->id = id;
    if (thing->kind->layer == RKT_WIZARD) {
        thing->origin.credit.wizard = id;
        game_of(world)->scene.match.players[thing->origin.credit.player].wizard = id;
    }
    pool->live[pool->live_count++] = thing;
    list_if_body(pool, thing);
    if (thing->maker) {
        ++*budget_count(thing->maker, thing->kind->layer);
    }
}

/* Injected into every thing, on behalf of its kind, its runes and its statuses. */
static void on_thing_dies(const rkt_death *death, void *game) {
    rkt_death event = *death;
    hooks_run_thing(game, thing_of(death->world, death->id), HOOK_DIE, &event);
}

void things_install(struct game *game) {
    rkt_watch_spawns(game->scene.world, adopt, &game->things);
    LABEL_CALLBACK(&game->scene, on_thing_dies);
}

/* Counted from the next tick, which is when it starts to move. Zero for never. */
static uint32_t expiry_tick(const rkt_kind *kind, rkt_vec velocity, uint32_t now) {
    const float speed = rkt_length(velocity);
    if (kind->lifetime > 0) {
        return now + 1 + ticks_in(kind->lifetime);
    }
    return speed > 0 ? now + 1 + ticks_in(min_float(kind->range / speed, LONGEST_FLIGHT_SECONDS))
                     : 0;
}

struct thing *thing_prepare(struct game *game, const struct spawn *spawn) {
    const rkt_kind *kind = spawn->kind;
    struct thing *thing = game->things.newborn = take_thing(&game->things);
    *thing = (struct thing){
        .look = kind->look,
        .kind = kind,
        .born = game_now(game),
        .expires_at = expiry_tick(kind, spawn->velocity, game_now(game)),
        .expiry_cause = game->causes.expired,
        .origin = spawn->origin ? *spawn->origin : plain_origin(kind, NO_CREDIT),
        .maker = spawn->maker,
        .attacker = NO_CREDIT,
    };
    thing->look.player = thing->origin.credit.player;
    thing->look.owner = thing->origin.credit.wizard;
    thing->look.health = kind->look.max_health;
    return thing;
}

/* The game's own monsters move less than their width in a tick, and a crowd is dear to sweep. */
static bool may_be_fast(const rkt_kind *kind) {
    return kind->layer == RKT_SHOT || kind->layer == RKT_WIZARD ||
           (kind->layer == RKT_MONSTER && kind->role != ROLE_ENGINE);
}

struct thing *thing_release(struct game *game, const struct spawn *spawn) {
    rkt_world *world = game->scene.world;
    const rkt_kind *kind = spawn->kind;
    struct thing *thing = game->things.newborn;
    const rkt_entity_def def = {
        .kind = kind->name,
        .layer = (int)kind->layer,
        .position = spawn->position,
        .size = spawn->size.x > 0 ? spawn->size : kind->size,
        .velocity = spawn->velocity,
        .facing = spawn->facing,
        .swept = may_be_fast(kind),
        .ignores_birthplace = kind->layer == RKT_SHOT && kind->look.figure != FIGURE_FLAT,
        .data = thing,
    };
    if (!rkt_spawn(world, &def)) {
        game->things.newborn = NULL;
        give_back(&game->things, thing);
        return NULL;
    }
    const struct caller outer = game_act_as(game, NULL);
    rkt_inject_on_die(world, thing->id, on_thing_dies, game);
    game_resume(game, outer);
    hooks_run_thing(game, thing, HOOK_SPAWN, &(struct entity_event){world, thing->id});
    return thing;
}

struct thing *thing_spawn(struct game *game, const struct spawn *spawn) {
    thing_prepare(game, spawn);
    return thing_release(game, spawn);
}

rkt_vec thing_footing(struct game *game, const struct thing *thing, rkt_vec last_footing) {
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(game->scene.world, thing->id);
    if (position.x == last_footing.x && position.y == last_footing.y) {
        return position;
    }
    const bool buried = terrain_under(terrain, position) & GROUND_WALL;
    const rkt_vec clear = buried ? last_footing : movement_clear_of_walls(terrain, position);
    rkt_teleport(game->scene.world, thing->id, clear);
    return clear;
}

bool thing_obey_velocity(struct game *game, const struct thing *thing, struct motion *motion) {
    if (!world_take_change(game->scene.world, thing->id, CHANGED_VELOCITY)) {
        return false;
    }
    *motion = (struct motion){
        .recharge_ticks = min_int(motion->recharge_ticks, DASH_RECHARGE_TICKS - DASH_TICKS)};
    movement_throw(motion, rkt_velocity(game->scene.world, thing->id));
    return true;
}

void thing_walk(struct game *game, rkt_id id, rkt_vec from, rkt_vec to) {
    rkt_world *world = game->scene.world;
    rkt_move(world, id, to);
    rkt_set_velocity(world, id, rkt_scale(rkt_sub(to, from), TICKS_PER_SECOND));
    world_take_change(world, id, CHANGED_VELOCITY);
}

void thing_face(struct game *game, rkt_id id, float facing) {
    rkt_world *world = game->scene.world;
    if (!world_take_change(world, id, CHANGED_FACING)) {
        rkt_set_facing(world, id, facing);
        world_take_change(world, id, CHANGED_FACING);
    }
}

void things_expire(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->things.live_count; i++) {
        const struct thing *thing = game->things.live[i];
        if (thing->expires_at && thing->expires_at <= now) {
            /* Whoever lit a fuse has killed it, and whoever only grazed it hasn't. */
            const bool was_fused = thing->expiry_cause != game->causes.expired;
            rkt_kill(game->scene.world, thing->id, thing->expiry_cause,
                     was_fused ? thing->attacker.wizard : 0);
        }
    }
}

void things_recycle(struct game *game) {
    struct thing_pool *pool = &game->things;
    size_t kept = 0;
    pool->body_count = 0;
    for (size_t i = 0; i < pool->live_count; i++) {
        struct thing *thing = pool->live[i];
        if (rkt_exists(game->scene.world, thing->id)) {

            pool->live[kept++] = thing;
            list_if_body(pool, thing);
            continue;
        }
        states_drop(&game->states, &thing->states, NULL);
        if (thing->maker) {
            --*budget_count(thing->maker, thing->kind->layer);
        }
        give_back(pool, thing);
    }
    pool->live_count = kept;
}

enum {
    MAX_STATE_BLOCKS = 65536
};

bool states_create(struct state_pool *pool) {
    pool->storage = calloc(MAX_STATE_BLOCKS, sizeof *pool->storage);
    return pool->storage != NULL;
}

void states_drop(struct state_pool *pool, struct state_block **list, const rkt_mod *mod) {
    while (*list) {
        struct state_block *block = *list;
        if (mod && block->mod != mod) {
            list = &block->next;
        } else {
            *list = block->next;
            block->next = pool->spare;
            pool->spare = block;
        }
    }
}

static struct state_block *take_block(struct game *game) {
    struct state_pool *pool = &game->states;
    struct state_block *block = pool->spare;
    if (block) {
        pool->spare = block->next;
    } else if (pool->used < MAX_STATE_BLOCKS) {
        block = &pool->storage[pool->used++];
    } else {
        mod_over_budget(game, "entities with state", MAX_STATE_BLOCKS, EXCESS_DROPPED);
    }
    return block;
}

void *rkt_state(rkt_world *world, rkt_id id) {
    struct game *game = game_of(world);
    struct thing *thing = thing_of(world, id);
    const rkt_mod *mod = mod_running(world);
    for (struct state_block *block = thing ? thing->states : NULL; block; block = block->next) {
        if (block->mod == mod) {
            return block->contents.bytes;
        }
    }
    struct state_block *block = thing ? take_block(game) : NULL;
    if (!block) {
        game->states.scratch = (struct state_block){0};
        return game->states.scratch.contents.bytes;
    }
    *block = (struct state_block){.mod = mod, .next = thing->states};
    thing->states = block;
    return block->contents.bytes;
}
