/* A vector is two numbers: a place, or a step from one place to another. x runs to the right and y
 * runs down, in pixels. Angles are in radians, clockwise from pointing right. */
#ifndef VEC_H
#define VEC_H

#include <math.h>

struct vec {
    float x, y;
};

static inline struct vec vec(float x, float y) {
    return (struct vec){x, y};
}

static inline struct vec vec_add(struct vec a, struct vec b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b) {
    return vec(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec v, float factor) {
    return vec(v.x * factor, v.y * factor);
}

static inline float vec_length(struct vec v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

/* The same direction with another length. Zero has no direction, so it stays zero. */
static inline struct vec vec_resize(struct vec v, float length) {
    const float old = vec_length(v);
    return old > 0 ? vec_scale(v, length / old) : v;
}

static inline float vec_angle(struct vec v) {
    return atan2f(v.y, v.x);
}

static inline struct vec vec_polar(float angle, float length) {
    return vec(cosf(angle) * length, sinf(angle) * length);
}

#endif
