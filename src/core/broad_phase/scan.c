#include "scan.h"

pair *scan_portable(const struct scan_job *job, const struct run *runs, size_t run_count,
                    pair *out) {
    const struct box_list targets = job->targets;
    pair *first = out;
    for (size_t r = 0; r < run_count; r++) {
        const struct run run = runs[r];
        const rkt_box box = job->probes.boxes[run.probe];
        const uint32_t slot = job->probes.slots[run.probe];

        /* There is no `if`: we always write, and step on only after a hit. */
        for (uint32_t i = run.from; i < run.to; i++) {
            *out = pair_of(slot, targets.slots[i]);
            out += boxes_overlap(box, targets.boxes[i]);
        }
    }
    for (pair *each = first; job->order != PROBE_FIRST && each < out; each++) {
        const pair turned = pair_of(pair_b(*each), pair_a(*each));
        *each = job->order == TARGET_FIRST || turned < *each ? turned : *each;
    }
    return out;
}
