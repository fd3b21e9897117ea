/* The people at a match screen, and their players. A game that is running here gives one a player
 * at once, and a server a round trip later. match_screen.h has what the menus may ask for them. */
#ifndef MATCH_PEOPLE_H
#define MATCH_PEOPLE_H

#include "match_screen.h"

/* Tells the view which players they are. Those numbers shift whenever somebody leaves. */
void people_find(struct match_screen *screen);

/* In a game that is running here: the next seat gets that player. */
void people_seat(struct match_screen *screen, int player);

/* For a guest, once it has come in. */
void people_arrive(struct match_screen *screen);

/* For a guest, after each time that its client has listened. */
void people_follow_client(struct match_screen *screen);

#endif
