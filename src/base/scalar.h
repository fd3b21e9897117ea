/* The smaller, the larger and the one between. Unlike fminf and fmaxf these make no promise about
 * NaN, and so each compiles to a single instruction. */
#ifndef SCALAR_H
#define SCALAR_H

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

/* Rounds down, where a plain cast would round toward zero. */
static inline int floor_int(float value) {
    const int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline int round_int(float value) {
    return floor_int(value + 0.5F);
}

#endif
