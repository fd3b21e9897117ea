/* Sets the room out, and says what happens in a tick. */
#include "game.h"

#include <string.h>

void game_start(struct game *game) {
    memset(game, 0, sizeof *game);
    game->wizard = world_spawn(&game->world, &WIZARD, vec(120, 128));
    world_spawn(&game->world, &DUMMY, vec(250, 128));
    world_spawn(&game->world, &DUMMY, vec(310, 128));
}

void game_tick(struct game *game, struct command command) {
    if (command.restart) {
        game_start(game);
    }
    game->tick++;
    game->command = command;
    wizard_obey(game);
    game_step(game);
}
