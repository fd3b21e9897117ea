/* If a step is all or nothing, the wizard sticks to a wall. */
#include "check.h"

int main(void) {
    game_start(&game);
    game.wizard.centre = vec(40, 38);
    play(60, (struct command){.move = vec_resize(vec(1, -1), 1)});
    CHECK_EQUAL(lroundf(game.wizard.centre.x - 40), 0);
    return 0;
}
