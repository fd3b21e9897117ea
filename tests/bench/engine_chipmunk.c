/* Chipmunk2D, set up as its own users would for this job: sensor shapes on kinematic bodies, so
 * that the solver has nothing to do, with filters for the layers and begin and separate handlers.
 */
#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "engine.h"

enum {
    HASH_CELL_PIXELS = 48,
    HASH_BUCKETS_PER_BODY = 2
};

struct state {
    struct workload *workload;
    cpSpace *space;
    cpShape **shapes; /* by body; and each shape's data points back into this */
};

static void count(cpArbiter *arbiter, const struct state *state, bool is_end) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b)
    workload_count(state->workload, is_end,
                   (uint64_t)((cpShape **)cpShapeGetUserData(a) - state->shapes),
                   (uint64_t)((cpShape **)cpShapeGetUserData(b) - state->shapes));
}

static cpBool on_begin(cpArbiter *arbiter, cpSpace *space, void *state) {
    (void)space;
    count(arbiter, state, false);
    return cpTrue;
}

static void on_separate(cpArbiter *arbiter, cpSpace *space, void *state) {
    (void)space;
    count(arbiter, state, true);
}

/* We place the bodies ourselves. They still have a velocity, which the tree uses to plan ahead. */
static void stay_put(cpBody *body, cpFloat seconds) {
    (void)body;
    (void)seconds;
}

static void place(const struct workload *workload, uint32_t index, cpBody *body) {
    const rkt_vec centre = workload_centre(workload, index);
    cpBodySetPosition(body, cpv((double)centre.x, (double)centre.y));
    cpBodySetVelocity(body, cpvmult(cpv(workload->x.speed[index], workload->y.speed[index]),
                                    60 * (double)workload->unit));
}

static void add(struct state *state, uint32_t index) {
    const struct workload_body *about = &state->workload->bodies[index];
    cpBody *body = cpSpaceAddBody(state->space, cpBodyNewKinematic());
    cpBodySetPositionUpdateFunc(body, stay_put);
    place(state->workload, index, body);
    cpShape *shape = cpBoxShapeNew(body, (double)about->size.x, (double)about->size.y, 0);
    cpShapeSetSensor(shape, cpTrue);
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, 1U << about->layer,
                                             state->workload->masks[about->layer]));
    cpShapeSetUserData(shape, (void *)&state->shapes[index]);
    state->shapes[index] = cpSpaceAddShape(state->space, shape);
}

static void free_shape(cpShape *shape) {
    cpBody *body = cpShapeGetBody(shape);
    cpShapeFree(shape);
    cpBodyFree(body);
}

static void *create(struct workload *workload, bool hash) {
    struct state *state = malloc(sizeof *state);
    cpShape **shapes = calloc(workload->count + 1, sizeof(cpShape *));
    if (!state || !shapes) {
        free(state);
        free((void *)shapes);
        return NULL;
    }
    *state = (struct state){workload, cpSpaceNew(), shapes};
    cpSpaceSetIterations(state->space, 1);
    if (hash) {
        cpSpaceUseSpatialHash(state->space, HASH_CELL_PIXELS,
                              HASH_BUCKETS_PER_BODY * (int)workload->count + 1);
    }
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(state->space);
    handler->beginFunc = on_begin;
    handler->separateFunc = on_separate;
    handler->userData = state;
    for (uint32_t i = 0; i < workload->count; i++) {
        add(state, i);
    }
    return state;
}

static void *create_with_tree(struct workload *workload) {
    return create(workload, false);
}

static void *create_with_hash(struct workload *workload) {
    return create(workload, true);
}

static bool tick(void *user) {
    struct state *state = user;
    const struct workload *workload = state->workload;
    for (uint32_t i = workload_first_replaced(workload); i < workload->count; i += CHURN_PERIOD) {
        cpSpaceRemoveShape(state->space, state->shapes[i]);
        cpSpaceRemoveBody(state->space, cpShapeGetBody(state->shapes[i]));
        free_shape(state->shapes[i]);
        add(state, i);
    }
    for (uint32_t i = 0; i < workload->count; i++) {
        place(workload, i, cpShapeGetBody(state->shapes[i]));
    }
    cpSpaceStep(state->space, 1.0 / 60);
    return true;
}

static void destroy(void *user) {
    struct state *state = user;
    cpSpaceFree(state->space);
    for (uint32_t i = 0; i < state->workload->count; i++) {
        free_shape(state->shapes[i]);
    }
    free((void *)state->shapes);
    free(state);
}

const struct engine CHIPMUNK_TREE_ENGINE = {"chipmunk-tree", create_with_tree, tick, destroy,
                                            .sweeps = false};
const struct engine CHIPMUNK_HASH_ENGINE = {"chipmunk-hash", create_with_hash, tick, destroy,
                                            .sweeps = false};
