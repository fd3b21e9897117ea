/* The cards from which each viewer chooses a rune, between rounds or waves. */
#ifndef OFFERS_H
#define OFFERS_H

#include "stage.h"

enum {
    OFFERS_DELAY_TICKS = 50 /* so that the last blow is seen, and a held trigger chooses nothing */
};

/* `cursors` has the card that each viewer is pointing at. */
void offers_paint(const struct stage *stage, const int cursors[MAX_SEATS]);

/* Where one of a viewer's cards is. It is empty if they have none on show. */
struct rect offers_card_area(const struct stage *stage, int viewer, int card);

#endif
