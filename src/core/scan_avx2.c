/* scan_portable, eight boxes at a time. This is the only file with vector instructions in it, and
 * they are used only if the processor says that it has them. */
#include "scan.h"

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))

/* For each set of four yes-or-no bits, the places of the yeses. */
static const int32_t PLACES[16][4] = {
    {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
    {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
};

/* Writes four pairs, with the hits packed to the front, and steps past only the hits. */
AVX2 static pair *keep_hits(pair *out, __m256i probe, const uint32_t *slots, unsigned hits) {
    const __m128 packed = _mm_permutevar_ps(_mm_castsi128_ps(_mm_loadu_si128((const void *)slots)),
                                            _mm_loadu_si128((const void *)PLACES[hits]));
    _mm256_storeu_si256((void *)out,
                        _mm256_or_si256(probe, _mm256_cvtepu32_epi64(_mm_castps_si128(packed))));
    return out + __builtin_popcount(hits);
}

AVX2 static pair *scan_avx2(struct box_columns probes, struct box_columns targets,
                            const struct run *runs, size_t run_count, pair *out) {
    for (size_t r = 0; r < run_count; r++) {
        const struct run run = runs[r];
        const __m256 left = _mm256_set1_ps(probes.left[run.probe]);
        const __m256 top = _mm256_set1_ps(probes.top[run.probe]);
        const __m256 right = _mm256_set1_ps(probes.right[run.probe]);
        const __m256 bottom = _mm256_set1_ps(probes.bottom[run.probe]);
        const __m256i probe = _mm256_set1_epi64x((int64_t)pair_of(probes.slot[run.probe], 0));

        size_t i = run.from;
        do {
            const __m256 across =
                _mm256_and_ps(_mm256_cmp_ps(left, _mm256_loadu_ps(&targets.right[i]), _CMP_LT_OQ),
                              _mm256_cmp_ps(right, _mm256_loadu_ps(&targets.left[i]), _CMP_GT_OQ));
            const __m256 down =
                _mm256_and_ps(_mm256_cmp_ps(top, _mm256_loadu_ps(&targets.bottom[i]), _CMP_LT_OQ),
                              _mm256_cmp_ps(bottom, _mm256_loadu_ps(&targets.top[i]), _CMP_GT_OQ));
            const size_t wanted = run.to - i < 8 ? run.to - i : 8;
            const unsigned hits =
                (unsigned)_mm256_movemask_ps(_mm256_and_ps(across, down)) & ((1U << wanted) - 1);
            out = keep_hits(out, probe, &targets.slot[i], hits & 15);
            out = keep_hits(out, probe, &targets.slot[i + 4], hits >> 4);
            i += 8;
        } while (i < run.to);
    }
    return out;
}

scan_fn *scan_vectorised(void) {
    return __builtin_cpu_supports("avx2") ? scan_avx2 : NULL;
}

#else

scan_fn *scan_vectorised(void) {
    return NULL;
}

#endif
