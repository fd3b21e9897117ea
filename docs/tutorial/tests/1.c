/* Ticks keep one speed at any frame rate, and frames do not. */
#include "check.h"

CLAIM("Ten seconds are 600 ticks at any frame rate") {
    HINT("Does ticks_due keep the fraction that is left over, in pacer->owed?");
    const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        struct pacer pacer = {.owed = 0.5}; /* well clear of any rounding */
        int ticks = 0;
        for (int frame = 0; frame < 10 * rates[i]; frame++) {
            ticks += ticks_due(&pacer, 1.0 / rates[i]);
        }
        EXPECT_THAT(ticks == 600, "at %d frames a second there were %d ticks", rates[i], ticks);
    }
}

CLAIM("A stall of five seconds is worth only 15 ticks") {
    HINT("Does ticks_due cut the seconds down to LONGEST_FRAME?");
    struct pacer pacer = {0};
    EXPECT("the number of ticks due", ticks_due(&pacer, 5), 15);
}

CLAIM("A second at 144 frames puts the upper rocket far ahead") {
    HINT("game_draw should move by_frame, and game_tick should move by_tick.");
    game_start(&game);
    for (int i = 0; i < 144; i++) {
        game_draw(&game);
    }
    for (int i = 0; i < 60; i++) {
        game_tick(&game);
    }
    kit_close();
    EXPECT("the upper rocket's flight", lroundf(game.by_frame), 288);
    EXPECT("the lower rocket's flight", lroundf(game.by_tick), 120);
    EXPECT("the count of ticks", game.tick, 60);
}
