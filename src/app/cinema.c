#include "cinema.h"

#include <errno.h>
#include <string.h>

#include "platform.h"

static const double LONGEST_FRAME_SECONDS = 0.1;

bool cinema_open(struct cinema *cinema, const char *path, struct art_judge judge,
                 struct problem *problem) {
    uint64_t size = 0;
    if (!platform_file_size(path, &size, problem)) {
        return false;
    }
    FILE *file = fopen(path, "rb");
    return file ? replay_open(&cinema->replay, file, path, judge, problem)
                : problem_set(problem, "%s: %s", path, strerror(errno));
}

void cinema_close(struct cinema *cinema) {
    replay_close(&cinema->replay);
}

static void update_bar(struct cinema *cinema) {
    struct replay *replay = &cinema->replay;
    cinema->playback.first_tick = replay->first_tick;
    cinema->playback.last_tick = replay->last_tick;
    cinema->playback.kills = replay->kills.items;
    cinema->playback.kill_count = replay->kills.count;
    if (replay->was_cut && !cinema->warned) {
        struct problem warning;
        problem_set(&warning,
                    "warning: %s: the replay is cut short or damaged, and plays only as far as %s",
                    replay->name, playback_clock(replay->last_tick - replay->first_tick).text);
        scene_send_cue(&replay->mirror->scene, &(struct cue){.type = CUE_NOTICE,
                                                             .player = NO_PLAYER,
                                                             .is_error = true,
                                                             .text = warning.text});
        cinema->warned = true;
    }
}

bool cinema_start(struct cinema *cinema, struct problem *problem) {
    cinema->playback = (struct playback){.speed = USUAL_SPEED};
    if (!replay_seek(&cinema->replay, cinema->replay.first_tick)) {
        return problem_set(problem, "%s: the replay is damaged", cinema->replay.name);
    }
    update_bar(cinema);
    return true;
}

/* A seek that meets damage shortens the replay, so the next try lands on what is left. */
static void seek(struct cinema *cinema, struct view *view, const struct view_controls *controls,
                 uint32_t tick) {
    struct replay *replay = &cinema->replay;
    for (bool landed = false, can_go_back = true; !landed && can_go_back;) {
        can_go_back = replay->last_tick > replay->first_tick;
        view_cut(view);
        landed = replay_seek(replay, tick);
    }
    view_update(view, controls);
}

static uint32_t ticks_due(struct cinema *cinema, double seconds) {
    struct playback *playback = &cinema->playback;
    const uint32_t steps = playback->steps;
    playback->steps = 0;
    cinema->owed += playback->paused ? 0
                                     : fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND *
                                           PLAYBACK_SPEEDS[playback->speed];
    const uint32_t due = (uint32_t)(cinema->owed + 1e-6);
    cinema->owed -= due;
    return due + steps;
}

uint32_t cinema_advance(struct cinema *cinema, struct view *view,
                        const struct view_controls *controls, double seconds, uint32_t most) {
    struct playback *playback = &cinema->playback;
    view_follow(view, playback->followed);
    if (playback->wants_seek) {
        seek(cinema, view, controls, playback->seek_to);
        playback->wants_seek = false;
    }
    uint32_t ran = 0;
    for (const uint32_t due = ticks_due(cinema, seconds);
         ran < due && ran < most && !cinema_is_over(cinema); ran++) {
        if (replay_step(&cinema->replay)) {
            view_update(view, controls);
        } else {
            seek(cinema, view, controls, cinema->replay.last_tick);
        }
    }
    if (ran == 0 && (playback->paused || cinema_is_over(cinema))) {
        view_update(view, controls); /* so that the camera can still go to somebody else */
    }
    update_bar(cinema);
    return ran;
}

float cinema_between(const struct cinema *cinema) {
    return cinema->playback.paused || cinema_is_over(cinema) ? 1 : (float)fmax(0, cinema->owed);
}

bool cinema_is_over(const struct cinema *cinema) {
    return replay_tick(&cinema->replay) >= cinema->replay.last_tick ||
           cinema->replay.mirror->failed;
}
