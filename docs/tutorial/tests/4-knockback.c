/* A hit pushes a dummy back, once. */
#include "check.h"

int main(void) {
    game_start(&game);
    shoot(90);
    CHECK_EQUAL(lroundf(game.world.entities[1].box.centre.x), 253);
    CHECK_EQUAL(game.hits, 2);
    return 0;
}
