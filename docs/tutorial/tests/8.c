/* The grid finds the same pairs as the plain search, with far fewer tests. */
#include "bites.h"
#include "check.h"

static struct pairs plain;
static struct pairs grid;

static void compare_searches(void) {
    find_pairs(&game.world, &plain);
    find_pairs_in_grid(&game.world, &grid);
    CHECK_EQUAL(grid.count, plain.count);
    for (int i = 0; i < plain.count; i++) {
        int matches = 0;
        for (int j = 0; j < grid.count; j++) {
            matches += grid.items[j].a == plain.items[i].b && grid.items[j].b == plain.items[i].a;
        }
        CHECK_EQUAL(matches, 1);
    }
}

static void the_counts_are_those_in_the_chapter(void) {
    const int table[][4] = {{250, 31125, 1019, 31},
                            {500, 124750, 4032, 131},
                            {1000, 499500, 16284, 494},
                            {2000, 1999000, 65633, 2065}};
    for (int i = 0; i < 4; i++) {
        memset(&game, 0, sizeof game);
        wisps_start(&game, table[i][0]);
        compare_searches();
        CHECK_EQUAL(plain.box_tests, table[i][1]);
        CHECK_EQUAL(grid.box_tests, table[i][2]);
        CHECK_EQUAL(grid.count, table[i][3]);
    }
}

static void they_agree_in_play_with_blasts_about(void) {
    game_start(&game);
    put(&BLAST, 90, 80);
    put(&DUMMY, -5, 300);
    put(&DUMMY, -9, 305);
    for (int i = 0; i < 6; i++) {
        compare_searches();
        play(5, FIRE_RIGHT);
    }
    CHECK(living(&WISP) < 1000);
}

static void the_six_bites_stay_cured(void) {
    CHECK_EQUAL(bite_run(0), 1); /* one side only */
    CHECK_EQUAL(bite_run(1), 2); /* a reused slot */
    CHECK_EQUAL(bite_run(2), 1); /* killed in mid-loop */
    CHECK_EQUAL(bite_run(3), 1); /* dying twice */
    CHECK_EQUAL(bite_run(4), 2); /* a second listener */
    CHECK_EQUAL(bite_run(5), 1); /* tunnelling */
}

int main(void) {
    the_counts_are_those_in_the_chapter();
    they_agree_in_play_with_blasts_about();
    the_six_bites_stay_cured();
    return 0;
}
