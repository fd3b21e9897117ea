/* Opens a file of any bytes as a replay, plays and seeks in it, and sums it up for the list. A
 * checksum guards what is inside each chunk, so that is left to fuzz_snapshot.c and fuzz_bundle.c.
 */
#include "cell.h"
#include "fuzz.h"
#include "home.h"
#include "replay.h"
#include "replay_summary.h"

enum {
    STEPS = 8
};

static void play_from(struct replay *replay, uint32_t tick) {
    replay_seek(replay, tick);
    for (int step = 0; step < STEPS; step++) {
        replay_step(replay);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    home_write("input", data, size);
    FILE *file = fopen(home_path("input").text, "rb");
    insist(file != NULL, NULL);
    struct replay replay = {0};
    struct problem problem;
    if (replay_open(&replay, file, "input", cell_art_check(), &problem)) {
        play_from(&replay, 0);
        play_from(&replay, replay.first_tick + CHUNK_TICKS - STEPS / 2); /* into the next chunk */
        play_from(&replay, replay.last_tick - STEPS / 2);
        play_from(&replay, replay.kills.count > 0 ? replay.kills.items[0] : 0);
    }
    replay_close(&replay);
    replay_summarise(home_path("input").text);
    return 0;
}
