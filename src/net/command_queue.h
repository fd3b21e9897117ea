/* One guest's commands, each waiting for the tick that it is dated for. The server takes one a
 * tick, so sending more of them can't make a wizard any faster. */
#ifndef COMMAND_QUEUE_H
#define COMMAND_QUEUE_H

#include "protocol.h"

enum {
    COMMAND_SLOTS = 256
};

struct dated_command {
    uint32_t tick;
    struct command command;
};

/* It must start out zeroed. */
struct command_queue {
    struct dated_command slots[COMMAND_SLOTS];
    struct command standing; /* the last that was carried out */
    struct command belated;  /* the presses of any that came too late for their ticks */
    uint32_t newest_tick;
};

/* `now` is the last tick that has been run. */
void command_queue_put(struct command_queue *queue, const struct command_batch *batch,
                       uint32_t now);

struct command command_queue_take(struct command_queue *queue, uint32_t tick);

#endif
