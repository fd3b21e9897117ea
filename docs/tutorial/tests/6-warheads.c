/* A rocket leaves a blast when it dies. */
#include "check.h"

static void note(struct entity *blast, struct entity *dummy, void *user) {
    (void)blast;
    (void)user;
    dummy->health = 0;
}

int main(void) {
    game_start(&game);
    struct entity *dummy = put(&DUMMY, 370, 150);
    events_on(&game.events, "blast-dummy", note, NULL);
    shoot(50);
    CHECK_EQUAL(dummy->health, 0);
    return 0;
}
