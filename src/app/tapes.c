#include "tapes.h"

#include "game.h"
#include "replay_shelf.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND
};

static void close_kept(struct tapes *tapes) {
    const struct recorder before = tapes->kept;
    struct problem unasked_for;
    recorder_close(&tapes->kept, &unasked_for);
    if (before.file && tapes->kept_ticks < WORTH_KEEPING_TICKS) {
        remove(before.path);
    } else if (before.file) {
        replay_shelf_tidy();
    }
}

/* Nobody asked for this one, so if it can't be written the list of replays is the place to say so.
 */
static void open_kept(struct tapes *tapes, const struct scene *scene,
                      const struct snapshot *snapshot) {
    char path[PATH_BYTES];
    struct problem unasked_for;
    tapes->kept_match = scene->match.number;
    tapes->kept_ticks = 0;
    if (tapes->keeps &&
        replay_shelf_new_path(game_mode_info(scene->match.mode)->name, path, &unasked_for)) {
        recorder_open(&tapes->kept, path, tapes->bundle, snapshot, &unasked_for);
    }
}

bool tapes_open(struct tapes *tapes, const char *path, bool keeps, struct reader bundle,
                const struct scene *scene, const struct snapshot *snapshot,
                struct problem *problem) {
    tapes->bundle = bundle;
    tapes->keeps = keeps;
    open_kept(tapes, scene, snapshot);
    return !path || recorder_open(&tapes->asked, path, bundle, snapshot, problem);
}

void tapes_add(struct tapes *tapes, struct scene *scene, const struct snapshot *snapshot,
               struct reader frame) {
    if (!recorder_add_frame(&tapes->asked, snapshot, frame)) {
        scene_send_cue(scene,
                       &(struct cue){.type = CUE_NOTICE,
                                     .player = NO_PLAYER,
                                     .is_error = true,
                                     .text = "the replay can't be written, so it stops here"});
    }
    if (scene->match.number == tapes->kept_match) {
        recorder_add_frame(&tapes->kept, snapshot, frame);
        tapes->kept_ticks++;
    } else {
        close_kept(tapes);
        open_kept(tapes, scene, snapshot);
    }
}

void tapes_change_bundle(struct tapes *tapes, struct reader bundle) {
    tapes->bundle = bundle;
    recorder_add_bundle(&tapes->asked, bundle);
    recorder_add_bundle(&tapes->kept, bundle);
}

bool tapes_close(struct tapes *tapes, struct problem *problem) {
    close_kept(tapes);
    return recorder_close(&tapes->asked, problem);
}
