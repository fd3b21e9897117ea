/* The log: each contact, shot and death, followed by all the callbacks that it set off.
 *
 *     lance 7 hits wizard 3                   a heading
 *       begin shot-wizard                     the named event
 *       on_shot_meets_target     shots.c      a callback, and who registered it
 *       on_hit                   weapon lance
 *       45 damage to wizard 3                 what came of it
 *
 * Timers, and tick, stay, end, traits and press callbacks, run all the time and mostly do nothing
 * that shows. So one of those is held back, and written only if something comes of it. */
#ifndef CHAIN_LOG_H
#define CHAIN_LOG_H

#include "captions.h"

enum {
    LOG_LINES = 2048
};

/* What a reader can choose to see. A line has the topic of the heading that it comes under. */
enum topic {
    TOPIC_HITS, /* by a shot, a blast or a melee attack */
    TOPIC_DEATHS,
    TOPIC_CALLBACKS, /* not a heading's: the events and callbacks under any that is shown */
    TOPIC_SHOTS,
    TOPIC_TOUCHES, /* the begins that aren't hits */
    TOPIC_ENDS,
    TOPIC_OTHER,
    TOPIC_COUNT
};

struct log_filter {
    bool shows[TOPIC_COUNT];
    rkt_id about; /* zero for anybody */
};

enum line_type {
    LINE_HEADING,
    LINE_EVENT,
    LINE_CALLBACK,
    LINE_DAMAGE,
    LINE_RESULT
};

struct log_line {
    enum line_type type;
    enum topic topic;
    uint32_t tick;
    rkt_id a, b; /* whom the heading that it comes under is about */
    struct line text, note;
};

struct chain_log {
    struct scene *scene;
    struct log_line lines[LOG_LINES]; /* a ring */
    size_t written;

    /* Of the latest heading. */
    enum topic topic;
    uint32_t tick;
    rkt_id a, b;

    bool is_holding;
    struct callback held;
    const char *held_occasion;
};

/* The log must stay where it is until it is stopped. */
void chain_log_start(struct chain_log *log, struct game *game);
void chain_log_stop(struct chain_log *log);

/* Fills `lines`, oldest first, with the latest that pass the filter, leaving out the very latest
 * `skipped`. Returns how many. */
int chain_log_latest(const struct chain_log *log, const struct log_filter *filter, int skipped,
                     const struct log_line **lines, int most);

#endif
