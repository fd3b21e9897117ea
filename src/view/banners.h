/* What is written large: the countdown, the mods' banners, and news of the viewer's own kills and
 * deaths. Out of play a banner is a band across the top of the screen. */
#ifndef BANNERS_H
#define BANNERS_H

#include "hud.h"

void banners_paint(const struct stage *stage, const struct hud *hud);

#endif
