/* A race between a rocket that moves on every frame and one that moves on every tick. */
#include "game.h"

#define STEP 2.0F /* pixels */

void game_start(struct game *game) {
    *game = (struct game){0};
}

void game_tick(struct game *game) {
    game->tick++;
    game->by_tick += STEP;
}

static void draw_lane(float y, const char *label, float flown, int tick) {
    draw_text(vec(16, y - 26), GOLD, "%s: %.0f pixels", label, (double)flown);
    draw_sprite("rocket", tick / TICKS_PER_FRAME, vec(fmodf(flown, SCREEN_WIDTH), y));
}

void game_draw(struct game *game) {
    game->by_frame += STEP; /* the mistake: drawing should change nothing */

    draw_floor();
    draw_lane(90, "Moved on every frame", game->by_frame, game->tick);
    draw_lane(170, "Moved on every tick", game->by_tick, game->tick);
}
