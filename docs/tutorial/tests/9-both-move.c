/* A skull is hit if it is on the path as the lance goes by, wherever it ends up. */
#include "check.h"

static int skulls_left(float skull_y) {
    memset(&game, 0, sizeof game);
    rules_start(&game);
    put(&SKULL, 80, skull_y)->velocity = vec(0, 60 * TICKS_PER_SECOND);
    put(&LANCE, 50, 128)->velocity = vec(60 * TICKS_PER_SECOND, 0);
    game_step(&game);
    return living(&SKULL);
}

int main(void) {
    CHECK_EQUAL(skulls_left(98), 0); /* it crosses the path half way through the tick */
    CHECK_EQUAL(skulls_left(68), 1); /* it gets there when the lance has gone */
    return 0;
}
