/* A rocket that dies on its first hit hurts once, but never reaches the second dummy. */
#include "check.h"

int main(void) {
    game_start(&game);
    shoot(90);
    CHECK_EQUAL(game.world.entities[1].health, 90);
    CHECK_EQUAL(game.world.entities[2].health, 100);
    return 0;
}
