/* Everything that the game remembers, and the things that it does. */
#ifndef GAME_H
#define GAME_H

#include "kit.h"
#include "pacer.h"

struct game {
    int tick;
    float by_frame; /* how far each rocket has flown, in pixels */
    float by_tick;
};

void game_start(struct game *game);
void game_tick(struct game *game);
void game_draw(struct game *game);

#endif
