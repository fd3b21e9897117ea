/* The time before a server's match: the arena is empty, no mod runs, and the players choose their
 * teams, wizards and colours. game.h has the calls that open it and bring it wishes. */
#ifndef LOBBY_H
#define LOBBY_H

#include "game.h"

/* In place of a tick of the world. */
void lobby_pass_tick(struct game *game);

#endif
