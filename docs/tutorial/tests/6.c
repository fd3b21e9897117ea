/* Deaths reach all who asked to hear of them, and the game can be lost and begun again. */
#include "check.h"

static void expect_one_animation(const char *sprite) {
    EXPECT("the number of animations started", game.sprites.started, 1);
    const char *played = game.sprites.animations[0].sprite;
    EXPECT_THAT(played && strcmp(played, sprite) == 0, "the animation wasn't \"%s\"", sprite);
}

CLAIM("A skull that is shot scores one point, and bursts where it died") {
    HINT("Does game_start call deaths_start and sprites_start? Does hurt kill at 0 health?");
    game_start(&game);
    put(&SKULL, 260, 128);
    shoot(20);
    EXPECT("the score", game.score, 1);
    expect_one_animation("skull-burst");
    const float x = game.sprites.animations[0].at.x;
    EXPECT_THAT(x > 240 && x < 260, "the burst was at x = %.0f, not near 250", (double)x);
}

CLAIM("A rocket that meets a wall explodes") {
    HINT("Does world_kill call the entity's callbacks? Has ROCKET a .death?");
    game_start(&game);
    shoot(50);
    expect_one_animation("small-explosion");
}

CLAIM("One barrel sets off the next, and their blasts die away") {
    HINT("Do the listeners start before the barrels are spawned? Is \"blast-barrel\" registered?");
    game_start(&game);
    EXPECT("the number of barrels at the start", living(&BARREL), 7);
    put(&ROCKET, 96, 76);
    play(10, WAIT);
    EXPECT("the number of barrels left", living(&BARREL), 5);
    HINT("Does game_tick call rules_tick?");
    EXPECT("the number of blasts left", living(&BLAST), 0);
}

CLAIM("A blast hurts the wizard once") {
    HINT("Is \"blast-wizard\" registered?");
    game_start(&game);
    put(&BLAST, 200, 128);
    play(10, WAIT);
    EXPECT("the wizard's health", game.wizard->health, 30);
}

CLAIM("The fourth point drops a barrel, and the fifteenth a potion") {
    HINT("Look at the end of reward, in deaths.c.");
    game_start(&game);
    for (int i = 0; i < 15; i++) {
        struct entity *skull = put(&SKULL, 100, 128);
        skull->health = 0;
        world_kill(skull);
    }
    EXPECT("the number of barrels dropped in 15 points", living(&BARREL) - 7, 3);
    EXPECT("the number of potions", living(&POTION), 1);
}

CLAIM("Standing still loses the game and earns nothing, and R begins again") {
    HINT("Is lose injected into the wizard? Does reward pass over a skull that still has health?");
    game_start(&game);
    play(900, WAIT);
    EXPECT_THAT(!game.wizard, "game->wizard wasn't NULL after 15 seconds");
    EXPECT("the score", game.score, 0);
    play(1, (struct command){.restart = true});
    EXPECT_THAT(game.wizard && game.wizard->health == 50, "R didn't bring a healthy wizard back");
}
