/* What says who a wizard is: names, and the marks by which people find their own. */
#ifndef NAME_TAGS_H
#define NAME_TAGS_H

#include "figures.h"

/* Those of the wizards who aren't the viewers'. A name gives way to a viewer, to an enemy and to
 * any name that is there already. */
void name_tags_paint_others(const struct figures *figures, const struct stage *stage);

/* A pointer over each viewer's wizard, and on a shared screen their name too. */
void name_tags_paint_own(const struct figures *figures, const struct stage *stage);

/* The same area, moved up by as much as it takes to cover nobody's name. */
struct rect name_tags_lift_off(const struct sprite_manager *manager, const struct stage *stage,
                               struct rect area);

#endif
