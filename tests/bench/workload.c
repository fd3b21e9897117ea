#include "workload.h"

#include <stdlib.h>

#include "scalar.h"

enum {
    AREA_PER_BODY = 1024,
    PEN_PIXELS = 144,
    BODIES_PER_PEN = 250,
    TOP_SPEED = 1024
};

const char *const SCENE_NAMES[SCENE_COUNT] = {"swarm", "barrage", "pileup", "mixed", "churn"};

/* The square in which a body moves, in pixels. */
struct pen {
    int x, y, side;
};

static bool axis_create(struct workload_axis *axis, size_t count) {
    int32_t *all = calloc(4 * count + 1, sizeof *all);
    if (all) {
        *axis = (struct workload_axis){all, all + count, all + 2 * count, all + 3 * count};
    }
    return all != NULL;
}

static void axis_place(struct workload_axis *axis, uint32_t body, int pen_start, int pen_side,
                       int size, struct random_stream *random) {
    const int half = size * UNITS_PER_PIXEL / 2;
    axis->low[body] = pen_start * UNITS_PER_PIXEL + half;
    axis->high[body] = max_int(axis->low[body], (pen_start + pen_side) * UNITS_PER_PIXEL - half);
    axis->centre[body] = random_int(random, axis->low[body], axis->high[body]);
}

static struct workload_body draw_body(enum workload_scene scene, uint32_t index,
                                      struct random_stream *random) {
    struct workload_body body = {.layer = 1, .mask = 1};
    int smallest = 8;
    int biggest = 32;
    if (scene == SCENE_BARRAGE && index % 20 == 0) {
        smallest = 24;
        body.mask = 2;
    } else if (scene == SCENE_BARRAGE) {
        biggest = 12;
        body.layer = 2;
    } else if (scene == SCENE_MIXED && index % 100 == 0) {
        smallest = 256;
        biggest = 512;
    }
    body.width = (uint16_t)random_int(random, smallest, biggest);
    body.height = (uint16_t)random_int(random, smallest, biggest);
    return body;
}

bool workload_create(struct workload *workload, enum workload_scene scene, uint32_t count,
                     uint64_t seed) {
    *workload = (struct workload){
        .scene = scene, .count = count, .bodies = calloc(count + 1, sizeof(struct workload_body))};
    if (!workload->bodies || !axis_create(&workload->x, count) ||
        !axis_create(&workload->y, count)) {
        return false;
    }
    struct random_stream random = {seed};
    const int side = (int)sqrt((double)AREA_PER_BODY * count);
    struct pen pen = {0, 0, scene == SCENE_PILEUP ? PEN_PIXELS : side};
    for (uint32_t i = 0; i < count; i++) {
        if (scene == SCENE_PILEUP && i % BODIES_PER_PEN == 0) {
            pen.x = random_int(&random, 0, max_int(0, side - pen.side));
            pen.y = random_int(&random, 0, max_int(0, side - pen.side));
        }
        workload->bodies[i] = draw_body(scene, i, &random);
        axis_place(&workload->x, i, pen.x, pen.side, workload->bodies[i].width, &random);
        axis_place(&workload->y, i, pen.y, pen.side, workload->bodies[i].height, &random);
        workload->x.speed[i] = random_int(&random, -TOP_SPEED, TOP_SPEED);
        workload->y.speed[i] = random_int(&random, -TOP_SPEED, TOP_SPEED);
    }
    return true;
}

void workload_free(struct workload *workload) {
    free(workload->bodies);
    free(workload->x.centre);
    free(workload->y.centre);
}

static void bounce(int32_t *restrict centre, int32_t *restrict speed, const int32_t *restrict low,
                   const int32_t *restrict high, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int32_t at = centre[i] + speed[i];
        const int32_t under = -(at < low[i]); /* all ones or all zeros */
        at += 2 * (low[i] - at) & under;
        const int32_t over = -(at > high[i]);
        centre[i] = at + (2 * (high[i] - at) & over);
        speed[i] -= 2 * speed[i] & (under ^ over);
    }
}

void workload_move(struct workload *workload) {
    workload->tick++;
    bounce(workload->x.centre, workload->x.speed, workload->x.low, workload->x.high,
           workload->count);
    bounce(workload->y.centre, workload->y.speed, workload->y.low, workload->y.high,
           workload->count);
}

uint32_t workload_first_replaced(const struct workload *workload) {
    return workload->scene == SCENE_CHURN
               ? (CHURN_PERIOD - workload->tick % CHURN_PERIOD) % CHURN_PERIOD
               : workload->count;
}
