/* Once a game has warmed up, neither a tick nor a frame allocates. */
#include <stdlib.h>

#include "crowd.h"
#include "engine.h"
#include "testing.h"

static size_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The first check shows that the counters are really in the way. */
static void start_counting(void) {
    assert_true(allocations > 0);
    allocations = 0;
}

TEST(a_steady_tick_of_a_standard_scene_allocates_nothing) {
    for (const struct bench_scene *scene = SCENES; scene < SCENES + STANDARD_SCENES; scene++) {
        struct workload workload;
        const struct workload_def def = {.scene = scene, .count = 1000, .seed = 1};
        assert_true(workload_create(&workload, &def));
        void *engine = ROCKETMANCER_ENGINE.create(&workload);
        for (int tick = 0; tick < 200; tick++) {
            if (tick == 50) {
                start_counting();
            }
            workload_move(&workload);
            assert_true(ROCKETMANCER_ENGINE.tick(engine));
        }
        assert_int_equal(allocations, 0);
        ROCKETMANCER_ENGINE.destroy(engine);
        workload_free(&workload);
    }
}

TEST(a_steady_frame_of_a_crowded_match_allocates_nothing) {
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    struct crowd crowd;
    struct problem problem;
    assert_true(crowd_open(&crowd, 200, 0, &problem));
    for (int frame = 0; frame < 700; frame++) {
        if (frame == 400) {
            start_counting();
        }
        crowd_frame(&crowd);
    }
    assert_int_equal(allocations, 0);
    crowd_close(&crowd);
}

TEST(sixteen_bots_play_match_after_match_without_allocating) {
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    struct crowd crowd;
    struct problem problem;
    assert_true(crowd_open(&crowd, 0, 0, &problem));
    for (int tick = 0; tick < 20000; tick++) {
        if (tick == 400) {
            start_counting();
        }
        session_step(&crowd.session);
        view_update(crowd.view, &(struct view_controls){.overlay = OVERLAY_PLAY});
    }
    assert_true(game_matches_finished(crowd.session.game) >= 2);
    assert_int_equal(allocations, 0);
    crowd_close(&crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_tick_of_a_standard_scene_allocates_nothing),
        cmocka_unit_test(a_steady_frame_of_a_crowded_match_allocates_nothing),
        cmocka_unit_test(sixteen_bots_play_match_after_match_without_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
