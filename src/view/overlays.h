/* What takes the middle of the screen: the countdown, news of your kills and deaths, the controls,
 * the scoreboard, the results and the pause. */
#ifndef OVERLAYS_H
#define OVERLAYS_H

#include "hud.h"

/* What is printed on the keys that do things, which depends on the keyboard. */
struct key_labels {
    char up[16], left[16], down[16], right[16], swap[16], restart[16];
};

void overlay_announcements(const struct stage *stage, const struct hud *hud);
void overlay_controls(const struct stage *stage, const struct key_labels *keys);
void overlay_scoreboard(const struct stage *stage);
void overlay_pause(const struct stage *stage, const struct key_labels *keys);

#endif
