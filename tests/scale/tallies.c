#include "tallies.h"

#include "testing.h"
#include "world_state.h"

struct tally tally_of(const struct engine *engine, const char *scene, uint32_t bodies,
                      uint64_t seed, int ticks) {
    struct workload workload;
    const struct workload_def def = {.scene = scene_named(scene), .count = bodies, .seed = seed};
    assert_true(workload_create(&workload, &def));
    void *state = engine->create(&workload);
    assert_non_null(state);
    for (int tick = 0; tick < ticks; tick++) {
        workload_move(&workload);
        assert_true(engine->tick(state));
    }
    engine->destroy(state);
    workload_free(&workload);
    return workload.tally;
}

static scan_fn *counted_scan;
static size_t tests_so_far;

static pair *counting_scan(const struct scan_job *job, const struct run *runs, size_t run_count,
                           pair *out) {
    for (size_t i = 0; i < run_count; i++) {
        tests_so_far += runs[i].to - runs[i].from;
    }
    return counted_scan(job, runs, run_count, out);
}

void count_box_tests(rkt_world *world, scan_fn *scan) {
    world->broad_phase.scan = counting_scan;
    counted_scan = scan;
    tests_so_far = 0;
}

size_t box_tests(void) {
    return tests_so_far;
}
