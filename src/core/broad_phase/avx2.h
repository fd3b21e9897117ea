/* Vector instructions, which work on eight numbers at once. A function that is marked AVX2 may use
 * them, and must be called only if scan_vectorised says that the processor has them. */
#ifndef AVX2_H
#define AVX2_H

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define HAS_AVX2
#define AVX2 __attribute__((target("avx2,bmi2,popcnt")))
#else
#define AVX2
#endif

#endif
