/* What the monkey does: keys, the mouse, fingers, text, the window and pads, all at random. */
#ifndef ANTICS_H
#define ANTICS_H

#include "program.h"
#include "random.h"

enum {
    MONKEY_PADS = MAX_SEATS + 1 /* one more than can sit down */
};

struct monkey {
    struct random_stream random;
    struct program *program;
    SDL_Joystick *pads[MONKEY_PADS]; /* NULL while unplugged */
    long antics;
};

/* Does one thing, which the program will notice in its next frame. */
void antics_play(struct monkey *monkey);

#endif
