/* Writes all that happens as lines of JSON; docs/commands.md has the format. It is one more
 * listener, which uses the same callbacks as the view and which the rules know nothing of. */
#ifndef TRACE_H
#define TRACE_H

#include <stdio.h>

#include "problem.h"
#include "scene.h"

struct trace {
    struct scene *scene;
    const char *path;
    FILE *file; /* NULL when there is no trace */
};

/* Open it before any other listener, so that each event is written ahead of its consequences. */
bool trace_open(struct trace *trace, struct scene *scene, const char *path,
                struct problem *problem);

/* Writes out what is waiting in the buffer, for whoever follows the file while the match goes on.
 * Harmless on a zeroed trace. */
void trace_flush(const struct trace *trace);

/* False if any of it failed to be written. Harmless on a zeroed trace. */
bool trace_close(struct trace *trace, struct problem *problem);

#endif
