#include "actors.h"

#include <stdlib.h>
#include <string.h>

#include "credit.h"
#include "game_state.h"
#include "hooks.h"

enum {
    MAX_STATE_BLOCKS = 65536
};

static const float LONGEST_FLIGHT_SECONDS = 600;

bool actors_create(struct actor_pool *pool, size_t capacity) {
    /* One more than the world can hold, so that it is always the world that refuses a spawn. */
    pool->storage = calloc(capacity + 1, sizeof(struct actor));
    pool->live = calloc(capacity + 1, sizeof(struct actor *));
    pool->blocks = calloc(MAX_STATE_BLOCKS, sizeof *pool->blocks);
    return pool->storage && pool->live && pool->blocks;
}

void actors_free(struct actor_pool *pool) {
    free(pool->storage);
    free(pool->blocks);
    free((void *)pool->live);
}

static struct actor *take_actor(struct actor_pool *pool) {
    struct actor *actor = pool->spare;
    if (!actor) {
        return &pool->storage[pool->used_count++];
    }
    pool->spare = actor->next;
    return actor;
}

static void give_back(struct actor_pool *pool, struct actor *actor) {
    actor->next = pool->spare;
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
    lists_add(game_of(world), actor);
    if (actor->maker) {
        ++*budget_count(actor->maker, actor->kind->layer);
    }
}

static void on_stir(rkt_world *world, rkt_id id, void *user) {
    struct game *game = user;
    if (world_layer_of(world, id) >= LAYER_COUNT) {
        return; /* it is no actor */
    }
    struct actor *actor = actor_of(world, id);
    if (rkt_alive(world, id)) {
        lists_wake(game, actor);
    } else {
        actor->next = game->actors.departed;
        game->actors.departed = actor;
    }
}

/* Injected into every actor, on behalf of its kind, its runes and its statuses. */
static void on_actor_dies(const rkt_death *death, void *game) {
    rkt_death event = *death;
    const struct actor *actor = actor_of(death->world, death->id);
    spellbook_of(game, actor->origin.credit.player)->shot_deaths += actor->kind->layer == RKT_SHOT;
    hooks_run_actor(game, actor, HOOK_DIE, &event);
}

void actors_install(struct game *game) {
    rkt_watch_spawns(game->scene.world, adopt, &game->actors);
    world_on_stir(game->scene.world, on_stir, game);
    LABEL_CALLBACK(&game->scene, on_actor_dies);
}

/* Counted from the next tick, which is when it starts to move. Zero for never. */
static uint32_t expiry_tick(const rkt_kind *kind, rkt_vec velocity, uint32_t now) {
    const float speed = rkt_length(velocity);
    if (kind->def.lifetime > 0) {
        return now + 1 + ticks_in(kind->def.lifetime);
    }
    return speed > 0
               ? now + 1 + ticks_in(min_float(kind->def.range / speed, LONGEST_FLIGHT_SECONDS))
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
        .maker = budget_payer(game, kind->layer),
        .attacker = NO_CREDIT,
    };
    actor->look.player = actor->origin.credit.player;
    actor->look.owner = actor->origin.credit.wizard;
    actor->look.health = kind->look.max_health;
    if (actor_walks(actor)) {
        actor->walker = (struct walker){.last_footing = spawn->position, .aim = spawn->facing};
    }
    return actor;
}

/* Monsters that walk move less than their width in a tick, and a crowd is dear to sweep. */
static bool may_be_fast(const rkt_kind *kind) {
    return kind->layer == RKT_SHOT || kind->layer == RKT_WIZARD ||
           (kind->layer == RKT_MONSTER && !kind->def.walks);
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

static void show_statuses(struct actor *actor) {
    int shown = 0;
    memset(actor->look.overlays, 0, sizeof actor->look.overlays);
    for (int i = 0; i < actor->status_count && shown < MAX_OVERLAYS; i++) {
        actor->look.overlays[shown] = actor->statuses[i].status->look.sprite;
        shown += actor->look.overlays[shown] != 0;
    }
}

static void take_off_status(struct actor *actor, int index) {
    actor->statuses[index] = actor->statuses[--actor->status_count];
    show_statuses(actor);
}

void actors_expire(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->lists.awake.count; i++) {
        struct actor *actor = game->lists.awake.items[i];
        for (int status = actor->status_count - 1; status >= 0; status--) {
            if (actor->statuses[status].until < now) {
                take_off_status(actor, status);
            }
        }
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
    while (pool->departed) {
        struct actor *actor = pool->departed;
        pool->departed = actor->next;
        lists_remove(game, actor);
        states_drop(pool, &actor->states, NULL);
        if (actor->maker) {
            --*budget_count(actor->maker, actor->kind->layer);
        }
        give_back(pool, actor);
    }
}

void actors_withdraw(struct game *game, const rkt_mod *mod) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        if (actor->kind->mod == mod || actor->origin.kind->mod == mod) {
            rkt_remove(game->scene.world, actor->id);
        }
        for (int status = actor->status_count - 1; status >= 0; status--) {
            if (actor->statuses[status].status->mod == mod) {
                take_off_status(actor, status);
            }
        }
        states_drop(&game->actors, &actor->states, mod);
    }
}

/* ---- On foot ---- */

rkt_vec walker_footing(struct game *game, struct actor *actor) {
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(game->scene.world, actor->id);
    const rkt_vec last = actor->walker.last_footing;
    if (position.x == last.x && position.y == last.y) {
        return position;
    }
    const bool buried = terrain_under(terrain, position) & GROUND_WALL;
    const rkt_vec clear = buried ? last : movement_clear_of_walls(terrain, position);
    rkt_teleport(game->scene.world, actor->id, clear);
    actor->walker.teleported_at = game_now(game);
    return clear;
}

