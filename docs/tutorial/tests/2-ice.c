/* On ice the wizard glides on after the key is let go, and then stops. */
#include "check.h"

int main(void) {
    game_start(&game);
    play(30, (struct command){.move = {1, 0}});
    const float let_go = game.wizard.centre.x;
    play(200, WAIT);
    CHECK(game.wizard.centre.x > let_go + 20);
    CHECK(vec_length(game.velocity) < 0.1F);
    return 0;
}
