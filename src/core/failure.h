/* How a public function says why it failed. */
#ifndef FAILURE_H
#define FAILURE_H

#include <rocketmancer/world.h>

#include "printf_like.h"

/* Sets rkt_error and counts a refusal. Always false, so that one can `return world_fail(...)`. */
bool world_fail(rkt_world *world, const char *format, ...) PRINTF_LIKE(2, 3);

/* Has `fn` told of each failure as it happens. A world has one such listener. */
void world_on_failure(rkt_world *world, rkt_tick_fn *fn, void *user);

#endif
