/* Holding fire doubles the speed. */
#include "check.h"

int main(void) {
    game_start(&game);
    play(30, (struct command){.move = {1, 0}, .fire = true});
    CHECK_EQUAL(lroundf(game.wizard.centre.x), 290);
    play(30, (struct command){.move = {-1, 0}});
    CHECK_EQUAL(lroundf(game.wizard.centre.x), 245);
    return 0;
}
