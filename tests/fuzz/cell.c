#include "cell.h"

#include "fuzz.h"

struct options cell_options(const char *mode) {
    struct options options = options_default();
    options.mode = mode;
    options.arena = CELL;
    options.bots = 4;
    options.spectate = true;
    options.score_limit = 3;
    options.record = "/dev/null";
    return options;
}

void cell_open(struct cell_match *cell) {
    struct problem problem;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    insist(session_open(&cell->session, &cell->options, &problem) == EXIT_DONE &&
               session_start(&cell->session, &cell->options, &problem),
           &problem);
}

struct art_check cell_art_check(void) {
    static struct art_budget budget;
    budget = (struct art_budget){.assets = ASSETS};
    return art_check_of(&budget);
}
