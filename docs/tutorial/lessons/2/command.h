/* What the player wants in one tick. The rules see this, and never the keyboard. */
#ifndef COMMAND_H
#define COMMAND_H

#include "kit.h"

struct command {
    struct vec move; /* one pixel long, or zero */
    struct vec aim;  /* a place on the screen */
    bool fire;
    bool restart;
};

struct command read_command(void);

#endif
