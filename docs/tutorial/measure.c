/* Times both ways of finding pairs, on clouds of several sizes. Chapter 8 quotes its table. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "game.h"

#define SECONDS_EACH 0.25

static void measure(struct game *game, void (*find)(struct world *, struct pairs *)) {
    const clock_t start = clock();
    double seconds = 0;
    int runs = 0;
    while (seconds < SECONDS_EACH) {
        find(&game->world, &game->overlaps);
        runs++;
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    printf(" %15d %7.3f", game->overlaps.box_tests, 1000 * seconds / runs);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        fprintf(stderr, "lesson: 8-measure takes no flags, so not %s\n", argv[1]);
        return 2;
    }
    static struct game game;
    printf("wisps all-pairs tests      ms      grid tests      ms   pairs\n");
    for (int count = 250; count <= 2000; count *= 2) {
        memset(&game, 0, sizeof game);
        wisps_start(&game, count);
        printf("%5d", count);
        measure(&game, find_pairs);
        measure(&game, find_pairs_in_grid);
        printf(" %7d\n", game.overlaps.count);
    }
    return 0;
}
