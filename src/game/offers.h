/* The interval after a round or a wave, in which players each choose one of three runes. */
#ifndef OFFERS_H
#define OFFERS_H

#include <stdbool.h>

struct game;

/* Stops play, and makes an offer to every player but `left_out`, which may be NO_PLAYER. */
void offers_begin_interval(struct game *game, int left_out);

/* Hands out what was chosen in this tick. True once the interval has run its course. */
bool offers_settle(struct game *game);

#endif
