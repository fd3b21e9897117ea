/* How the match stands, along the top of the screen: the clock or the mods' counters, the teams'
 * scores, and under those the mods' bars and lines. */
#ifndef TOP_BAR_H
#define TOP_BAR_H

#include "stage.h"

/* All of it, for while the match is being played. */
void top_bar_paint(const struct stage *stage);

/* Only the bars and lines, from `y` down, for when a band has the top of the screen. */
void top_bar_paint_under(const struct stage *stage, int y);

#endif
