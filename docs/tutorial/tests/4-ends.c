/* Every contact that begins also ends, once. */
#include "check.h"

int main(void) {
    game_start(&game);
    int begun = 0;
    for (int tick = 0; tick < 90; tick++) {
        play(1, tick == 0 ? FIRE_RIGHT : WAIT);
        begun += game.contacts.begun.count;
    }
    CHECK_EQUAL(begun, 3); /* the wizard who fired it, and two dummies */
    CHECK_EQUAL(game.ends, 3);
    return 0;
}
