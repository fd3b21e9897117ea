/* Seeking in a replay, to ticks all over it, each time as far as a painted picture. */
#include <stdlib.h>

#include "art_check.h"
#include "benchmarks.h"
#include "files.h"
#include "measure.h"
#include "random.h"
#include "replay.h"
#include "view.h"

enum {
    SEEKS = 1000
};

static bool run(struct replay *replay, struct view *view, uint64_t seed, struct problem *problem) {
    static const struct view_controls UNTOUCHED = {.overlay = OVERLAY_PLAY};
    struct random_stream random = {seed};
    double times[SEEKS];
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        const int tick = random_int(&random, (int)replay->first_tick, (int)replay->last_tick);
        const double start = measure_milliseconds();
        view_cut(view);
        if (!replay_seek(replay, (uint32_t)tick)) {
            return problem_set(problem, "%s: it is damaged at tick %d", replay->name, tick);
        }
        if (mirror_take_new_arena(replay->mirror) &&
            !(view_load_new_tiles(view, problem) && view_load_new_art(view, problem))) {
            return false;
        }
        view_update(view, &UNTOUCHED);
        view_paint(view, &UNTOUCHED, 1);
        times[i] = measure_milliseconds() - start;
        slowest = fmax(slowest, times[i]);
    }
    cJSON *result = cJSON_CreateObject();
    measure_add_times(result, times, SEEKS);
    cJSON_AddNumberToObject(result, "slowest_ms", slowest);
    measure_print(result);
    return true;
}

bool bench_seek(const struct bench_settings *settings, struct problem *problem) {
    char assets[PATH_BYTES];
    if (!files_find_assets(assets, problem)) {
        return false;
    }
    FILE *file = settings->replay ? fopen(settings->replay, "rb") : NULL;
    if (!file) {
        return problem_set(problem, "seek needs --replay, with a file that can be read");
    }
    struct art_budget budget = {.assets = assets};
    struct replay replay = {0};
    struct mixer silence = {0};
    struct view *view = replay_open(&replay, file, settings->replay, art_check_of(&budget), problem)
                            ? view_create(&replay.mirror->scene, &silence, assets, problem)
                            : NULL;
    const bool done = view && run(&replay, view, settings->seed, problem);
    view_destroy(view);
    replay_close(&replay);
    return done;
}
