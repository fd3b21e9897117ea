/* What takes the middle of the screen: the countdown, and news of kills, rounds and waves. */
#ifndef BANNERS_H
#define BANNERS_H

#include "hud.h"

void banners_paint(const struct stage *stage, const struct hud *hud);

#endif
