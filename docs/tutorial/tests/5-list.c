/* A list works, but every search starts from the top. */
#include "check.h"

int main(void) {
    game_start(&game);
    shoot(60);
    CHECK_EQUAL(game.hits, 2);
    CHECK_EQUAL(cost_of_forty_names(), 820);
    return 0;
}
