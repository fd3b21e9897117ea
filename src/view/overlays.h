/* What takes the middle of the screen: the countdown, and news of kills, rounds and waves. */
#ifndef OVERLAYS_H
#define OVERLAYS_H

#include "hud.h"

void overlays_paint(const struct stage *stage, const struct hud *hud);

#endif