bool walker_obey_velocity(struct game *game, struct actor *actor) {
    if (!world_take_change(game->scene.world, actor->id, CHANGED_VELOCITY)) {
        return false;
    }
    struct motion *motion = &actor->walker.motion;
    *motion = (struct motion){
        .recharge_ticks = min_int(motion->recharge_ticks, DASH_RECHARGE_TICKS - DASH_TICKS)};
    movement_throw(motion, rkt_velocity(game->scene.world, actor->id));
    return true;
}

void walker_step(struct game *game, struct actor *actor, rkt_vec from, rkt_vec to) {
    rkt_world *world = game->scene.world;
    actor->walker.last_footing = to;
    rkt_move(world, actor->id, to);
    rkt_set_velocity(world, actor->id, rkt_scale(rkt_sub(to, from), TICKS_PER_SECOND));
    world_take_change(world, actor->id, CHANGED_VELOCITY);
}

void walker_face(struct game *game, rkt_id id, float facing) {
    rkt_world *world = game->scene.world;
    if (!world_take_change(world, id, CHANGED_FACING)) {
        rkt_set_facing(world, id, facing);
        world_take_change(world, id, CHANGED_FACING);
    }
}

/* ---- Statuses ---- */

/* Its place among the actor's, or the count of them if it isn't there. */
static int place_of(const struct actor *actor, const rkt_kind *status) {
    int place = 0;
    while (place < actor->status_count && actor->statuses[place].status != status) {
        place++;
    }
    return place;
}

bool rkt_apply_status(rkt_world *world, rkt_id target, const char *status, float seconds,
                      rkt_id source) {
    struct game *game = game_of(world);
    const rkt_kind *kind = game_find_kind(game, status, ROLE_BIT(ROLE_STATUS));
    struct actor *actor = actor_of(world, target);
    if (!kind || !rkt_alive(world, target)) {
        return false;
    }
    const int place = place_of(actor, kind);
    if (place == MAX_STATUSES) {
        /* If it is a built-in's that is left off, nobody could do anything about it. */
        const rkt_mod *mod = mod_running(world);
        return !(mod && mod->is_builtin) &&
               mod_warn_of_limit(game, "the %s has %d statuses already, so \"%s\" is left off",
                                 rkt_kind_name(world, target), MAX_STATUSES, status);
    }
    const bool is_new = place == actor->status_count;
    const struct actor *giver = actor_of(world, source);
    actor->status_count = max_int(actor->status_count, place + 1);
    struct origin origin = giver ? giver->origin : (struct origin){.author = kind->number};
    origin_credit_to(game, &origin, game_running_kind(game));
    actor->statuses[place] = (struct active_status){
        .author = origin.author,
        .made_by = origin.made_by,
        .status = kind,
        .until = game_now(game) + ticks_in(clamp_float(seconds, 0, LARGEST_FIGURE)),
        .credit = giver ? giver->origin.credit : NO_CREDIT,
        .icon = giver ? giver->origin.icon : 0,
    };
    show_statuses(actor);
    lists_add(game, actor);
    if (is_new && action_enter(game)) {
        hooks_run_status(game, &actor->statuses[place], HOOK_SPAWN,
                         &(struct entity_event){world, target});
        action_leave(game);
    }
    return true;
}

bool rkt_has_status(rkt_world *world, rkt_id id, const char *status) {
    const rkt_kind *kind = game_find_kind(game_of(world), status, ROLE_BIT(ROLE_STATUS));
    const struct actor *actor = actor_of(world, id);
    return kind && actor && place_of(actor, kind) < actor->status_count;
}

/* ---- State ---- */

static void drop_from_bucket(struct actor_pool *pool, struct state_block **list,
                             const rkt_mod *mod) {
    while (*list) {
        struct state_block *block = *list;
        if (mod && block->mod != mod) {
            list = &block->next;
        } else {
            *list = block->next;
            block->next = pool->spare_blocks;
            pool->spare_blocks = block;
        }
    }
}

void states_drop(struct actor_pool *pool, struct states *states, const rkt_mod *mod) {
    for (int i = 0; i < STATE_BUCKETS; i++) {
        drop_from_bucket(pool, &states->buckets[i], mod);
    }
}

static struct state_block *take_block(struct game *game) {
    struct actor_pool *pool = &game->actors;
    struct state_block *block = pool->spare_blocks;
    if (block) {
        pool->spare_blocks = block->next;
    } else if (pool->blocks && pool->blocks_used < MAX_STATE_BLOCKS) {
        block = &pool->blocks[pool->blocks_used++];
    } else {
        mod_over_budget(game, "entities with state", MAX_STATE_BLOCKS, EXCESS_DROPPED);
    }
    return block;
}

void *states_find(struct game *game, struct states *states) {
    const rkt_mod *mod = mod_running(game->scene.world);
    const unsigned bucket = mod ? mod->number % STATE_BUCKETS : 0;
    struct state_block **list = states ? &states->buckets[bucket] : NULL;
    for (struct state_block *block = list ? *list : NULL; block; block = block->next) {
        if (block->mod == mod) {
            return block->contents.bytes;
        }
    }
    struct state_block *block = list ? take_block(game) : NULL;
    if (!block) {
        game->actors.scratch = (struct state_block){0};
        return game->actors.scratch.contents.bytes;
    }
    *block = (struct state_block){.mod = mod, .next = *list};
    *list = block;
    return block->contents.bytes;
}

void *rkt_state(rkt_world *world, rkt_id id) {
    struct actor *actor = actor_of(world, id);
    return states_find(game_of(world), actor ? &actor->states : NULL);
}
