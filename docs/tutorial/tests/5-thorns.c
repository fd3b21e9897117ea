/* Walking into a dummy hurts, by as much as the user data says. */
#include "check.h"

int main(void) {
    game_start(&game);
    game.wizard->box.centre.x = 250;
    play(30, WAIT);
    CHECK_EQUAL(game.wizard->health, 30);
    return 0;
}
