/* A list works, but every search starts from the top. */
#include "check.h"

int main(void) {
    game_start(&game);
    CHECK_EQUAL(game.events.comparisons, 6);
    shoot(1);
    CHECK_EQUAL(game.events.comparisons, 6 + 8);
    play(60, WAIT);
    CHECK_EQUAL(game.hits, 2);
    CHECK_EQUAL(cost_of_forty_names(), 820);
    return 0;
}
