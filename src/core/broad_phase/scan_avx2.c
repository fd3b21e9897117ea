/* scan_portable, eight boxes at a time. */
#include <string.h>

#include "avx2.h"
#include "scan.h"

#ifdef HAS_AVX2

/* For each set of eight yes-or-no bits, the places of the yeses: a list with four bits to an item,
 * and the first item lowest. The compiler works the table out. */
#define PUSH(list, bits, n) (((list) << 4 * ((bits) >> (n)&1)) + (n) * ((bits) >> (n)&1U))
#define PUSH_4(list, bits, n) \
    PUSH(PUSH(PUSH(PUSH(list, bits, (n) + 3), bits, (n) + 2), bits, (n) + 1), bits, n)
#define ROW_1(bits) PUSH_4(PUSH_4(0U, bits, 4), bits, 0)
#define ROW_4(bits) ROW_1(bits), ROW_1((bits) + 1), ROW_1((bits) + 2), ROW_1((bits) + 3)
#define ROW_16(bits) ROW_4(bits), ROW_4((bits) + 4), ROW_4((bits) + 8), ROW_4((bits) + 12)
#define ROW_64(bits) ROW_16(bits), ROW_16((bits) + 16), ROW_16((bits) + 32), ROW_16((bits) + 48)
static const uint32_t PLACES[256] = {ROW_64(0U), ROW_64(64U), ROW_64(128U), ROW_64(192U)};

/* Writes eight pairs, with the hits packed to the front, and steps past only the hits. Unpacking
 * will swap the middle two couples, so they are swapped beforehand. */
AVX2 static inline pair *keep_hits(pair *out, __m256i probe, const uint32_t *slots, unsigned hits,
                                   enum pair_order order) {
    const __m256i places = _mm256_srlv_epi32(_mm256_set1_epi32((int)PLACES[hits]),
                                             _mm256_setr_epi32(0, 4, 16, 20, 8, 12, 24, 28));
    const __m256i hit =
        _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const void *)slots), places);
    __m256i first = order == PROBE_FIRST ? probe : hit;
    __m256i second = order == PROBE_FIRST ? hit : probe;
    if (order == LOWER_FIRST) {
        first = _mm256_min_epu32(probe, hit);
        second = _mm256_max_epu32(probe, hit);
    }
    _mm256_storeu_si256((void *)out, _mm256_unpacklo_epi32(second, first));
    _mm256_storeu_si256((void *)(out + 4), _mm256_unpackhi_epi32(second, first));
    return out + __builtin_popcountll(hits);
}

/* An overlap is four comparisons, two each way. With the far edges negated they all go one way:
 * (left, top, -right, -bottom) of one box is less than (right, bottom, -left, -top) of the other.
 */
AVX2 static inline __m256 negate_last_two(__m256 edges) {
    return _mm256_xor_ps(edges, _mm256_setr_ps(0, 0, -0.0F, -0.0F, 0, 0, -0.0F, -0.0F));
}

AVX2 static inline __m256 four_times(rkt_vec corner) {
    double both = 0;
    memcpy(&both, &corner, sizeof both);
    return _mm256_castpd_ps(_mm256_set1_pd(both));
}

AVX2 static inline __m256i compare_two(const rkt_box *boxes, __m256 probe) {
    return _mm256_castps_si256(
        _mm256_cmp_ps(negate_last_two(_mm256_loadu_ps((const void *)boxes)), probe, _CMP_LT_OQ));
}

/* A bit for each of eight boxes. Packing shrinks each answer to a byte, and jumbles their order. */
AVX2 static inline unsigned overlaps_of_eight(const rkt_box *boxes, __m256 probe) {
    const __m256i bytes = _mm256_packs_epi16(
        _mm256_packs_epi32(compare_two(boxes, probe), compare_two(boxes + 2, probe)),
        _mm256_packs_epi32(compare_two(boxes + 4, probe), compare_two(boxes + 6, probe)));
    const __m256i all_four = _mm256_cmpeq_epi32(bytes, _mm256_set1_epi32(-1));
    const __m256i in_order =
        _mm256_permutevar8x32_epi32(all_four, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(in_order));
}

AVX2 __attribute__((always_inline)) static inline pair *
scan_in_order(struct scan_job job, const struct run *run, const struct run *end, pair *out) {
    const struct box_list targets = job.targets;
    for (; run < end; run++) {
        const rkt_box *box = &job.probes.boxes[run->probe];
        const __m256 probe =
            negate_last_two(_mm256_blend_ps(four_times(box->max), four_times(box->min), 0xCC));
        const __m256i slot = _mm256_set1_epi32((int)job.probes.slots[run->probe]);
        size_t i = run->from;
        uint32_t left = run->to - run->from;
        for (; left > 8; left -= 8, i += 8) {
            const unsigned hits = overlaps_of_eight(&targets.boxes[i], probe);
            out = keep_hits(out, slot, &targets.slots[i], hits, job.order);
        }
        const unsigned hits = _bzhi_u32(overlaps_of_eight(&targets.boxes[i], probe), left);
        out = keep_hits(out, slot, &targets.slots[i], hits, job.order);
    }
    return out;
}

/* The loop is compiled once for each order, so that it never has to ask which it is. */
AVX2 static pair *scan_avx2(const struct scan_job *job, const struct run *runs, size_t run_count,
                            pair *out) {
    const struct run *end = runs + run_count;
    if (job->order == PROBE_FIRST) {
        return scan_in_order((struct scan_job){job->probes, job->targets, PROBE_FIRST}, runs, end,
                             out);
    }
    if (job->order == TARGET_FIRST) {
        return scan_in_order((struct scan_job){job->probes, job->targets, TARGET_FIRST}, runs, end,
                             out);
    }
    return scan_in_order((struct scan_job){job->probes, job->targets, LOWER_FIRST}, runs, end, out);
}

scan_fn *scan_vectorised(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? scan_avx2 : NULL;
}

#else

scan_fn *scan_vectorised(void) {
    return NULL;
}

#endif
