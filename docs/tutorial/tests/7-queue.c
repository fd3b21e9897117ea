/* On-die callbacks wait for the end of the step, so a chain of deaths never nests. */
#include "check.h"

static void kill_next(const struct entity *corpse, void *next) {
    (void)corpse;
    const int before = living(&POTION);
    world_kill(next);
    CHECK_EQUAL(living(&POTION), before - 1);
}

int main(void) {
    struct entity *last = put(&POTION, 100, 128);
    for (int i = 1; i < 20; i++) {
        struct entity *next = put(&POTION, 100, 128);
        inject_on_die(next, kill_next, last);
        last = next;
    }
    world_kill(last);
    CHECK_EQUAL(living(&POTION), 19);
    game_step(&game);
    CHECK_EQUAL(living(&POTION), 0);
    return 0;
}
