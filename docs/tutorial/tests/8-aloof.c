/* Wisps are not tested against wisps, and rockets still pop them. */
#include "check.h"

int main(void) {
    wisps_start(&game, 1000);
    game_step(&game);
    CHECK_EQUAL(game.overlaps.box_tests, 0);
    CHECK_EQUAL(game.overlaps.count, 0);
    const struct vec at = game.world.entities[0].box.centre;
    put(&ROCKET, at.x, at.y);
    game_step(&game);
    CHECK(!game.world.entities[0].alive);
    return 0;
}
