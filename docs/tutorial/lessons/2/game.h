/* Everything that the game remembers, and the things that it does. */
#ifndef GAME_H
#define GAME_H

#include "arena.h"
#include "command.h"
#include "pacer.h"

struct game {
    int tick;
    struct command command; /* the latest */
    struct box wizard;
};

void game_start(struct game *game);
void game_tick(struct game *game, struct command command);
void game_draw(const struct game *game);
void draw_wizard(struct vec at, struct command command, int tick);

#endif
