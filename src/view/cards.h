/* The cards that a mod has offered to each viewer, such as the runes between two waves. */
#ifndef CARDS_H
#define CARDS_H

#include "stage.h"

enum {
    CARDS_DELAY_TICKS = 50 /* at the start of an interval, so that the last blow is seen */
};

/* `cursors` has the card that each viewer is pointing at. Those of a viewer who can't choose yet
 * are faded. */
void cards_paint(const struct stage *stage, const int cursors[MAX_SEATS],
                 const bool can_choose[MAX_SEATS]);

/* Where one of a viewer's cards is. It is empty if they have none on show. */
struct rect cards_area(const struct stage *stage, int viewer, int card);

bool cards_are_on_show(const struct stage *stage, int viewer);

/* Whether they are so small that only the one that is lit can be read. */
bool cards_are_tiles(const struct stage *stage, int viewer);

#endif
