/* The potion switches bites off, and the name that overflowed their slot can still be found. */
#include "check.h"

int main(void) {
    game_start(&game);
    play(40, (struct command){.move = {0, 1}});
    put(&SKULL, game.wizard->box.centre.x, game.wizard->box.centre.y);
    play(5, WAIT);
    CHECK_EQUAL(game.wizard->health, 50);
    CHECK(events_slot(&game.events, "wizard-potion")->fn);

    game_start(&game);
    events_off(&game.events, "rocket-dummy");
    shoot(60);
    CHECK_EQUAL(game.hits, 0);
    return 0;
}
