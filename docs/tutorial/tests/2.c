/* The wizard walks at one speed, and walls stop him without holding him. */
#include "check.h"

static void he_walks_90_pixels_a_second(void) {
    game_start(&game);
    play(60, (struct command){.move = {1, 0}});
    CHECK_EQUAL(lroundf(game.wizard.centre.x), 290);
}

static void he_never_enters_a_wall(void) {
    for (int way = 0; way < 32; way++) {
        game_start(&game);
        for (int tick = 0; tick < 400; tick++) {
            play(1, (struct command){.move = vec_polar((float)way / 5, 1)});
            CHECK(!arena_blocks(game.wizard));
        }
        CHECK(game.wizard.centre.x >= 22 && game.wizard.centre.x <= 378);
    }
}

static void he_slides_along_a_wall(void) {
    game_start(&game);
    game.wizard.centre = vec(40, 38);
    play(60, (struct command){.move = vec_resize(vec(1, -1), 1)});
    CHECK_EQUAL(lroundf(game.wizard.centre.x - 40), 64);
}

int main(void) {
    he_walks_90_pixels_a_second();
    he_never_enters_a_wall();
    he_slides_along_a_wall();
    return 0;
}
