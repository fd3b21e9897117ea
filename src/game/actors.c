#include "actors.h"

#include <stdlib.h>

#include "game_state.h"
#include "hooks.h"

static const float LONGEST_FLIGHT_SECONDS = 600;

bool actors_create(struct actor_pool *pool, size_t capacity) {
    /* One more than the world can hold, so that it is always the world that refuses a spawn. */
    pool->storage = calloc(capacity + 1, sizeof(struct actor));
    pool->live = calloc(capacity + 1, sizeof(struct actor *));
    pool->bodies = calloc(capacity + 1, sizeof(struct actor *));
    return pool->storage && pool->live && pool->bodies;
}

void actors_free(struct actor_pool *pool) {
    free(pool->storage);
    free((void *)pool->live);
    free((void *)pool->bodies);
}

static void list_if_body(struct actor_pool *pool, struct actor *actor) {
    if (!(RKT_LAYER_BIT(actor->kind->layer) & FLEETING_LAYERS)) {
        pool->bodies[pool->body_count++] = actor;
    }
}

static struct actor *take_actor(struct actor_pool *pool) {
    struct actor *actor = pool->spare;
    if (!actor) {
        return &pool->storage[pool->used_count++];
    }
    pool->spare = actor->next_spare;
    return actor;
}

static void give_back(struct actor_pool *pool, struct actor *actor) {
    actor->next_spare = pool->spare;
    pool->spare = actor;
}

/* Spawn callbacks run before rkt_spawn has returned the id. This is the first of them, so that all
 * the others find the actor complete. */
static void adopt(rkt_world *world, rkt_id id, void *user) {
    struct actor_pool *pool = user;
    struct actor *actor = pool->newborn;
    if (!actor) {
        return; /* somebody else has called rkt_spawn */
    }
    pool->newborn = NULL;
    actor->id = id;
    if (actor->kind->layer == RKT_WIZARD) {
        actor->origin.credit.wizard = id;
        game_of(world)->scene.match.players[actor->origin.credit.player].wizard = id;
    }
    pool->live[pool->live_count++] = actor;
    list_if_body(pool, actor);
    if (actor->maker) {
        ++*budget_count(actor->maker, actor->kind->layer);
    }
}

/* Injected into every actor, on behalf of its kind, its runes and its statuses. */
static void on_actor_dies(const rkt_death *death, void *game) {
    rkt_death event = *death;
    hooks_run_actor(game, actor_of(death->world, death->id), HOOK_DIE, &event);
}

