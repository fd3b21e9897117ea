/* At half speed, a second is 30 ticks. */
#include "check.h"

int main(void) {
    struct pacer pacer = {0};
    int ticks = 0;
    for (int frame = 0; frame < 64; frame++) {
        ticks += ticks_due(&pacer, 1.0 / 64);
    }
    CHECK_EQUAL(ticks, 30);
    game_start(&game);
    while (ticks-- > 0) {
        game_tick(&game);
    }
    CHECK_EQUAL(lroundf(game.by_tick), 60);
    return 0;
}
