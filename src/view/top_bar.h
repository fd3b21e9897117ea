/* How the match stands, along the top of the screen: the clock or the mods' counters, the teams'
 * scores, and under those the mods' bars and lines. */
#ifndef TOP_BAR_H
#define TOP_BAR_H

#include "stage.h"

/* All of it, for while the match is being played. Both return where they end, down the canvas. */
int top_bar_paint(const struct stage *stage);

/* Only the bars and lines, from `y` down, for when a band has the top of the screen. */
int top_bar_paint_under(const struct stage *stage, int y);

/* With no scores to list at the top left, the counters go there, and leave the middle clear. */
bool top_bar_has_the_corner(const struct stage *stage);

#endif
