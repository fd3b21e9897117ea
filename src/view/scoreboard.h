/* The table of scores. */
#ifndef SCOREBOARD_H
#define SCOREBOARD_H

#include "stage.h"

/* Teams have one each, and so do the halves of a long list. */
int scoreboard_boards(const struct match_record *match);

int scoreboard_width(const struct stage *stage);
int scoreboard_height(const struct match_record *match);

/* Half-way across the area, and as tall as it. */
void scoreboard_paint(const struct stage *stage, struct rect area);

#endif
