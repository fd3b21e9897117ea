/* What a visitor's window would show of their own shots: a real sprite manager, with no canvas. */
#ifndef EYES_H
#define EYES_H

#include "hall.h"
#include "sprite_manager.h"

enum {
    MOST_SEEN = 256
};

struct eyes {
    struct visitor *visitor;
    struct art art; /* empty, unless the test loads it */
    struct sprite_manager manager;

    /* In the last tick. Those that are fading are only counted. */
    struct sprite shots[MOST_SEEN];
    int count, fading;

    int beams;
    struct cue last_beam;
    struct obituaries animations; /* the serial of each death that has been animated */
};

struct eyes *eyes_open(struct visitor *visitor);
void eyes_close(struct eyes *eyes);

/* That many ticks of the hall. Fails if any of the server's shots has two stand-ins. */
void eyes_watch(struct eyes *eyes, int ticks);

#endif
