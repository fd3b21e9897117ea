/* What the mode asks of the players and how far they have got, along the top of the screen. */
#ifndef TOP_BAR_H
#define TOP_BAR_H

#include "stage.h"
#include "text.h"

void top_bar_paint(const struct stage *stage);

/* One sentence, for the countdown. */
struct line top_bar_describe(const struct match_record *match);

#endif
