/* The table of scores. */
#ifndef SCOREBOARD_H
#define SCOREBOARD_H

#include "stage.h"

int scoreboard_height(const struct match_record *match);

/* In the middle of the canvas, from `top` down. */
void scoreboard_paint(const struct stage *stage, int top);

#endif
