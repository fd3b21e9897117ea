/* scan_portable, eight boxes at a time. This is the only file with vector instructions in it, and
 * they are used only if the processor says that it has them. */
#include "scan.h"

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi2,popcnt")))

/* For each set of four yes-or-no bits, the places of the yeses among four tags. A tag is two
 * 32-bit lanes, of which we want the first. */
#define TAGS(a, b, c, d) \
    { 2 * (a), 0, 2 * (b), 0, 2 * (c), 0, 2 * (d), 0 }
static const int32_t PLACES[16][8] = {
    TAGS(0, 0, 0, 0), TAGS(0, 0, 0, 0), TAGS(1, 0, 0, 0), TAGS(0, 1, 0, 0),
    TAGS(2, 0, 0, 0), TAGS(0, 2, 0, 0), TAGS(1, 2, 0, 0), TAGS(0, 1, 2, 0),
    TAGS(3, 0, 0, 0), TAGS(0, 3, 0, 0), TAGS(1, 3, 0, 0), TAGS(0, 1, 3, 0),
    TAGS(2, 3, 0, 0), TAGS(0, 2, 3, 0), TAGS(1, 2, 3, 0), TAGS(0, 1, 2, 3),
};

/* Writes four pairs, with the hits packed to the front, and steps past only the hits. */
AVX2 static pair *keep_hits(pair *out, __m256i probe_slot, const struct box_tag *tags,
                            unsigned hits) {
    const __m256i packed = _mm256_permutevar8x32_epi32(
        _mm256_loadu_si256((const void *)tags), _mm256_loadu_si256((const void *)PLACES[hits]));
    _mm256_storeu_si256((void *)out, _mm256_blend_epi32(packed, probe_slot, 0xAA));
    return out + __builtin_popcount(hits);
}

/* An overlap is four comparisons, two each way. With the far edges negated they all go one way:
 * (left, top, -right, -bottom) of one box is less than (right, bottom, -left, -top) of the other.
 */
AVX2 static __m256 negate_last_two(__m256 edges) {
    return _mm256_xor_ps(edges, _mm256_setr_ps(0, 0, -0.0F, -0.0F, 0, 0, -0.0F, -0.0F));
}

AVX2 static __m256i compare_two(const rkt_box *boxes, __m256 probe) {
    return _mm256_castps_si256(
        _mm256_cmp_ps(negate_last_two(_mm256_loadu_ps((const void *)boxes)), probe, _CMP_LT_OQ));
}

/* A bit for each of eight boxes. Packing shrinks each answer to a byte, and jumbles their order. */
AVX2 static unsigned overlaps_of_eight(const rkt_box *boxes, __m256 probe) {
    const __m256i bytes = _mm256_packs_epi16(
        _mm256_packs_epi32(compare_two(boxes, probe), compare_two(boxes + 2, probe)),
        _mm256_packs_epi32(compare_two(boxes + 4, probe), compare_two(boxes + 6, probe)));
    const __m256i all_four = _mm256_cmpeq_epi32(bytes, _mm256_set1_epi32(-1));
    const __m256i in_order =
        _mm256_permutevar8x32_epi32(all_four, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(in_order));
}

/* Eight targets, of which at least one was hit. */
struct block {
    uint32_t probe, first, hits;
};

AVX2 static pair *write_blocks(const struct block *blocks, size_t count,
                               const struct box_tag *probes, const struct box_tag *targets,
                               pair *out) {
    for (size_t i = 0; i < count; i++) {
        const struct block block = blocks[i];
        const __m256i probe = _mm256_set1_epi32((int)probes[block.probe].slot);
        out = keep_hits(out, probe, &targets[block.first], block.hits & 15);
        out = keep_hits(out, probe, &targets[block.first + 4], block.hits >> 4);
    }
    return out;
}

/* Most blocks have no hit, so those that do are noted first and written out afterwards. */
AVX2 static pair *scan_avx2(struct box_list probes, struct box_list targets, const struct run *runs,
                            size_t run_count, pair *out) {
    struct block blocks[256];
    size_t count = 0;
    for (size_t r = 0; r < run_count; r++) {
        const struct run run = runs[r];
        const __m256 twice = _mm256_broadcast_ps((const void *)&probes.boxes[run.probe]);
        const __m256 probe = negate_last_two(_mm256_permute_ps(twice, _MM_SHUFFLE(1, 0, 3, 2)));
        uint32_t i = run.from;
        do {
            const uint32_t wanted = run.to - i < 8 ? run.to - i : 8;
            const uint32_t hits = _bzhi_u32(overlaps_of_eight(&targets.boxes[i], probe), wanted);
            blocks[count] = (struct block){run.probe, i, hits};
            count += hits != 0;
            if (count == COUNT_OF(blocks)) {
                out = write_blocks(blocks, count, probes.tags, targets.tags, out);
                count = 0;
            }
            i += 8;
        } while (i < run.to);
    }
    return write_blocks(blocks, count, probes.tags, targets.tags, out);
}

scan_fn *scan_vectorised(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? scan_avx2 : NULL;
}

#else

scan_fn *scan_vectorised(void) {
    return NULL;
}

#endif
