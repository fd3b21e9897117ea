/* Reading the summary and the trace, as an outside program would. */
#ifndef REPORTS_H
#define REPORTS_H

#include <cJSON.h>

#include "process.h"

#define TRACE "trace.jsonl"

/* The last line of the output. The caller deletes it. */
cJSON *summary_of(struct outcome outcome);

/* An array of the lines of TRACE that are complete so far. The caller deletes it. */
cJSON *read_trace(void);

/* These fail the test unless the key is there, with a value of that type. An id may be null, which
 * gives zero. */
const char *text_in(const cJSON *object, const char *key);
double number_in(const cJSON *object, const char *key);
int whole_in(const cJSON *object, const char *key);
int id_in(const cJSON *object, const char *key);
bool truth_in(const cJSON *object, const char *key);

/* Whether the key is there, with that text. */
bool has(const cJSON *object, const char *key, const char *text);

int count_with(const cJSON *array, const char *key, const char *text);

#endif
