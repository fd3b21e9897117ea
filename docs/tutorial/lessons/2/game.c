/* A wizard in a room. */
#include "game.h"

#define WALK_SPEED 90.0F /* pixels a second */

void game_start(struct game *game) {
    *game = (struct game){.wizard = {.centre = {200, 128}, .half = {6, 6}}};
}

void game_tick(struct game *game, struct command command) {
    game->tick++;
    game->command = command;
    arena_move(&game->wizard, vec_scale(command.move, WALK_SPEED * TICK_SECONDS));
}

void game_draw(const struct game *game) {
    arena_draw();
    draw_wizard(game->wizard.centre, game->command, game->tick);
}
