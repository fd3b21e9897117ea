/* Pictures and sounds are most of the wait for a match, and have nothing to do with each other. So
 * a second thread decodes the pictures while the first gets on with the sounds. */
#ifndef LOADING_H
#define LOADING_H

#include <SDL.h>

#include "art.h"
#include "tiles.h"

struct loading {
    struct art *art;
    struct tiles *tiles;
    struct scene *scene; /* meanwhile, nobody may add art or names to it */
    const char *assets;

    SDL_Thread *thread;
    bool loaded;
    struct problem problem;
};

/* Fill in the first four fields. It must stay where it is until it has been finished. */
void loading_begin(struct loading *loading);
bool loading_finish(struct loading *loading, struct problem *problem);

#endif
