/* Named events reach their callbacks, and a hash table finds them cheaply. */
#include "check.h"

static void a_callback_is_given_its_user_data(void) {
    game_start(&game);
    shoot(60);
    CHECK_EQUAL(game.hits, 2);
}

static void the_name_gives_the_order_whoever_was_spawned_first(void) {
    for (int order = 0; order < 2; order++) {
        memset(&game, 0, sizeof game);
        rules_start(&game);
        put(order ? &SKULL : &WIZARD, 100, 128);
        put(order ? &WIZARD : &SKULL, 100, 128);
        game_step(&game);
        CHECK_EQUAL(game.world.entities[order].health, 40);
        CHECK_EQUAL(living(&SKULL), 0);
    }
}

static void a_potion_heals(void) {
    game_start(&game);
    game.wizard->health = 10;
    play(40, (struct command){.move = {0, 1}});
    CHECK_EQUAL(game.wizard->health, 50);
    CHECK_EQUAL(living(&POTION), 0);
}

static void polling_finds_a_skull_that_was_shot(void) {
    game_start(&game);
    put(&SKULL, 200, 128);
    shoot(30);
    CHECK_EQUAL(game.score, 1);
}

static void forty_names_take_few_comparisons(void) {
    CHECK_EQUAL(cost_of_forty_names(), 40);
}

int main(void) {
    a_callback_is_given_its_user_data();
    the_name_gives_the_order_whoever_was_spawned_first();
    a_potion_heals();
    polling_finds_a_skull_that_was_shot();
    forty_names_take_few_comparisons();
    return 0;
}