void actors_install(struct game *game) {
    rkt_watch_spawns(game->scene.world, adopt, &game->actors);
    LABEL_CALLBACK(&game->scene, on_actor_dies);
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

struct actor *actor_prepare(struct game *game, const struct spawn *spawn) {
    const rkt_kind *kind = spawn->kind;
    struct actor *actor = game->actors.newborn = take_actor(&game->actors);
    *actor = (struct actor){
        .look = kind->look,
        .kind = kind,
        .born = game_now(game),
        .expires_at = expiry_tick(kind, spawn->velocity, game_now(game)),
        .expiry_cause = game->causes.expired,
        .origin = spawn->origin ? *spawn->origin : plain_origin(kind, NO_CREDIT),
        .maker = spawn->maker,
        .attacker = NO_CREDIT,
    };
    actor->look.player = actor->origin.credit.player;
    actor->look.owner = actor->origin.credit.wizard;
    actor->look.health = kind->look.max_health;
    return actor;
}

/* The game's own monsters move less than their width in a tick, and a crowd is dear to sweep. */
static bool may_be_fast(const rkt_kind *kind) {
    return kind->layer == RKT_SHOT || kind->layer == RKT_WIZARD ||
           (kind->layer == RKT_MONSTER && kind->role != ROLE_ENGINE);
}

struct actor *actor_release(struct game *game, const struct spawn *spawn) {
    rkt_world *world = game->scene.world;
    const rkt_kind *kind = spawn->kind;
    struct actor *actor = game->actors.newborn;
    const rkt_entity_def def = {
        .kind = kind->name,
        .layer = (int)kind->layer,
        .position = spawn->position,
        .size = spawn->size.x > 0 ? spawn->size : kind->size,
        .velocity = spawn->velocity,
        .facing = spawn->facing,
        .swept = may_be_fast(kind),
        .ignores_birthplace = kind->layer == RKT_SHOT && kind->look.figure != FIGURE_FLAT,
        .data = actor,
    };
    if (!rkt_spawn(world, &def)) {
        game->actors.newborn = NULL;
        give_back(&game->actors, actor);
        return NULL;
    }
    const struct caller outer = game_act_as(game, NULL);
    rkt_inject_on_die(world, actor->id, on_actor_dies, game);
    game_resume(game, outer);
    hooks_run_actor(game, actor, HOOK_SPAWN, &(struct entity_event){world, actor->id});
    return actor;
}

struct actor *actor_spawn(struct game *game, const struct spawn *spawn) {
    actor_prepare(game, spawn);
    return actor_release(game, spawn);
}

rkt_vec actor_footing(struct game *game, const struct actor *actor, rkt_vec last_footing) {
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(game->scene.world, actor->id);
    if (position.x == last_footing.x && position.y == last_footing.y) {
        return position;
    }
    const bool buried = terrain_under(terrain, position) & GROUND_WALL;
    const rkt_vec clear = buried ? last_footing : movement_clear_of_walls(terrain, position);
    rkt_teleport(game->scene.world, actor->id, clear);
    return clear;
}

bool actor_obey_velocity(struct game *game, const struct actor *actor, struct motion *motion) {
    if (!world_take_change(game->scene.world, actor->id, CHANGED_VELOCITY)) {
        return false;
    }
    *motion = (struct motion){
        .recharge_ticks = min_int(motion->recharge_ticks, DASH_RECHARGE_TICKS - DASH_TICKS)};
    movement_throw(motion, rkt_velocity(game->scene.world, actor->id));
    return true;
}

void actor_walk(struct game *game, rkt_id id, rkt_vec from, rkt_vec to) {
    rkt_world *world = game->scene.world;
    rkt_move(world, id, to);
    rkt_set_velocity(world, id, rkt_scale(rkt_sub(to, from), TICKS_PER_SECOND));
    world_take_change(world, id, CHANGED_VELOCITY);
}

void actor_face(struct game *game, rkt_id id, float facing) {
    rkt_world *world = game->scene.world;
    if (!world_take_change(world, id, CHANGED_FACING)) {
        rkt_set_facing(world, id, facing);
        world_take_change(world, id, CHANGED_FACING);
    }
}

void actors_expire(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        if (actor->expires_at && actor->expires_at <= now) {
            /* Whoever lit a fuse has killed it, and whoever only grazed it hasn't. */
            const bool was_fused = actor->expiry_cause != game->causes.expired;
            rkt_kill(game->scene.world, actor->id, actor->expiry_cause,
                     was_fused ? actor->attacker.wizard : 0);
        }
    }
}

void actors_recycle(struct game *game) {
    struct actor_pool *pool = &game->actors;
    size_t kept = 0;
    pool->body_count = 0;
    for (size_t i = 0; i < pool->live_count; i++) {
        struct actor *actor = pool->live[i];
        if (rkt_exists(game->scene.world, actor->id)) {

            pool->live[kept++] = actor;
            list_if_body(pool, actor);
            continue;
        }
        states_drop(&game->states, &actor->states, NULL);
        if (actor->maker) {
            --*budget_count(actor->maker, actor->kind->layer);
        }
        give_back(pool, actor);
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
    struct actor *actor = actor_of(world, id);
    const rkt_mod *mod = mod_running(world);
    for (struct state_block *block = actor ? actor->states : NULL; block; block = block->next) {
        if (block->mod == mod) {
            return block->contents.bytes;
        }
    }
    struct state_block *block = actor ? take_block(game) : NULL;
    if (!block) {
        game->states.scratch = (struct state_block){0};
        return game->states.scratch.contents.bytes;
    }
    *block = (struct state_block){.mod = mod, .next = actor->states};
    actor->states = block;
    return block->contents.bytes;
}
