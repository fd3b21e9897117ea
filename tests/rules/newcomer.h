/* A model of somebody's first match, to try the easiest bots against. It is a script, and no
 * evidence about real people: slow to react, with a shaky aim at where the enemy was a moment ago.
 * It never leads, dodges, dashes, swaps weapons or goes for a pickup. */
#ifndef NEWCOMER_H
#define NEWCOMER_H

#include "game_state.h"
#include "navigation.h"
#include "random.h"

struct newcomer {
    struct game *game;
    int player, rival;
    struct random_stream random;
    struct navigation navigation;
    struct path path;
    uint32_t seen_for; /* ticks for which the rival has been in sight */
    struct command command;
};

/* Takes charge of a player that is in the game already. */
void newcomer_open(struct newcomer *newcomer, struct game *game, int player, int rival);
void newcomer_close(struct newcomer *newcomer);

/* Gives the game the command for the coming tick. */
void newcomer_think(struct newcomer *newcomer);

#endif
