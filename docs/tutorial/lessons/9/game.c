/* Sets the room out, and says what happens in a tick. */
#include "game.h"

#include <string.h>

static const struct vec BARRELS[] = {{96, 76},   {66, 96},   {304, 76}, {334, 96},
                                     {104, 176}, {296, 176}, {268, 196}};

void game_start(struct game *game) {
    memset(game, 0, sizeof *game);
    rules_start(game);
    deaths_start(game);
    sprites_start(&game->sprites, &game->world);
    game->wizard = world_spawn(&game->world, &WIZARD, vec(200, 128));
    world_spawn(&game->world, &PLATE, vec(200, 168));
    world_spawn(&game->world, &PLATE, vec(104, 182));
    for (size_t i = 0; i < sizeof BARRELS / sizeof BARRELS[0]; i++) {
        world_spawn(&game->world, &BARREL, BARRELS[i]);
    }
    wisps_start(game, 200);
    world_spawn(&game->world, &FIRE, vec(110, 128));
    world_spawn(&game->world, &DUMMY, vec(302, 128));
    world_spawn(&game->world, &DUMMY, vec(278, 128));
    world_spawn(&game->world, &DUMMY, vec(180, 106));
}

void game_tick(struct game *game, struct command command) {
    if (command.restart) {
        game_start(game);
    }
    game->tick++;
    game->command = command;
    sprites_tick(&game->sprites);
    if (game->wizard) {
        wizard_obey(game);
        skulls_tick(game);
    }
    wisps_tick(game);
    game_step(game);
    rules_tick(game);
}
