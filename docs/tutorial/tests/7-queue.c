/* On-die callbacks run at the end of the step, in the order of the deaths, and never nest. */
#include "check.h"

static int told;

static void kill_next(const struct entity *corpse, void *next) {
    (void)corpse;
    const int before = ++told;
    world_kill(next);
    CHECK_EQUAL(told, before);
}

static void take_a_turn(const struct entity *corpse, void *turn) {
    (void)corpse;
    *(int *)turn = ++told;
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

    int turns[2] = {0};
    struct entity *potions[] = {put(&POTION, 100, 128), put(&POTION, 100, 128)};
    for (int i = 1; i >= 0; i--) {
        inject_on_die(potions[i], take_a_turn, &turns[i]);
        world_kill(potions[i]);
    }
    game_step(&game);
    CHECK_EQUAL(turns[0], turns[1] + 1);
    return 0;
}
