/* The game's own contact layer, through its public headers, as any other program would use it. */
#include <rocketmancer/contacts.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"

struct state {
    struct workload *workload;
    rkt_world *world;
    rkt_id *ids; /* by body; and each entity's data points back into this */
};

static uint64_t body_of(const struct state *state, rkt_id id) {
    return (uint64_t)((const rkt_id *)rkt_data(state->world, id) - state->ids);
}

static void on_contact(const rkt_contact *contact, void *user) {
    struct state *state = user;
    workload_count(state->workload, contact->phase == RKT_END, body_of(state, contact->a),
                   body_of(state, contact->b));
}

static void spawn(struct state *state, uint32_t body) {
    state->ids[body] = rkt_spawn(
        state->world, &(rkt_entity_def){.layer = state->workload->bodies[body].layer,
                                        .position = workload_centre(state->workload, body),
                                        .size = state->workload->bodies[body].size,
                                        .swept = state->workload->bodies[body].swept,
                                        .data = &state->ids[body]});
}

static void define_events(struct state *state) {
    for (int a = 0; a < RKT_MAX_LAYERS; a++) {
        for (int b = a; b < RKT_MAX_LAYERS; b++) {
            if (workload_layers_meet(state->workload, a, b)) {
                char name[RKT_MAX_NAME_LENGTH];
                snprintf(name, sizeof name, "touch-%d-%d", a, b);
                rkt_define_event(state->world, name, a, b);
                rkt_on_begin(state->world, name, on_contact, state);
                rkt_on_end(state->world, name, on_contact, state);
            }
        }
    }
}

static void destroy(void *user) {
    struct state *state = user;
    rkt_world_destroy(state->world);
    free(state->ids);
    free(state);
}

static void *create(struct workload *workload) {
    struct state *state = malloc(sizeof *state);
    if (!state) {
        return NULL;
    }
    *state = (struct state){workload, rkt_world_create(&(rkt_world_def){.max_contacts = 1 << 26}),
                            calloc(workload->count + 1, sizeof(rkt_id))};
    if (!state->world || !state->ids) {
        destroy(state);
        return NULL;
    }
    define_events(state);
    for (uint32_t body = 0; body < workload->count; body++) {
        spawn(state, body);
    }
    return state;
}

static bool tick(void *user) {
    struct state *state = user;
    const struct workload workload = *state->workload;
    rkt_world *world = state->world;
    const rkt_id *ids = state->ids;
    for (uint32_t body = workload_first_replaced(&workload); body < workload.count;
         body += CHURN_PERIOD) {
        rkt_remove(world, ids[body]);
        spawn(state, body);
    }
    for (uint32_t body = 0; body < workload.count; body += workload.one_moves_in) {
        rkt_move(world, ids[body], workload_centre(&workload, body));
    }
    return rkt_step(world) && rkt_world_stats(world).refusals == 0;
}

const struct engine ROCKETMANCER_ENGINE = {"rocketmancer", create, tick, destroy, .sweeps = true};
