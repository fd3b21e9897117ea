/* The head-up display, round the edges of the match while it is being played: the top bar, the
 * leaders, the kill feed, each viewer's vitals (health, spell, weapons and runes), and the
 * crosshair. */
#ifndef HUD_H
#define HUD_H

#include "stage.h"
#include "widgets.h"

enum {
    KILL_FEED_LINES = 5,
    NUMBER_KEYS = 10 /* from 1 to 0. They pick the first weapons, and with Shift the next */
};

struct kill_line {
    uint32_t tick; /* zero for none */
    int killer, victim;
    rkt_name icon;
};

struct hud {
    struct scene *scene;
    const struct viewers *viewers;
    int last_player; /* and their ticket, which shows whether anybody before them has left */
    uint32_t last_ticket;
    struct kill_line feed[KILL_FEED_LINES]; /* newest first */
    struct kill_line own_kill, own_death;
    uint32_t hurt_at;             /* when a sole viewer last took damage */
    uint32_t hit_at[MAX_PLAYERS]; /* when each player last dealt it */
};

void hud_start(struct hud *hud, struct scene *scene, const struct viewers *viewers);
void hud_stop(struct hud *hud);

/* Call after each tick. */
void hud_update(struct hud *hud);
void hud_forget(struct hud *hud);

/* The edges of the screen redden when a sole viewer is hurt. */
void hud_paint_pain(const struct hud *hud, const struct stage *stage);

/* Returns where the top bar ends, which the hints keep below. */
int hud_paint(const struct hud *hud, const struct stage *stage);
void hud_paint_hints(const struct stage *stage, const struct prompts *hints, int top_bar_end);

void hud_paint_crosshair(const struct hud *hud, const struct stage *stage, int player,
                         struct point at);

/* For when they are wanted without the rest. */
void vitals_paint(const struct stage *stage);

/* Whether a sole viewer has too many weapons for the corner, as in practice. */
bool vitals_reach_the_middle(const struct stage *stage);

#endif
