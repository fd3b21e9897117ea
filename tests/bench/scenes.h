/* The scenes of the contact benchmark. A scene is a rule that plans one body at a time. */
#ifndef SCENES_H
#define SCENES_H

#include <rocketmancer/geometry.h>
#include <stddef.h>
#include <stdint.h>

#include "random.h"

/* One axis of a body, in pixels. */
struct axis_plan {
    double size;
    double pen_start, pen_length; /* it starts anywhere in its pen, and bounces off the ends */
    double top_speed;             /* a tick */
    double stroke;                /* if not zero, it goes this far and back on alternate ticks */
};

struct body_plan {
    struct axis_plan x, y;
    int layer;
    unsigned mask; /* bits: the layers that it meets */
    bool swept;
};

/* What a rule works on. `body` starts as a plain one of no size, whose pen is the whole world. */
struct draft {
    struct body_plan body, previous;
    uint32_t index, count;
    int side;      /* of the plain world, in pixels */
    double length; /* of a long sweep, in pixels */
    struct random_stream random;
};

struct bench_scene {
    const char *name;
    void (*plan)(struct draft *draft);
    const char *about;
    const char *plain; /* the scene that an awkward one should cost no more than */
    float scale;       /* the engine's units in a pixel; 0 means 1 */
    rkt_vec origin;
    uint32_t one_moves_in; /* the others stand still; 0 means that all move */
    bool churns;
};

enum {
    STANDARD_SCENES = 5 /* they come first */
};

extern const struct bench_scene SCENES[];
extern const size_t SCENE_COUNT;

/* NULL if there is none. */
const struct bench_scene *scene_named(const char *name);

#endif
