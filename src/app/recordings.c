#include "recordings.h"

#include "console.h"
#include "game.h"
#include "replay_shelf.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND
};

static void close_kept(struct recordings *recordings) {
    const struct recorder before = recordings->kept;
    struct problem unasked_for;
    recorder_close(&recordings->kept, &unasked_for);
    if (before.file && recordings->kept_ticks < WORTH_KEEPING_TICKS) {
        remove(before.path);
    } else if (before.file) {
        replay_shelf_tidy();
    }
}

/* Nobody asked for this one, so it is no error if it can't be written. */
static void open_kept(struct recordings *recordings, const struct scene *scene,
                      const struct snapshot *snapshot) {
    char path[PATH_BYTES];
    struct problem unasked_for;
    recordings->kept_match = scene->match.number;
    recordings->kept_ticks = 0;
    if (recordings->keeps &&
        replay_shelf_new_path(game_mode_info(scene->match.mode)->name, path, &unasked_for)) {
        recorder_open(&recordings->kept, path, recordings->bundle, snapshot, &unasked_for);
    }
}

bool recordings_open(struct recordings *recordings, const char *path, bool keeps,
                     struct reader bundle, const struct scene *scene,
                     const struct snapshot *snapshot, struct problem *problem) {
    recordings->bundle = bundle;
    recordings->keeps = keeps;
    open_kept(recordings, scene, snapshot);
    return !path || recorder_open(&recordings->asked, path, bundle, snapshot, problem);
}

void recordings_add(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot, struct reader frame) {
    if (!recorder_add_frame(&recordings->asked, snapshot, frame)) {
        scene_notify(scene, true, "the replay can't be written, so it stops here");
    }
    if (scene->match.number == recordings->kept_match) {
        recorder_add_frame(&recordings->kept, snapshot, frame);
        recordings->kept_ticks++;
    } else {
        close_kept(recordings);
        open_kept(recordings, scene, snapshot);
    }
}

void recordings_change_bundle(struct recordings *recordings, struct reader bundle) {
    recordings->bundle = bundle;
    recorder_add_bundle(&recordings->asked, bundle);
    recorder_add_bundle(&recordings->kept, bundle);
}

bool recordings_close(struct recordings *recordings, struct problem *problem) {
    close_kept(recordings);
    return recorder_close(&recordings->asked, problem);
}
