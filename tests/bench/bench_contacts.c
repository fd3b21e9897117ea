#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "benchmarks.h"
#include "measure.h"

static void report(const struct workload *workload, double *times, size_t ticks, double bytes) {
    char checksum[17];
    snprintf(checksum, sizeof checksum, "%016" PRIx64, workload->tally.checksum);
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "begins", (double)workload->tally.begins);
    cJSON_AddNumberToObject(result, "ends", (double)workload->tally.ends);
    cJSON_AddStringToObject(result, "checksum", checksum);
    measure_add_times(result, times, ticks);
    cJSON_AddNumberToObject(result, "bytes_per_body", round(bytes / workload->count));
    measure_print(result);
}

static bool run(const struct bench_settings *settings, struct workload *workload, double *times) {
    const double bytes_before = measure_peak_bytes();
    void *state = settings->engine->create(workload);
    if (!state) {
        return false;
    }
    bool complete = true;
    for (size_t tick = 0; complete && tick < settings->ticks; tick++) {
        const double start = measure_milliseconds();
        workload_move(workload);
        complete = settings->engine->tick(state);
        times[tick] = measure_milliseconds() - start;
    }
    if (complete) {
        report(workload, times, settings->ticks, measure_peak_bytes() - bytes_before);
    }
    settings->engine->destroy(state);
    return complete;
}

bool bench_contacts(const struct bench_settings *settings, struct problem *problem) {
    struct workload workload;
    double *times = calloc(settings->ticks, sizeof *times);
    const bool done =
        workload_create(&workload, settings->scene, (uint32_t)settings->bodies, settings->seed) &&
        times && run(settings, &workload, times);
    workload_free(&workload);
    free(times);
    return done ||
           problem_set(problem, "the scene needs more memory or contacts than there is room for");
}
