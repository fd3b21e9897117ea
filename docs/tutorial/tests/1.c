/* Ticks keep one speed at any frame rate, and frames do not. */
#include "check.h"

static void ten_seconds_are_600_ticks_at_any_frame_rate(void) {
    const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        struct pacer pacer = {.owed = 0.5}; /* well clear of any rounding */
        int ticks = 0;
        for (int frame = 0; frame < 10 * rates[i]; frame++) {
            ticks += ticks_due(&pacer, 1.0 / rates[i]);
        }
        CHECK_EQUAL(ticks, 600);
    }
}

static void a_stall_is_forgiven(void) {
    struct pacer pacer = {0};
    CHECK_EQUAL(ticks_due(&pacer, 5), 15);
}

static void a_second_at_144_frames_puts_one_rocket_far_ahead(void) {
    game_start(&game);
    for (int i = 0; i < 144; i++) {
        game_draw(&game);
    }
    for (int i = 0; i < 60; i++) {
        game_tick(&game);
    }
    CHECK_EQUAL(lroundf(game.by_frame), 288);
    CHECK_EQUAL(lroundf(game.by_tick), 120);
    kit_close();
}

int main(void) {
    ten_seconds_are_600_ticks_at_any_frame_rate();
    a_stall_is_forgiven();
    a_second_at_144_frames_puts_one_rocket_far_ahead();
    return 0;
}
