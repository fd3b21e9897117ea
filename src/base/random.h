/* Random numbers (the splitmix64 generator). A stream is one integer, so rules, bots and sparks
 * each keep their own, and drawing more sparks can never change who wins. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

struct random_stream {
    uint64_t state;
};

/* Scrambles a number so that every bit of it affects every bit of the result. */
static inline uint64_t random_mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

static inline uint64_t random_bits(struct random_stream *stream) {
    stream->state += 0x9E3779B97F4A7C15U;
    return random_mix(stream->state);
}

/* From `low` to `high`, both included. */
static inline int random_int(struct random_stream *stream, int low, int high) {
    return low + (int)(random_bits(stream) % (uint64_t)(high - low + 1));
}

/* From `low` up to `high`. A float holds 24 bits exactly, so that is how many we take. */
static inline float random_float(struct random_stream *stream, float low, float high) {
    return low + (high - low) * ((float)(random_bits(stream) >> 40) / (float)(1 << 24));
}

#endif
