/* A rocket at half the speed hurts eleven times. */
#include "check.h"

int main(void) {
    game_start(&game);
    shoot(120);
    CHECK_EQUAL(game.world.entities[1].health, -10);
    CHECK_EQUAL(game.world.entities[2].health, -10);
    return 0;
}
