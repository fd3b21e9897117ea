/* Cells of 4 pixels suit a cloud of wisps, until one big thing joins it. */
#include "check.h"

int main(void) {
    wisps_start(&game, 1000);
    find_pairs_in_grid(&game.world, &game.overlaps);
    CHECK_EQUAL(game.overlaps.box_tests, 1129);
    put(&BLAST, 200, 128);
    find_pairs_in_grid(&game.world, &game.overlaps);
    CHECK_EQUAL(game.overlaps.box_tests, 174386);
    game_start(&game);
    play(1, WAIT);
    CHECK_EQUAL((game.overlaps.box_tests + 500) / 1000, 13);
    return 0;
}
