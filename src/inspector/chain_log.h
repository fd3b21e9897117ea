/* The log: each contact, shot and death, followed by all the callbacks that it set off.
 *
 *     begin shot-wizard                       a heading
 *       on_shot_meets_target     shots.c      a callback, and who registered it
 *       on_hit                   weapon lance
 *       damage 45 to wizard 3                 what came of it
 *
 * Timers, and tick, stay, end, traits and press callbacks, run all the time and mostly do nothing
 * that shows. So one of those is held back, and written only if something comes of it. */
#ifndef CHAIN_LOG_H
#define CHAIN_LOG_H

#include "captions.h"

enum {
    LOG_LINES = 2048
};

enum line_type {
    LINE_BEGIN,
    LINE_END,
    LINE_FIRE,
    LINE_DEATH,
    LINE_ROUTINE, /* a tick or stay callback that did something */
    LINE_PARTIES, /* from here on they are not headings */
    LINE_CALLBACK,
    LINE_DAMAGE,
    LINE_RESULT
};

struct log_line {
    enum line_type type;
    uint32_t tick;
    rkt_id a, b; /* whom the heading that it comes under is about */
    struct line text, note;
};

struct chain_log {
    struct scene *scene;
    struct log_line lines[LOG_LINES]; /* a ring */
    size_t written;
    rkt_id a, b;

    bool is_holding;
    struct callback held;
    const char *held_occasion;
};

/* The log must stay where it is until it is stopped. */
void chain_log_start(struct chain_log *log, struct game *game);
void chain_log_stop(struct chain_log *log);

/* Fills `lines`, oldest first, with the latest that are about an entity (zero: any), leaving out
 * the very latest `skipped`. Returns how many. */
int chain_log_latest(const struct chain_log *log, rkt_id about, int skipped,
                     const struct log_line **lines, int most);

static inline bool line_is_heading(const struct log_line *line) {
    return line->type < LINE_PARTIES;
}

#endif
