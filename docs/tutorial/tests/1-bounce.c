/* The lower rocket turns back at each edge of the screen. */
#include "check.h"

int main(void) {
    game_start(&game);
    for (int i = 0; i < 250; i++) {
        game_tick(&game);
    }
    CHECK_EQUAL(lroundf(game.by_tick), 296);
    for (int i = 0; i < 160; i++) {
        game_tick(&game);
    }
    CHECK_EQUAL(lroundf(game.by_tick), 24);
    return 0;
}
