/* Deaths reach all who asked to hear of them, and the game can be lost and begun again. */
#include "check.h"

static void a_shot_skull_scores_and_leaves_an_animation_where_it_died(void) {
    game_start(&game);
    put(&SKULL, 260, 128);
    shoot(20);
    CHECK_EQUAL(game.score, 1);
    CHECK_EQUAL(game.sprites.started, 1);
    const struct animation *animation = &game.sprites.animations[0];
    CHECK(strcmp(animation->sprite, "skull-burst") == 0);
    CHECK(animation->at.x > 240 && animation->at.x < 260);
}

static void a_rocket_that_meets_a_wall_explodes(void) {
    game_start(&game);
    shoot(50);
    CHECK(strcmp(game.sprites.animations[0].sprite, "small-explosion") == 0);
}

static void one_barrel_sets_off_the_next(void) {
    game_start(&game);
    CHECK_EQUAL(living(&BARREL), 7);
    put(&ROCKET, 96, 76);
    play(10, WAIT);
    CHECK_EQUAL(living(&BARREL), 5);
    CHECK_EQUAL(living(&BLAST), 0);
}

static void a_blast_hurts_once(void) {
    game_start(&game);
    put(&BLAST, 200, 128);
    play(10, WAIT);
    CHECK_EQUAL(game.wizard->health, 30);
}

static void standing_still_loses_and_restart_begins_again(void) {
    game_start(&game);
    play(900, WAIT);
    CHECK(!game.wizard);
    CHECK_EQUAL(game.score, 0);
    play(1, (struct command){.restart = true});
    CHECK(game.wizard && game.wizard->health == 50);
}

int main(void) {
    a_shot_skull_scores_and_leaves_an_animation_where_it_died();
    a_rocket_that_meets_a_wall_explodes();
    one_barrel_sets_off_the_next();
    a_blast_hurts_once();
    standing_still_loses_and_restart_begins_again();
    return 0;
}
