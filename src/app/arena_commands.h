/* `arena check` and `arena render`: the tools for someone who is drawing a map. */
#ifndef ARENA_COMMANDS_H
#define ARENA_COMMANDS_H

#include "options.h"

enum exit_status arena_check_run(const struct options *options, struct problem *problem);
enum exit_status arena_render_run(const struct options *options, struct problem *problem);

#endif
