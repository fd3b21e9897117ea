/* A lance goes through one dummy, and shatters on the next. */
#include "check.h"

int main(void) {
    rules_start(&game);
    const struct entity *third = put(&DUMMY, 160, 128);
    const struct entity *second = put(&DUMMY, 140, 128);
    const struct entity *first = put(&DUMMY, 120, 128);
    put(&LANCE, 100, 128)->velocity = vec(60 * TICKS_PER_SECOND, 0);
    play(2, WAIT);
    CHECK_EQUAL(first->health, 75);
    CHECK_EQUAL(second->health, 75);
    CHECK_EQUAL(third->health, 100);
    return 0;
}
