/* All six scenes come out right. */
#include "bites.h"
#include "check.h"

static void all_six_are_cured(void) {
    CHECK_EQUAL(bite_run(0), 1); /* one side only */
    CHECK_EQUAL(bite_run(1), 2); /* a reused slot */
    CHECK_EQUAL(bite_run(2), 1); /* killed in mid-loop */
    CHECK_EQUAL(bite_run(3), 1); /* dying twice */
    CHECK_EQUAL(bite_run(4), 2); /* a second listener */
    CHECK_EQUAL(bite_run(5), 1); /* tunnelling */
}

static void a_slot_is_not_reused_in_the_tick_of_a_death(void) {
    memset(&game, 0, sizeof game);
    struct entity *skull = put(&SKULL, 100, 128);
    world_kill(skull);
    CHECK(put(&SKULL, 100, 128) != skull);
    game_step(&game);
    CHECK(put(&SKULL, 100, 128) == skull);
}

static void a_fast_rocket_does_not_skip_a_wall(void) {
    memset(&game, 0, sizeof game);
    put(&ROCKET, 140, 80)->velocity = vec(100 * TICKS_PER_SECOND, 0);
    game_step(&game);
    CHECK_EQUAL(living(&ROCKET), 0);
}

int main(void) {
    all_six_are_cured();
    a_slot_is_not_reused_in_the_tick_of_a_death();
    a_fast_rocket_does_not_skip_a_wall();
    return 0;
}
