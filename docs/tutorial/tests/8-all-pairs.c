/* Without the grid, the first tick of the game takes half a million tests. */
#include "check.h"

int main(void) {
    game_start(&game);
    play(1, WAIT);
    CHECK_EQUAL(game.overlaps.box_tests, 508536);
    return 0;
}
