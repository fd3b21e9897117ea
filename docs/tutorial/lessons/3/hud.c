/* The numbers along the top of the screen: the head-up display. */
#include "game.h"

void draw_hud(const struct game *game) {
    draw_text(vec(20, 2), WHITE, "Rockets %d", game->fired);
    draw_text(vec(100, 2), GOLD, "Hits %d", game->hits);
}
