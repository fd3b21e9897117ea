/* Slow work that can't be interrupted, such as looking up a name or hashing a password. A thread
 * does it, so that the window never waits, and can be left to finish by itself. This is the only
 * part of the network code that knows of threads. */
#ifndef BACKGROUND_H
#define BACKGROUND_H

#include <stddef.h>

struct background_job;

/* It finds its input in `data`, leaves its result there, and must touch nothing else. */
typedef void background_fn(void *data);

/* The job works on its own copy of the data. NULL if memory runs out. */
struct background_job *background_start(background_fn *work, const void *data, size_t size);

/* The job's data once the work is done, and NULL until then. */
const void *background_result(struct background_job *job);

/* Whether it is done or not. NULL is harmless. */
void background_release(struct background_job *job);

#endif
