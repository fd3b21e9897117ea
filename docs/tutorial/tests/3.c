/* Boxes overlap as they should, and one rocket hurts far too often. */
#include "check.h"

static bool overlaps_at(float x, float y) {
    return boxes_overlap((struct box){{0, 0}, {4, 4}}, (struct box){{x, y}, {4, 4}});
}

CLAIM("Boxes overlap only if they overlap along both axes") {
    HINT("Does boxes_overlap use fabsf on each axis, and join the two tests with &&?");
    EXPECT_THAT(overlaps_at(7, 7) && overlaps_at(-7, -7), "overlapping corners were missed");
    EXPECT_THAT(!overlaps_at(20, 0) && !overlaps_at(-20, 0), "a gap along x was missed");
    EXPECT_THAT(!overlaps_at(0, 20) && !overlaps_at(0, -20), "a gap along y was missed");
}

CLAIM("Boxes that only share an edge do not overlap") {
    HINT("Does boxes_overlap say <, and not <=?");
    EXPECT_THAT(!overlaps_at(8, 0), "two boxes side by side overlapped");
    EXPECT_THAT(!overlaps_at(0, 8), "a box on top of another overlapped it");
}

CLAIM("The wizard fires three rockets a second") {
    HINT("Does wizard_obey set reloaded_at, and wait until game->tick >= reloaded_at?");
    game_start(&game);
    play(600, FIRE_RIGHT);
    EXPECT("the number of rockets in ten seconds", game.fired, 30);
}

CLAIM("A rocket dies at a wall, and its slot is used again") {
    HINT("Does world_move kill what flies, and does free_slot look for a slot that isn't alive?");
    game_start(&game);
    shoot(90);
    EXPECT("the number of rockets left", living(&ROCKET), 0);
    shoot(90);
    EXPECT("the number of slots ever used", game.world.count, 4);
}

CLAIM("Each pair is tested once") {
    HINT("In find_pairs, does j start at i + 1?");
    game_start(&game);
    play(1, WAIT);
    EXPECT("the number of tests among three entities", game.overlaps.box_tests, 3);
}

CLAIM("One rocket hurts each dummy six times: the bug that chapter 4 cures") {
    HINT("Does game_step hand each pair to rules_hit both ways round?");
    game_start(&game);
    shoot(90);
    EXPECT("the number of rockets fired", game.fired, 1);
    EXPECT("the first dummy's health", game.world.entities[1].health, 40);
    EXPECT("the second dummy's health", game.world.entities[2].health, 40);
    EXPECT("the number of hits", game.hits, 12);
}
