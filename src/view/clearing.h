/* Makes the HUD clear for anything that matters, so that no enemy can fight beneath it.
 *
 * The view keeps the picture as it was before the HUD went on, and a list of where the action is. A
 * part of the HUD paints itself as usual, and then lets that picture show through it. How much goes
 * by how near the action has come, so it fades smoothly without remembering anything. */
#ifndef CLEARING_H
#define CLEARING_H

#include "stage.h"

/* How far a part of the HUD can fade, out of 256. */
enum {
    CLEARS_A_LITTLE = 88, /* it is still easy to read */
    CLEARS_MOSTLY = 185,
    CLEARS_WHOLLY = 256
};

struct clearing {
    struct image bare;          /* as big as the canvas */
    ARRAY(struct point) action; /* on the canvas: the viewers, their enemies, and what will hurt */
    bool has_danger;            /* there is more to that than the viewers */
};

/* Call after painting something of the HUD in that area. */
void clearing_apply(const struct stage *stage, struct rect area, uint32_t most);

#endif
