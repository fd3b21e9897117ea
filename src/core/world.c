/* A world's life: making it, stepping it and freeing it. Start reading at rkt_step. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "deaths.h"
#include "world_state.h"

enum {
    DEFAULT_MAX_CONTACTS = 1 << 22,
    DEFAULT_CELL_PIXELS = 16,
    USUAL_CALLBACKS = 1024
};

static void run_tick_callbacks(rkt_world *world) {
    struct callback_loop loop = callbacks_loop(&world->callbacks, world->on_tick, "on_tick");
    while (callbacks_next(&loop)) {
        ((rkt_tick_fn *)loop.fn)(world, loop.user);
    }
}

/* No callback is running now, so the cancelled ones can be unlinked. */
static void prune_callbacks(rkt_world *world) {
    struct callback_pool *pool = &world->callbacks;
    if (!pool->needs_pruning) {
        return;
    }
    pool->needs_pruning = false;
    callbacks_prune(pool, &world->on_tick);
    callbacks_prune(pool, &world->on_spawn);
    events_prune(&world->events, pool);
    for (size_t slot = 0; slot < world->store.entities.count; slot++) {
        callbacks_prune(pool, &world->store.entities.items[slot].on_die);
    }
}

bool rkt_step(rkt_world *world) {
    if (world->stage != STAGE_BETWEEN_TICKS) {
        return world_fail(world, "rkt_step can't be called from a callback");
    }
    world->tick++;

    world->stage = STAGE_MOVING;
    run_tick_callbacks(world);

    world->stage = STAGE_REACTING;
    const bool complete = contacts_update(world);
    deaths_settle(world);

    world->stage = STAGE_BETWEEN_TICKS;
    world->begins.walls.count = 0;
    broad_phase_end_tick(&world->broad_phase, &world->store, world->tick);
    prune_callbacks(world);
    return complete;
}

rkt_world *rkt_world_create(const rkt_world_def *def) {
    const rkt_world_def given = def ? *def : (rkt_world_def){0};
    rkt_world *world = calloc(1, sizeof *world);
    if (!world || !ARRAY_RESERVE(&world->callbacks.entries, USUAL_CALLBACKS)) {
        free(world);
        return NULL;
    }
    const bool has_limit = given.max_entities > 0 && given.max_entities < RKT_MAX_ENTITIES;
    entities_init(&world->store, has_limit ? given.max_entities : RKT_MAX_ENTITIES);
    world->max_contacts = given.max_contacts ? given.max_contacts : DEFAULT_MAX_CONTACTS;
    const bool has_cells = given.cell_size.x >= 1 && given.cell_size.y >= 1;
    world->cell_size =
        has_cells ? given.cell_size : rkt_xy(DEFAULT_CELL_PIXELS, DEFAULT_CELL_PIXELS);
    world->data = given.data;
    broad_phase_init(&world->broad_phase);
    world->random.state = given.seed;
    return world;
}

void rkt_world_destroy(rkt_world *world) {
    if (!world) {
        return;
    }
    entities_free(&world->store);
    begins_free(&world->begins);
    events_free(&world->events);
    broad_phase_free(&world->broad_phase);
    names_free(&world->names);
    free(world->callbacks.entries.items);
    free(world);
}

uint32_t rkt_tick(const rkt_world *world) {
    return world->tick;
}

void *rkt_world_data(const rkt_world *world) {
    return world->data;
}

uint64_t rkt_world_hash(const rkt_world *world) {
    uint64_t hash = random_mix(world->random.state);
    for (size_t slot = 0; slot < world->store.bodies.count; slot++) {
        const struct body *body = &world->store.bodies.items[slot];
        uint64_t position_bits = 0;
        memcpy(&position_bits, &body->position, sizeof position_bits);
        hash = random_mix(random_mix(hash + body->id) + position_bits);
    }
    return hash;
}

rkt_stats rkt_world_stats(const rkt_world *world) {
    return world->stats;
}

float rkt_random(rkt_world *world) {
    return random_float(&world->random, 0, 1);
}

const char *rkt_error(const rkt_world *world) {
    return world->error;
}

bool world_fail(rkt_world *world, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(world->error, sizeof world->error, format, arguments);
    va_end(arguments);
    world->stats.refusals++;
    if (world->on_failure) {
        world->on_failure(world, world->on_failure_user);
    }
    return false;
}

void world_on_failure(rkt_world *world, rkt_tick_fn *fn, void *user) {
    world->on_failure = fn;
    world->on_failure_user = user;
}

rkt_name world_intern(rkt_world *world, struct name_table *table, const char *text) {
    const rkt_name name = names_intern(table, text);
    if (!name) {
        world_fail(world, "can't add the name \"%s\": there can be %d, of 1 to %d bytes each", text,
                   RKT_MAX_NAMES, RKT_MAX_NAME_LENGTH);
    }
    return name;
}

rkt_name rkt_intern(rkt_world *world, const char *text) {
    return world_intern(world, &world->names, text);
}

const char *rkt_name_text(const rkt_world *world, rkt_name name) {
    return names_text(&world->names, name);
}

rkt_token world_register(rkt_world *world, struct callback_list *list, int priority, any_fn *fn,
                         void *user) {
    if (!fn) {
        world_fail(world, "a callback can't be NULL");
        return 0;
    }
    const rkt_token token = callbacks_add(&world->callbacks, list, priority, fn, user);
    if (!token) {
        world_fail(world,
                   "no room for another callback: the limit is %d on one thing and %d in all",
                   RKT_MAX_LISTENERS, RKT_MAX_CALLBACKS);
    }
    return token;
}

rkt_token rkt_watch_ticks(rkt_world *world, rkt_tick_fn *fn, void *user) {
    return world_register(world, &world->on_tick, 0, (any_fn *)fn, user);
}

rkt_token rkt_watch_spawns(rkt_world *world, rkt_spawn_fn *fn, void *user) {
    return world_register(world, &world->on_spawn, 0, (any_fn *)fn, user);
}

void rkt_cancel(rkt_world *world, rkt_token token) {
    callbacks_cancel(&world->callbacks, token);
}

void rkt_cancel_all(rkt_world *world, const void *user) {
    callbacks_cancel_user(&world->callbacks, user);
}

struct callback_pool *world_callbacks(rkt_world *world) {
    return &world->callbacks;
}

void *world_running_owner(const rkt_world *world) {
    return world->callbacks.running.owner;
}
