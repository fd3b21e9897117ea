/* The wizard walks at one speed, and walls stop him without holding him. */
#include "check.h"

CLAIM("The wizard walks 90 pixels a second") {
    HINT("Does game_tick scale the move by WALK_SPEED * TICK_SECONDS?");
    game_start(&game);
    play(60, (struct command){.move = {1, 0}});
    EXPECT("his x, a second after starting from 200,", lroundf(game.wizard.centre.x), 290);
}

CLAIM("A box may touch a wall, but not reach into it") {
    HINT("In arena_blocks, left and top use floorf, right and bottom use ceilf, and the loops <.");
    const struct vec corners[] = {{22, 38}, {378, 218}};
    const float outwards[] = {-0.5F, 0.5F};
    for (int i = 0; i < 2; i++) {
        const struct vec at = corners[i];
        EXPECT_THAT(!arena_blocks((struct box){at, {6, 6}}), "a box that only touched was blocked");
        EXPECT_THAT(arena_blocks((struct box){{at.x + outwards[i], at.y}, {6, 6}}),
                    "a box that reached into a side wall wasn't blocked");
        EXPECT_THAT(arena_blocks((struct box){{at.x, at.y + outwards[i]}, {6, 6}}),
                    "a box that reached into the top or bottom wall wasn't blocked");
    }
}

CLAIM("The wizard never enters a wall") {
    HINT("Does try_step test the moved copy of the box, before it changes the real one?");
    for (int way = 0; way < 32; way++) {
        game_start(&game);
        for (int tick = 0; tick < 400; tick++) {
            play(1, (struct command){.move = vec_polar((float)way / 5, 1)});
            const struct vec at = game.wizard.centre;
            EXPECT_THAT(!arena_blocks(game.wizard) && at.x >= 22 && at.x <= 378,
                        "he was in a wall at (%.0f, %.0f)", (double)at.x, (double)at.y);
        }
    }
}

CLAIM("The wizard slides along a wall") {
    HINT("Does arena_move try x and y separately?");
    game_start(&game);
    game.wizard.centre = vec(40, 38);
    play(60, (struct command){.move = vec_resize(vec(1, -1), 1)});
    EXPECT("the distance that he slid in a second", lroundf(game.wizard.centre.x - 40), 64);
}
