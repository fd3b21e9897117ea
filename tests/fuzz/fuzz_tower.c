/* Gives the Tower any bytes as its saved data. The title reads them, and then a person takes the
 * first card of each offer, which continues the saved run if there is one that can be. */
#include "cell.h"
#include "fuzz.h"
#include "home.h"
#include "progress.h"
#include "store_file.h"

enum {
    TICKS = 40 /* enough to reach the run's room, and to be given its build */
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct progress progress;
    struct problem problem;
    home_write(MOD_SAVES_FOLDER "/" RUN_MODE ".json", data, size);
    if (!progress_load(&progress, &problem)) {
        return 0; /* fuzz_store.c is for those */
    }
    struct cell_match climb = {.options = options_default()};
    climb.options.mode = RUN_MODE;
    climb.options.keeps_mod_data = climb.options.is_quiet = true;
    cell_open(&climb);
    for (int tick = 0; tick < TICKS; tick++) {
        game_command(climb.session.game, FIRST_PERSON, (struct command){.choice = tick % 2});
        session_step(&climb.session);
    }
    session_close(&climb.session);
    return 0;
}
