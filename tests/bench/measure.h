/* Clocks, memory, and the line of JSON that every benchmark ends with. */
#ifndef MEASURE_H
#define MEASURE_H

#include <cJSON.h>
#include <stddef.h>

double measure_milliseconds(void);

/* For work that never waits, this is its whole time, less whatever other programs took meanwhile.
 * By the clock, a busy machine would interrupt every long tick, but few of the short ones. */
double measure_processor_milliseconds(void);

/* The most memory that this process has held at one time. */
double measure_peak_bytes(void);

/* Adds median_ms and p99_ms, sorting the times to find them. */
void measure_add_times(cJSON *result, double *times, size_t count);

/* Prints the result and frees it. */
void measure_print(cJSON *result);

#endif
