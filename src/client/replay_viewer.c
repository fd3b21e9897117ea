#include "replay_viewer.h"

#include <errno.h>
#include <string.h>

#include "console.h"
#include "platform.h"

static const double LONGEST_FRAME_SECONDS = 0.1;

bool replay_viewer_open(struct replay_viewer *viewer, const char *path, struct art_check check,
                        struct problem *problem) {
    uint64_t size = 0;
    if (!platform_file_size(path, &size, problem)) {
        return false;
    }
    FILE *file = fopen(path, "rb");
    return file ? replay_open(&viewer->replay, file, path, check, problem)
                : problem_set(problem, "%s: %s", path, strerror(errno));
}

void replay_viewer_close(struct replay_viewer *viewer) {
    replay_close(&viewer->replay);
}

static void update_bar(struct replay_viewer *viewer) {
    struct replay *replay = &viewer->replay;
    viewer->playback.first_tick = replay->first_tick;
    viewer->playback.last_tick = replay->last_tick;
    viewer->playback.kills = replay->kills.items;
    viewer->playback.kill_count = replay->kills.count;
    if (replay->was_cut && !viewer->warned) {
        struct problem warning;
        problem_set(&warning,
                    "warning: %s: the replay is cut short or damaged, and plays only as far as %s",
                    replay->name, playback_clock(replay->last_tick - replay->first_tick).text);
        scene_notify(&replay->mirror->scene, true, warning.text);
        viewer->warned = true;
    }
}

/* A file that doesn't say, as none of version 1 does, is taken for its one person's, if it has only
 * one. */
static uint32_t find_owner(const struct replay *replay) {
    const struct match_record *match = &replay->mirror->scene.match;
    uint32_t person = 0;
    int people = 0;
    for (int i = 0; i < match->player_count; i++) {
        person = match->players[i].bot ? person : match->players[i].ticket;
        people += !match->players[i].bot;
    }
    return replay->owner || people != 1 ? replay->owner : person;
}

bool replay_viewer_start(struct replay_viewer *viewer, struct problem *problem) {
    viewer->playback = (struct playback){.speed = USUAL_SPEED};
    if (!replay_seek(&viewer->replay, viewer->replay.first_tick)) {
        return problem_set(problem, "%s: the replay is damaged", viewer->replay.name);
    }
    viewer->playback.followed = find_owner(&viewer->replay);
    update_bar(viewer);
    return true;
}

static void seek(struct replay_viewer *viewer, struct view *view, uint32_t tick) {
    view_cut(view);
    replay_seek_or_end(&viewer->replay, tick);
    update_bar(viewer);
}

bool replay_viewer_seek(struct replay_viewer *viewer, struct view *view) {
    const bool is_wanted = viewer->playback.wants_seek;
    viewer->playback.wants_seek = false;
    if (is_wanted) {
        seek(viewer, view, viewer->playback.seek_to);
    }
    return is_wanted;
}

uint32_t replay_viewer_ticks_due(struct replay_viewer *viewer, double seconds) {
    struct playback *playback = &viewer->playback;
    const uint32_t steps = playback->steps;
    playback->steps = 0;
    viewer->owed += playback->paused ? 0
                                     : fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND *
                                           PLAYBACK_SPEEDS[playback->speed];
    const uint32_t due = (uint32_t)(viewer->owed + 1e-6);
    viewer->owed -= due;
    return due + steps;
}

void replay_viewer_step(struct replay_viewer *viewer, struct view *view) {
    if (replay_is_at_gap(&viewer->replay)) {
        view_cut(view);
    }
    if (replay_step(&viewer->replay)) {
        update_bar(viewer);
    } else {
        seek(viewer, view, viewer->replay.last_tick);
    }
}

float replay_viewer_between(const struct replay_viewer *viewer) {
    return viewer->playback.paused || replay_viewer_is_over(viewer) ? 1
                                                                    : (float)fmax(0, viewer->owed);
}

bool replay_viewer_is_over(const struct replay_viewer *viewer) {
    return replay_tick(&viewer->replay) >= viewer->replay.last_tick ||
           viewer->replay.mirror->failed;
}
