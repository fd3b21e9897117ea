/* The numbers along the top of the screen: the head-up display. */
#include "game.h"

static void draw_events(const struct events *events) {
    float y = 36;
    for (int i = 0; i < EVENT_SLOTS; i++) {
        if (events->slots[i].name[0]) {
            draw_text(vec(44, y), WHITE, "%d %s", i, events->slots[i].name);
            y += 12;
        }
    }
    draw_text(vec(44, y), GREEN, "Comparisons %lld", events->comparisons);
}

void draw_hud(const struct game *game) {
    const int health = game->wizard ? game->wizard->health : 0;
    for (int i = 0; i * SKULL.damage < health; i++) {
        draw_sprite("icon-heart", 0, vec(24 + 13 * (float)i, 8));
    }
    draw_text(vec(100, 2), GOLD, "Hits %d", game->hits);
    draw_text(vec(330, 2), GOLD, "Score %d", game->score);
    draw_events(&game->events);
}
