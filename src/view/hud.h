/* What is shown over the match while it is being played: health, the clock, the leaders, the kill
 * feed, markers for enemies off the screen, and the crosshair. */
#ifndef HUD_H
#define HUD_H

#include "stage.h"

enum {
    KILL_FEED_LINES = 5
};

struct kill_line {
    uint32_t tick; /* zero for none */
    int killer, victim;
    rkt_name icon;
};

struct hud {
    struct scene *scene;
    int viewer;
    struct kill_line feed[KILL_FEED_LINES]; /* newest first */
    struct kill_line own_kill, own_death;
    uint32_t hurt_at, hit_at; /* when the viewer last took damage, and dealt it */
};

void hud_start(struct hud *hud, struct scene *scene, int viewer);
void hud_stop(struct hud *hud);

void hud_paint(const struct hud *hud, const struct stage *stage);
/* Only the viewer's health and weapons. */
void hud_paint_own(const struct stage *stage);

void hud_paint_crosshair(const struct hud *hud, const struct stage *stage, struct point at);

#endif
