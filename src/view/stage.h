/* What every part of the view needs in order to paint one frame.
 *
 * Everything that moves on screen is worked out from its age, and ages come from the tick. So
 * effects need no updating, run at the same speed at any frame rate, and freeze in a pause. */
#ifndef STAGE_H
#define STAGE_H

#include "art.h"
#include "viewers.h"

struct stage {
    struct image canvas;
    struct art *art;      /* which decodes some of its sheets only as they are asked for */
    const uint8_t *floor; /* a stencil for what lies flat, to keep it off walls, lava and pits */
    const struct scene *scene;
    struct point origin; /* the spot in the world that is at the top left of the canvas */
    uint32_t tick;
    uint32_t cut_at; /* the tick that it last jumped to; what appeared then isn't really new */
    float between;   /* how far we are from the tick before to this one, from 0 to 1 */
    const struct clearing *clearing; /* for the HUD */
    const struct viewers *viewers;
    struct point viewer_spots[MAX_SEATS]; /* where on the canvas their wizards are, if alive */
    bool has_number_keys;                 /* the first viewer plays on the keyboard */
    float flashes;                        /* how strong they are to be, from 0 to 1 */
};

/* The pixel that a point of the canvas is in. */
static inline struct point point_at(rkt_vec point) {
    return (struct point){floor_int(point.x), floor_int(point.y)};
}

static inline struct point stage_point(const struct stage *stage, rkt_vec position) {
    return (struct point){round_int(position.x) - stage->origin.x,
                          round_int(position.y) - stage->origin.y};
}

static inline bool stage_shows(const struct stage *stage, struct point point, int margin) {
    return point.x > -margin && point.y > -margin && point.x < stage->canvas.width + margin &&
           point.y < stage->canvas.height + margin;
}

static inline bool stage_is_friend(const struct stage *stage, int player) {
    return viewers_are_with(stage->viewers, &stage->scene->match, player);
}

/* In ticks, with a fraction. */
static inline float stage_age(const struct stage *stage, uint32_t born) {
    return (float)(stage->tick - born) + stage->between;
}

/* From 0, as the timer starts, to 1. */
static inline float stage_charge(const struct stage *stage, struct recharge timer) {
    return stage->tick >= timer.until
               ? 1
               : stage_age(stage, timer.from) / (float)(timer.until - timer.from);
}

/* Of the match's phase, rounded up. */
static inline uint32_t stage_seconds_left(const struct stage *stage) {
    return (stage->scene->match.phase_ends - stage->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* The frame that a sheet started at `born` has reached. */
static inline int stage_frame(const struct stage *stage, const struct sheet *sheet, uint32_t born) {
    return sheet_frame_at(sheet, stage->tick - born, TICKS_PER_FRAME);
}

/* For the brush of anything that glares, so that it obeys the setting for flashes. */
static inline int stage_dimming(const struct stage *stage) {
    const float deepest = 100;
    return round_int(deepest * (1 - stage->flashes));
}

static inline void stage_write(const struct stage *stage, struct point at, struct pen pen,
                               const char *text) {
    font_write(stage->canvas, &stage->art->font, at, pen, text);
}

/* Paints the first frame of one of the sheets that belong to the view. */
static inline void stage_icon(const struct stage *stage, enum art_id id, struct point middle) {
    sheet_paint(stage->canvas, &stage->art->own[id], 0, middle, NULL);
}

#endif
