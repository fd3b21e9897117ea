/* Four pixels side by side, which the processor works on as one (SIMD).
 *
 * These are the vector types of gcc and clang: an operator applies to each of the four, and a
 * comparison gives all ones or all zeros for each. They compile to SSE2, NEON or WebAssembly's
 * vectors. Each function gives exactly what its namesake in colours.h gives for one pixel. */
#ifndef QUAD_H
#define QUAD_H

#include <stdint.h>
#include <string.h>

enum {
    QUAD = 4
};

typedef uint32_t quad __attribute__((vector_size(16)));

/* The same bits, as two channels of each pixel, with room to multiply them. */
typedef uint16_t quad_halves __attribute__((vector_size(16)));

static inline quad quad_of(uint32_t each) {
    return (quad){each, each, each, each};
}

static inline quad quad_load(const uint32_t *pixels) {
    quad four;
    memcpy(&four, pixels, sizeof four);
    return four;
}

static inline void quad_store(uint32_t *pixels, quad four) {
    memcpy(pixels, &four, sizeof four);
}

static inline quad quad_weight(quad colours) {
    return (colours >> 24) + (colours >> 31);
}

static inline quad quad_mix_two_channels(quad from, quad to, quad amounts) {
    const quad_halves difference = (quad_halves)to - (quad_halves)from;
    return (quad)(((quad_halves)from << 8) + difference * (quad_halves)(amounts | amounts << 16));
}

static inline quad quad_over(quad pixels, quad colours, quad amounts) {
    const quad red_blue = quad_mix_two_channels(pixels & 0xFF00FFU, colours & 0xFF00FFU, amounts);
    const quad alpha_green =
        quad_mix_two_channels(pixels >> 8 & 0xFF00FFU, (colours >> 8 & 0xFFU) | 0xFF0000U, amounts);
    return (red_blue >> 8 & 0xFF00FFU) | (alpha_green & 0xFF00FF00U);
}

static inline quad quad_mix(quad from, quad to, quad amounts) {
    return quad_over(from, to, amounts) | 0xFF000000U;
}

/* A quicker quad_over, for colours that are each either opaque or clear. */
static inline quad quad_cut_out(quad pixels, quad colours) {
    const quad is_opaque = -(colours >> 31);
    return (colours & is_opaque) | (pixels & ~is_opaque);
}

#endif
