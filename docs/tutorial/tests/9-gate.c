/* No skull comes until the barrel on the plate has been shot. */
#include "check.h"

int main(void) {
    game_start(&game);
    play(60, WAIT);
    CHECK_EQUAL(game.skulls_sent, 0);
    play(1, (struct command){.aim = {104, 176}, .fire = true});
    play(5, WAIT);
    CHECK_EQUAL(game.skulls_sent, 1);
    return 0;
}
