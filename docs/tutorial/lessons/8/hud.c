/* The numbers along the top of the screen: the head-up display. */
#include "game.h"

void draw_hud(const struct game *game) {
    const int health = game->wizard ? game->wizard->health : 0;
    for (int i = 0; i * SKULL.damage < health; i++) {
        draw_sprite("icon-heart", 0, vec(24 + 13 * (float)i, 8));
    }
    draw_text(vec(330, 2), GOLD, "Score %d", game->score);
    draw_text(vec(150, 2), WHITE, "Box tests %d", game->overlaps.box_tests);
    if (!game->wizard) {
        draw_banner(100, RED, "The skulls have won");
        draw_banner(130, WHITE, "Press R");
    }
}
