#include "tallies.h"

#include "testing.h"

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
