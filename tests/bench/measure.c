#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double measure_milliseconds(void) {
    return milliseconds_on(CLOCK_MONOTONIC);
}

double measure_processor_milliseconds(void) {
#ifdef __EMSCRIPTEN__
    return measure_milliseconds(); /* a page has no other clock */
#else
    return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID);
#endif
}

double measure_peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

void measure_add_times(cJSON *result, double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    cJSON_AddNumberToObject(result, "median_ms", round(times[count / 2] * 1e6) / 1e6);
    cJSON_AddNumberToObject(result, "p99_ms", round(times[(count * 99 - 1) / 100] * 1e6) / 1e6);
}

void measure_print(cJSON *result) {
    char *text = cJSON_PrintUnformatted(result);
    puts(text ? text : "{}");
    cJSON_free(text);
    cJSON_Delete(result);
}
