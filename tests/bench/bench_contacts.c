#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "benchmarks.h"
#include "measure.h"

static void report(const struct workload *workload, double *times, size_t ticks, double bytes,
                   uint64_t contacts) {
    char checksum[17];
    snprintf(checksum, sizeof checksum, "%016" PRIx64, workload->tally.checksum);
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "begins", (double)workload->tally.begins);
    cJSON_AddNumberToObject(result, "ends", (double)workload->tally.ends);
    cJSON_AddStringToObject(result, "checksum", checksum);
    measure_add_times(result, times, ticks);
    cJSON_AddNumberToObject(result, "bytes_per_body", round(bytes / workload->count));
    cJSON_AddNumberToObject(result, "mean_contacts", round((double)contacts / (double)ticks));
    measure_print(result);
}

static bool run(const struct bench_settings *settings, struct workload *workload, double *times) {
    const double bytes_before = measure_peak_bytes();
    void *state = settings->engine->create(workload);
    if (!state) {
        return false;
    }
    bool complete = true;
    uint64_t contacts = 0; /* those open at the end of a tick, over all the ticks */
    for (size_t tick = 0; complete && tick < settings->ticks; tick++) {
        const double start = measure_processor_milliseconds();
        workload_move(workload);
        complete = settings->engine->tick(state);
        times[tick] = measure_processor_milliseconds() - start;
        contacts += workload->tally.begins - workload->tally.ends;
    }
    if (complete) {
        report(workload, times, settings->ticks, measure_peak_bytes() - bytes_before, contacts);
    }
    settings->engine->destroy(state);
    return complete;
}

static bool has_sweeps(const struct workload *workload) {
    for (uint32_t i = 0; i < workload->count; i++) {
        if (workload->bodies[i].swept) {
            return true;
        }
    }
    return false;
}

bool bench_contacts(const struct bench_settings *settings, struct problem *problem) {
    struct workload workload;
    double *times = calloc(settings->ticks, sizeof *times);
    const struct workload_def def = {settings->scene, (uint32_t)settings->bodies, settings->seed,
                                     (uint32_t)settings->length};
    problem_set(problem, "the scene needs more space, memory or contacts than there is");
    bool done = workload_create(&workload, &def) && times;
    if (done && has_sweeps(&workload) && !settings->engine->sweeps) {
        done = problem_set(problem, "this scene has swept bodies, and %s can't sweep",
                           settings->engine->name);
    }
    done = done && run(settings, &workload, times);
    workload_free(&workload);
    free(times);
    return done;
}

bool bench_scenes(const struct bench_settings *settings, struct problem *problem) {
    (void)settings;
    (void)problem;
    cJSON *result = cJSON_CreateObject();
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        cJSON *scene = cJSON_AddObjectToObject(result, SCENES[i].name);
        cJSON_AddStringToObject(scene, "about", SCENES[i].about);
        if (SCENES[i].plain) {
            cJSON_AddStringToObject(scene, "plain", SCENES[i].plain);
        }
    }
    measure_print(result);
    return true;
}
