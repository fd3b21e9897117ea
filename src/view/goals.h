/* What the mode asks of the players and how far they have got, along the top of the screen. */
#ifndef GOALS_H
#define GOALS_H

#include "stage.h"
#include "text.h"

void goals_paint(const struct stage *stage);

/* One sentence, for the countdown. */
struct line goals_describe(const struct match_record *match);

#endif
