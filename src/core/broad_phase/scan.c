#include "scan.h"

pair *scan_portable(struct box_list probes, struct box_list targets, const struct run *runs,
                    size_t run_count, pair *out) {
    for (size_t r = 0; r < run_count; r++) {
        const struct run run = runs[r];
        const rkt_box box = probes.boxes[run.probe];
        const uint32_t slot = probes.tags[run.probe].slot;

        /* Whether two nearby boxes overlap is a coin toss, and a processor is slow to recover from
         * a wrong guess. So there is no `if`: we always write, and step on only after a hit. */
        for (uint32_t i = run.from; i < run.to; i++) {
            const rkt_box other = targets.boxes[i];
            *out = pair_of(slot, targets.tags[i].slot);
            out += (box.min.x < other.max.x) & (other.min.x < box.max.x) &
                   (box.min.y < other.max.y) & (other.min.y < box.max.y);
        }
    }
    return out;
}
