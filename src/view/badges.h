/* What goes over and under a figure: a name, a health bar and a shadow. Each takes the point on the
 * canvas where the figure's middle is. */
#ifndef BADGES_H
#define BADGES_H

#include "stage.h"

enum {
    FEET_DROP = 6 /* pixels below the middle of a wizard */
};

/* Where the name goes, with room for a plate round it. */
struct rect badge_name_area(const struct stage *stage, int player, struct point middle);
void badge_paint_name(const struct stage *stage, int player, struct point middle);

/* Just over its head, and only once it has been hurt. */
void badge_paint_health(const struct stage *stage, const struct look *look, struct point middle);

void badge_paint_shadow(const struct stage *stage, const struct look *look, struct point middle);

#endif
