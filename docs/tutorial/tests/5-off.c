/* An event can be switched off, and its name stays for searches to step over. */
#include "check.h"

int main(void) {
    game_start(&game);
    events_off(&game.events, "rocket-dummy");
    shoot(60);
    CHECK_EQUAL(game.hits, 0);
    CHECK(events_slot(&game.events, "rocket-dummy")->name[0]);
    return 0;
}
