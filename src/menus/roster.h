/* Who is in a lobby: a card for each player, as big as their number leaves room for. */
#ifndef ROSTER_H
#define ROSTER_H

#include "stage.h"

/* `frame` counts the frames of the menu, by which the wizards breathe. */
void roster_paint(const struct stage *stage, struct rect area, uint32_t frame);

#endif
