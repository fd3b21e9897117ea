/* What a first game would do: test every box against every other, keep with each body a list of
 * those that it touches, and find each callback by comparing its name with a list of names. */
#include <stdlib.h>
#include <string.h>

#include "array.h"
#include "engine.h"

struct naive_body {
    rkt_vec centre;
    rkt_box box;
    rkt_box start;  /* where the tick began, if it is swept, and otherwise the same as `box` */
    rkt_vec motion; /* from there */
    uint32_t born;
    ARRAY(uint32_t) touching; /* higher bodies only, in order */
};

struct state {
    struct workload *workload;
    struct naive_body *bodies;
    ARRAY(uint32_t) found;
};

static void on_begin(struct workload *workload, uint32_t a, uint32_t b) {
    workload_count(workload, false, a, b);
}

static void on_end(struct workload *workload, uint32_t a, uint32_t b) {
    workload_count(workload, true, a, b);
}

static const struct {
    const char *name;
    void (*fn)(struct workload *workload, uint32_t a, uint32_t b);
} CALLBACKS[] = {{"touch-begin", on_begin}, {"touch-end", on_end}};

static void dispatch(const struct state *state, const char *name, uint32_t a, uint32_t b) {
    for (size_t i = 0; i < COUNT_OF(CALLBACKS); i++) {
        if (strcmp(CALLBACKS[i].name, name) == 0) {
            CALLBACKS[i].fn(state->workload, a, b);
        }
    }
}

static bool contains(const uint32_t *list, size_t count, uint32_t body) {
    for (size_t i = 0; i < count; i++) {
        if (list[i] == body) {
            return true;
        }
    }
    return false;
}

static bool overlap_now(const struct state *state, uint32_t a, uint32_t b) {
    return rkt_box_overlaps(state->bodies[a].box, state->bodies[b].box);
}

static bool meet_on_the_way(const struct naive_body *a, const struct naive_body *b) {
    rkt_touch touch;
    return rkt_box_sweep(a->start, rkt_sub(a->motion, b->motion), b->start, &touch);
}

static bool find_touching(struct state *state, uint32_t a) {
    const struct workload_body *roles = state->workload->bodies;
    state->found.count = 0;
    for (uint32_t b = a + 1; b < state->workload->count; b++) {
        if (!workload_layers_meet(state->workload, roles[a].layer, roles[b].layer)) {
            continue;
        }
        const bool swept = roles[a].swept || roles[b].swept;
        const bool touch = overlap_now(state, a, b) ||
                           (swept && meet_on_the_way(&state->bodies[a], &state->bodies[b]));
        if (touch && !ARRAY_PUSH(&state->found, b)) {
            return false;
        }
    }
    return true;
}

static bool either_is_new(const struct state *state, uint32_t a, uint32_t b) {
    return state->bodies[a].born == state->workload->tick ||
           state->bodies[b].born == state->workload->tick;
}

static bool update_body(struct state *state, uint32_t a) {
    struct naive_body *body = &state->bodies[a];
    if (!find_touching(state, a) || !ARRAY_RESERVE(&body->touching, state->found.count + 1)) {
        return false;
    }
    for (size_t i = 0; i < body->touching.count; i++) {
        const uint32_t b = body->touching.items[i];
        if (either_is_new(state, a, b) || !contains(state->found.items, state->found.count, b)) {
            dispatch(state, "touch-end", a, b);
        }
    }
    for (size_t i = 0; i < state->found.count; i++) {
        const uint32_t b = state->found.items[i];
        if (either_is_new(state, a, b) ||
            !contains(body->touching.items, body->touching.count, b)) {
            dispatch(state, "touch-begin", a, b);
        }
    }
    body->touching.count = 0;
    for (size_t i = 0; i < state->found.count; i++) {
        const uint32_t b = state->found.items[i];
        if (overlap_now(state, a, b)) {
            body->touching.items[body->touching.count++] = b;
        } else {
            dispatch(state, "touch-end", a, b); /* a sweep has come out on the other side */
        }
    }
    return true;
}

static void move_body(struct state *state, uint32_t index) {
    const struct workload_body *about = &state->workload->bodies[index];
    struct naive_body *body = &state->bodies[index];
    const rkt_vec to = workload_centre(state->workload, index);
    const rkt_vec from = about->swept ? body->centre : to;
    body->centre = to;
    body->box = rkt_box_around(to, rkt_scale(about->size, 0.5F));
    body->start = rkt_box_around(from, rkt_scale(about->size, 0.5F));
    body->motion = rkt_sub(to, from);
}

static bool tick(void *user) {
    struct state *state = user;
    const struct workload *workload = state->workload;
    for (uint32_t i = workload_first_replaced(workload); i < workload->count; i += CHURN_PERIOD) {
        state->bodies[i].born = workload->tick;
    }
    for (uint32_t i = 0; i < workload->count; i++) {
        move_body(state, i);
    }
    for (uint32_t i = 0; i < workload->count; i++) {
        if (!update_body(state, i)) {
            return false;
        }
    }
    return true;
}

static void *create(struct workload *workload) {
    struct state *state = malloc(sizeof *state);
    struct naive_body *bodies = calloc(workload->count + 1, sizeof *bodies);
    if (!state || !bodies) {
        free(state);
        free(bodies);
        return NULL;
    }
    *state = (struct state){.workload = workload, .bodies = bodies};
    for (uint32_t i = 0; i < workload->count; i++) {
        bodies[i].centre = workload_centre(workload, i);
    }
    return state;
}

static void destroy(void *user) {
    struct state *state = user;
    for (uint32_t i = 0; i < state->workload->count; i++) {
        free(state->bodies[i].touching.items);
    }
    free(state->bodies);
    free(state->found.items);
    free(state);
}

const struct engine ALL_PAIRS_ENGINE = {"all-pairs", create, tick, destroy, .sweeps = true};
