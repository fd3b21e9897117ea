#include "workload.h"

#include <stdlib.h>

#include "scalar.h"

enum {
    AREA_PER_BODY = 1024,
    TOP_SPEED = 4,           /* pixels a tick */
    FARTHEST_PIXEL = 8100000 /* in units, this and a move from it fit in 32 bits */
};

/* Moving the boxes is in every engine's time, so it should take as little of it as it can. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDEST_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

static inline void convert_centres(struct workload *workload) {
    const struct workload fixed = *workload;
    for (size_t i = 0; i < fixed.count; i++) {
        fixed.centres[i].x = fixed.origin.x + (float)fixed.x.centre[i] * fixed.unit;
        fixed.centres[i].y = fixed.origin.y + (float)fixed.y.centre[i] * fixed.unit;
    }
}

static bool axis_create(struct workload_axis *axis, size_t count) {
    int32_t *all = calloc(4 * count + 1, sizeof *all);
    if (all) {
        *axis = (struct workload_axis){all, all + count, all + 2 * count, all + 3 * count};
    }
    return all != NULL;
}

static int to_units(double pixels) {
    return (int)(pixels * UNITS_PER_PIXEL);
}

static bool axis_fits(const struct axis_plan *plan) {
    return fabs(plan->pen_start) + plan->pen_length + fabs(plan->stroke) < FARTHEST_PIXEL;
}

static void axis_place(struct workload_axis *axis, uint32_t body, const struct axis_plan *plan,
                       struct random_stream *random) {
    const int half = to_units(plan->size) / 2;
    const int stroke = abs(to_units(plan->stroke));
    const int low = to_units(plan->pen_start) + half;
    const int high = max_int(low, to_units(plan->pen_start + plan->pen_length) - half - stroke);
    const int start = random_int(random, low, high);
    axis->centre[body] = start + (plan->stroke < 0 ? stroke : 0);
    axis->low[body] = stroke ? start : low;
    axis->high[body] = stroke ? start + stroke : high;
}

static int draw_speed(const struct axis_plan *plan, struct random_stream *random) {
    const int top = to_units(plan->top_speed);
    return plan->stroke != 0 ? to_units(plan->stroke) : random_int(random, -top, top);
}

static void add_body(struct workload *workload, struct draft *draft) {
    const struct body_plan *plan = &draft->body;
    const uint32_t i = draft->index;
    workload->bodies[i] = (struct workload_body){
        .size = rkt_scale(rkt_xy((float)to_units(plan->x.size), (float)to_units(plan->y.size)),
                          workload->unit),
        .layer = (uint8_t)plan->layer,
        .swept = plan->swept};
    workload->masks[plan->layer] = plan->mask;
    axis_place(&workload->x, i, &plan->x, &draft->random);
    axis_place(&workload->y, i, &plan->y, &draft->random);
    if (i % workload->one_moves_in == 0) {
        workload->x.speed[i] = draw_speed(&plan->x, &draft->random);
        workload->y.speed[i] = draw_speed(&plan->y, &draft->random);
    }
}

bool workload_create(struct workload *workload, const struct workload_def *def) {
    const struct bench_scene *scene = def->scene;
    *workload = (struct workload){
        .count = def->count,
        .unit = (scene->scale > 0 ? scene->scale : 1) / UNITS_PER_PIXEL,
        .origin = scene->origin,
        .one_moves_in = scene->one_moves_in ? scene->one_moves_in : 1,
        .churns = scene->churns,
        .bodies = calloc(def->count + 1, sizeof(struct workload_body)),
        .centres = calloc(def->count + 1, sizeof(rkt_vec)),
    };
    if (!workload->bodies || !workload->centres || !axis_create(&workload->x, def->count) ||
        !axis_create(&workload->y, def->count)) {
        return false;
    }
    const int side = (int)sqrt((double)AREA_PER_BODY * def->count);
    const struct axis_plan plain = {.pen_length = side, .top_speed = TOP_SPEED};
    struct draft draft = {.count = def->count,
                          .side = side,
                          .length = def->length ? (int)def->length : side,
                          .random = {def->seed}};
    for (; draft.index < def->count; draft.index++) {
        draft.previous = draft.body;
        draft.body = (struct body_plan){plain, plain, .mask = 1};
        scene->plan(&draft);
        if (!axis_fits(&draft.body.x) || !axis_fits(&draft.body.y)) {
            return false;
        }
        add_body(workload, &draft);
    }
    convert_centres(workload);
    return true;
}

void workload_free(struct workload *workload) {
    free(workload->bodies);
    free(workload->centres);
    free(workload->x.centre);
    free(workload->y.centre);
}

static inline void bounce(int32_t *restrict centre, int32_t *restrict speed,
                          const int32_t *restrict low, const int32_t *restrict high, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int32_t at = centre[i] + speed[i];
        const int32_t under = -(at < low[i]); /* all ones or all zeros */
        at += 2 * (low[i] - at) & under;
        const int32_t over = -(at > high[i]);
        centre[i] = at + (2 * (high[i] - at) & over);
        speed[i] -= 2 * speed[i] & (under ^ over);
    }
}

WIDEST_VECTORS void workload_move(struct workload *workload) {
    workload->tick++;
    bounce(workload->x.centre, workload->x.speed, workload->x.low, workload->x.high,
           workload->count);
    bounce(workload->y.centre, workload->y.speed, workload->y.low, workload->y.high,
           workload->count);
    convert_centres(workload);
}

uint32_t workload_first_replaced(const struct workload *workload) {
    return workload->churns ? (CHURN_PERIOD - workload->tick % CHURN_PERIOD) % CHURN_PERIOD
                            : workload->count;
}
