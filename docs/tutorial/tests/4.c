/* A hit counts once. */
#include "check.h"

static void one_rocket_hurts_each_dummy_once(void) {
    game_start(&game);
    shoot(90);
    CHECK_EQUAL(game.world.entities[1].health, 90);
    CHECK_EQUAL(game.world.entities[2].health, 90);
    CHECK_EQUAL(game.hits, 2);
}

static void two_rockets_in_one_dummy_hurt_once_each(void) {
    game_start(&game);
    put(&ROCKET, 248, 128);
    put(&ROCKET, 252, 128);
    play(120, WAIT);
    CHECK_EQUAL(game.hits, 2);
}

static void leaving_and_coming_back_is_a_new_hit(void) {
    game_start(&game);
    struct entity *rocket = put(&ROCKET, 250, 128);
    play(5, WAIT);
    rocket->box.centre.x = 200;
    play(5, WAIT);
    rocket->box.centre.x = 250;
    play(5, WAIT);
    CHECK_EQUAL(game.hits, 2);
}

int main(void) {
    one_rocket_hurts_each_dummy_once();
    two_rockets_in_one_dummy_hurt_once_each();
    leaving_and_coming_back_is_a_new_hit();
    return 0;
}
