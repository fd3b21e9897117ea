/* Boxes overlap as they should, and one rocket hurts far too often. */
#include "check.h"

static void boxes_that_share_an_edge_do_not_overlap(void) {
    const struct box box = {{0, 0}, {4, 4}};
    CHECK(boxes_overlap(box, (struct box){{7, 7}, {4, 4}}));
    CHECK(!boxes_overlap(box, (struct box){{8, 0}, {4, 4}}));
    CHECK(!boxes_overlap(box, (struct box){{0, 8}, {4, 4}}));
}

static void one_rocket_hurts_each_dummy_six_times(void) {
    game_start(&game);
    shoot(90);
    CHECK_EQUAL(game.fired, 1);
    CHECK_EQUAL(game.world.entities[1].health, 40);
    CHECK_EQUAL(game.world.entities[2].health, 40);
    CHECK_EQUAL(game.hits, 12);
    CHECK_EQUAL(living(&ROCKET), 0);
}

int main(void) {
    boxes_that_share_an_edge_do_not_overlap();
    one_rocket_hurts_each_dummy_six_times();
    return 0;
}
