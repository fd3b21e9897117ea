/* The game loop: run the ticks that are due, draw, and go round again. */
#include "game.h"

int main(int argc, char **argv) {
    static struct game game; /* static, so it starts as zeros and can outgrow the stack */
    struct pacer pacer = {0};

    kit_open(argc, argv);
    game_start(&game);
    while (kit_next_frame()) {
        for (int due = ticks_due(&pacer, kit_frame_seconds()); due > 0; due--) {
            game_tick(&game, read_command());
        }
        game_draw(&game);
    }
    kit_close();
    return 0;
}
