/* The last kill of a match, shown again slowly and from close by, before the results.
 *
 * It keeps the last few seconds of the stream on a reel, and plays those into a mirror and a view
 * of its own. So it is the same for a game, a guest and a replay, and whatever listens to the real
 * scene, such as the trace, hears no death twice. */
#ifndef SLOW_MOTION_H
#define SLOW_MOTION_H

#include "presses.h"
#include "reel.h"
#include "view.h"

struct last_kill {
    uint32_t tick;           /* zero for none */
    uint32_t killer, victim; /* tickets; the killer's is zero if nobody else has the credit */
    rkt_name icon;
    rkt_vec killer_at, victim_at;
};

struct slow_motion {
    struct scene *live_scene; /* NULL unless it has been opened */
    struct view *live_view;
    int version;           /* of the stream */
    uint32_t arena_number; /* of all that is on the reel */
    struct reel reel;
    struct last_kill kill;

    /* While it is on. */
    struct mirror *mirror;
    struct view *view;
    double seconds; /* for which it has been */
    float between;  /* how far it is toward the next tick, from 0 to 1 */
    struct guard guard;
};

/* It must start out zeroed, stay where it is, and be closed before the view. */
void slow_motion_open(struct slow_motion *slow, struct scene *scene, struct view *view,
                      int version);
void slow_motion_close(struct slow_motion *slow);

/* After each frame of the match, which `snapshot` has just read. It comes on when the results are
 * due, if there is a kill to show, and goes off if the match moves on. */
void slow_motion_add_frame(struct slow_motion *slow, const struct snapshot *snapshot,
                           struct reader frame);

/* After the last frame of a replay, which may stop before its results are due. */
void slow_motion_run_out(struct slow_motion *slow);

static inline bool slow_motion_is_on(const struct slow_motion *slow) {
    return slow->view != NULL;
}

/* By that many seconds of real time. */
void slow_motion_advance(struct slow_motion *slow, double seconds);

/* Harmless if it is not on. */
void slow_motion_skip(struct slow_motion *slow);

/* True if the press is used up: it has skipped the rest, or would have but for the guard. */
bool slow_motion_take_press(struct slow_motion *slow, const struct press *press);

/* In place of view_paint, while it is on. The picture is still the live view's to give. */
void slow_motion_paint(struct slow_motion *slow, enum device_type in_hand);

#endif
