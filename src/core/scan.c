#include "scan.h"

pair *scan_portable(struct box_columns probes, struct box_columns targets, const struct run *runs,
                    size_t run_count, pair *out) {
    for (size_t r = 0; r < run_count; r++) {
        const struct run run = runs[r];
        const float left = probes.left[run.probe];
        const float top = probes.top[run.probe];
        const float right = probes.right[run.probe];
        const float bottom = probes.bottom[run.probe];
        const uint32_t slot = probes.slot[run.probe];

        /* Whether two nearby boxes overlap is a coin toss, and a processor is slow to recover from
         * a wrong guess. So there is no `if`: we always write, and step on only after a hit. */
        for (uint32_t i = run.from; i < run.to; i++) {
            *out = pair_of(slot, targets.slot[i]);
            out += (left < targets.right[i]) & (targets.left[i] < right) &
                   (top < targets.bottom[i]) & (targets.top[i] < bottom);
        }
    }
    return out;
}
