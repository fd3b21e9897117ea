/* The grid finds the same pairs as the plain search, with far fewer tests. */
#include "check.h"

static struct pairs plain;
static struct pairs grid;

static bool joins_the_same_two(struct pair one, struct pair other) {
    return (one.a == other.a && one.b == other.b) || (one.a == other.b && one.b == other.a);
}

static void compare_searches(void) {
    find_pairs(&game.world, &plain);
    find_pairs_in_grid(&game.world, &grid);
    EXPECT("the number of pairs that the grid found", grid.count, plain.count);
    for (int i = 0; i < plain.count; i++) {
        int matches = 0;
        for (int j = 0; j < grid.count; j++) {
            matches += joins_the_same_two(grid.items[j], plain.items[i]);
        }
        EXPECT("the number of times that the grid found one pair", matches, 1);
    }
}

CLAIM("The game starts with a thousand wisps, and a rocket pops those in its way") {
    HINT("Does game_start call wisps_start?");
    game_start(&game);
    EXPECT("the number of wisps", living(&WISP), 1000);
    HINT("Is pop registered for \"rocket-wisp\"?");
    shoot(10);
    EXPECT_THAT(living(&WISP) < 1000, "a rocket popped none");
}

CLAIM("The grid finds the same pairs as the plain search, even with big boxes and off the screen") {
    HINT("Does test_neighbours visit all nine cells? Is a cell as big as the biggest box?");
    game_start(&game);
    put(&BLAST, 90, 80);
    put(&DUMMY, -5, 300);
    put(&DUMMY, -9, 305);
    for (int i = 0; i < 3; i++) {
        compare_searches();
        play(5, FIRE_RIGHT);
    }
}

CLAIM("Clouds of wisps give the counts in the chapter's table") {
    HINT("Compare the numbers in scatter, and LEAST_CELL, with the chapter's.");
    const int table[][4] = {{250, 31125, 1019, 31},
                            {500, 124750, 4032, 131},
                            {1000, 499500, 16284, 494},
                            {2000, 1999000, 65633, 2065}};
    for (int i = 0; i < 4; i++) {
        memset(&game, 0, sizeof game);
        wisps_start(&game, table[i][0]);
        compare_searches();
        EXPECT("the plain search's count of tests", plain.box_tests, table[i][1]);
        EXPECT("the grid's count of tests", grid.box_tests, table[i][2]);
        EXPECT("the number of pairs", grid.count, table[i][3]);
    }
}

CLAIM("A tick of the game takes about 16,000 box tests, and not half a million") {
    HINT("Does step.c call find_pairs_in_grid?");
    game_start(&game);
    play(1, WAIT);
    EXPECT_THAT(game.overlaps.box_tests < 17000, "it took %d", game.overlaps.box_tests);
}

CLAIM("A pair still counts once when the grid finds it the other way round") {
    HINT("Does is_among try the pair both ways round?");
    struct entity *rocket = put(&ROCKET, 100, 128);
    struct entity *dummy = put(&DUMMY, 100, 128);
    find_pairs(&game.world, &plain);
    contacts_update(&game.contacts, &plain);
    find_pairs_in_grid(&game.world, &grid);
    EXPECT_THAT(grid.count == 1 && joins_the_same_two(grid.items[0], pair_of(rocket, dummy)),
                "the grid didn't find the rocket and the dummy");
    contacts_update(&game.contacts, &grid);
    EXPECT("the number of contacts that began again", game.contacts.begun.count, 0);
}
