#include "things.h"

#include <stdlib.h>

#include "failure.h"
#include "game_state.h"

bool things_create(struct thing_pool *pool, size_t capacity) {
    /* One more than the world can hold, so that it is always the world that refuses a spawn. */
    pool->capacity = capacity + 1;
    pool->storage = calloc(pool->capacity, sizeof(struct thing));
    pool->live = calloc(pool->capacity, sizeof(struct thing *));
    return pool->storage && pool->live;
}

void things_free(struct thing_pool *pool) {
    free(pool->storage);
    free((void *)pool->live);
}

/* This is the first spawn callback, so all the others find the thing complete. Anyone may call
 * rkt_spawn with data of their own, so we check that this is the thing that we just made. */
static void adopt(rkt_world *world, rkt_id id, void *user) {
    struct thing_pool *pool = user;
    struct thing *thing = thing_of(world, id);
    if (pool->live_count < pool->used_count && thing == pool->live[pool->live_count]) {
        thing->id = id;
        pool->live_count++;
    }
}

void things_install(struct game *game) {
    rkt_watch_spawns(game->scene.world, adopt, &game->things);
}

static struct thing *next_spare(struct thing_pool *pool) {
    if (pool->live_count == pool->used_count) {
        pool->live[pool->used_count] = &pool->storage[pool->used_count];
        pool->used_count++;
    }
    return pool->live[pool->live_count];
}

struct thing *thing_spawn(struct game *game, const struct spawn *spawn) {
    const struct kind *kind = spawn->kind;
    struct thing *thing = next_spare(&game->things);
    *thing = (struct thing){
        .look = kind->look,
        .kind = kind,
        .born = game_now(game),
        .credit = spawn->credit,
        .attacker = NO_CREDIT,
    };
    thing->look.player = spawn->credit.player;
    thing->look.owner = spawn->credit.wizard;
    thing->look.health = kind->look.max_health;

    const rkt_entity_def def = {
        .kind = kind->name,
        .layer = (int)kind->layer,
        .position = spawn->position,
        .size = spawn->size.x > 0 ? spawn->size : kind->size,
        .velocity = spawn->velocity,
        .facing = spawn->facing,
        .swept = kind->layer == RKT_SHOT || kind->layer == RKT_WIZARD,
        .ignores_birthplace = kind->layer == RKT_SHOT,
        .data = thing,
    };
    if (!rkt_spawn(game->scene.world, &def)) {
        return NULL;
    }
    struct callback_loop loop = callbacks_loop(&game->kind_callbacks, kind->on_die);
    while (callbacks_next(&loop)) {
        rkt_inject_on_die(game->scene.world, thing->id, (rkt_death_fn *)loop.fn, loop.user);
    }
    return thing;
}

static void add_callback(struct game *game, struct callback_list *list, any_fn *fn, void *user) {
    if (!fn) {
        world_fail(game->scene.world, "a callback can't be NULL");
    } else if (!callbacks_add(&game->kind_callbacks, list, 0, fn, user)) {
        world_fail(game->scene.world, "no room for another callback");
    }
}

void kind_on_hit(struct game *game, struct kind *kind, rkt_hit_fn *fn, void *user) {
    add_callback(game, &kind->on_hit, (any_fn *)fn, user);
}

void kind_on_die(struct game *game, struct kind *kind, rkt_death_fn *fn, void *user) {
    add_callback(game, &kind->on_die, (any_fn *)fn, user);
}

void things_expire(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->things.live_count; i++) {
        const struct thing *thing = game->things.live[i];
        if (thing->expires_at && thing->expires_at <= now) {
            rkt_kill(game->scene.world, thing->id, thing->expiry_cause, thing->attacker.wizard);
        }
    }
}

void things_recycle(struct game *game) {
    struct thing_pool *pool = &game->things;
    size_t kept = 0;
    for (size_t i = 0; i < pool->live_count; i++) {
        struct thing *thing = pool->live[i];
        if (rkt_exists(game->scene.world, thing->id)) {
            pool->live[i] = pool->live[kept];
            pool->live[kept++] = thing;
        }
    }
    pool->live_count = kept;
}
