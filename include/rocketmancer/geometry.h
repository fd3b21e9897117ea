/* Vectors and axis-aligned bounding boxes (AABBs).
 *
 * Distances are in pixels and angles in radians. X grows to the right and y grows downward, so a
 * positive angle turns clockwise on screen. Everything here is passed and returned by value. */
#ifndef ROCKETMANCER_GEOMETRY_H
#define ROCKETMANCER_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RKT_PI 3.14159265358979323846F

typedef struct rkt_vec {
    float x, y;
} rkt_vec;

typedef struct rkt_box {
    rkt_vec min, max;
} rkt_box;

/* How box `a` meets box `b`. */
typedef struct rkt_touch {
    rkt_vec normal; /* the side of b that a is on: (-1, 0) is its left and (0, -1) its top */
    rkt_vec point;  /* the middle of the patch that they share */
    float depth;    /* how far a must move along the normal to be clear of b */
    float time;     /* when they met, from 0 at the start of the move to 1 at its end */
} rkt_touch;

/* Use these in place of sinf and the rest, whose last digit differs from one system to the next.
 * These give the same bits everywhere, so one seed gives one match. sqrtf, fabsf, floorf, ceilf,
 * roundf and fmodf are the same everywhere already. */
float rkt_sin(float angle);
float rkt_cos(float angle);
float rkt_atan2(float y, float x);
float rkt_exp(float x);
float rkt_log(float x);
float rkt_pow(float base, float exponent);

/* Likewise for fminf and fmaxf, which may pick either of 0 and -0. A tie or a NaN gives `a`. */
static inline float rkt_min(float a, float b) {
    return b < a ? b : a;
}

static inline float rkt_max(float a, float b) {
    return b > a ? b : a;
}

static inline rkt_vec rkt_xy(float x, float y) {
    const rkt_vec v = {x, y};
    return v;
}

static inline rkt_vec rkt_add(rkt_vec a, rkt_vec b) {
    return rkt_xy(a.x + b.x, a.y + b.y);
}

static inline rkt_vec rkt_sub(rkt_vec a, rkt_vec b) {
    return rkt_xy(a.x - b.x, a.y - b.y);
}

static inline rkt_vec rkt_scale(rkt_vec v, float factor) {
    return rkt_xy(v.x * factor, v.y * factor);
}

/* Linear interpolation: the point that lies `fraction` of the way from a to b. */
static inline rkt_vec rkt_lerp(rkt_vec a, rkt_vec b, float fraction) {
    return rkt_add(a, rkt_scale(rkt_sub(b, a), fraction));
}

static inline float rkt_dot(rkt_vec a, rkt_vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline float rkt_length(rkt_vec v) {
    return sqrtf(rkt_dot(v, v));
}

static inline float rkt_distance(rkt_vec a, rkt_vec b) {
    return rkt_length(rkt_sub(b, a));
}

/* Normalises a vector: the same direction, with a length of 1. The zero vector stays zero. */
static inline rkt_vec rkt_unit(rkt_vec v) {
    const float length = rkt_length(v);
    return length > 0 ? rkt_xy(v.x / length, v.y / length) : v;
}

static inline rkt_vec rkt_polar(float angle, float length) {
    return rkt_xy(rkt_cos(angle) * length, rkt_sin(angle) * length);
}

static inline float rkt_angle(rkt_vec v) {
    return rkt_atan2(v.y, v.x);
}

/* The shortest turn from one angle to another, between -pi and pi. */
static inline float rkt_turn_between(float from, float to) {
    const float turn = to - from;
    return fabsf(turn) <= RKT_PI ? turn : remainderf(turn, 2 * RKT_PI);
}

/* Turns a velocity toward a direction, by at most `most` radians, and keeps its speed. */
static inline rkt_vec rkt_steer(rkt_vec velocity, rkt_vec toward, float most) {
    const float heading = rkt_angle(velocity);
    const float turn = rkt_turn_between(heading, rkt_angle(toward));
    return rkt_polar(heading + rkt_max(-most, rkt_min(most, turn)), rkt_length(velocity));
}

/* The velocity after a bounce. The normal is the direction straight out of the surface. */
static inline rkt_vec rkt_reflect(rkt_vec velocity, rkt_vec normal) {
    return rkt_sub(velocity, rkt_scale(normal, 2 * rkt_dot(velocity, normal)));
}

static inline rkt_box rkt_box_around(rkt_vec centre, rkt_vec half_size) {
    const rkt_box box = {rkt_sub(centre, half_size), rkt_add(centre, half_size)};
    return box;
}

static inline rkt_vec rkt_box_centre(rkt_box box) {
    return rkt_scale(rkt_add(box.min, box.max), 0.5F);
}

/* The AABB overlap test. Boxes that only share an edge don't overlap. */
static inline bool rkt_box_overlaps(rkt_box a, rkt_box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/* The point in or on the box that is nearest to `point`. */
rkt_vec rkt_box_nearest(rkt_box box, rkt_vec point);

/* Where, from which side and how deeply two boxes overlap. If they are apart, the depth is
 * negative. */
rkt_touch rkt_box_touch(rkt_box a, rkt_box b);

/* The swept AABB test: slides `a` by `motion`. If it overlaps `b` anywhere on the way, this fills
 * in `touch` for the first such moment and returns true. */
bool rkt_box_sweep(rkt_box a, rkt_vec motion, rkt_box b, rkt_touch *touch);

#ifdef __cplusplus
}
#endif
#endif
