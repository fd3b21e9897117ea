/* What the mode paints in the arena itself, and at the edges of the picture of it. */
#ifndef MARKERS_H
#define MARKERS_H

#include "sprite_manager.h"

/* The fog outside the part of the arena that is still safe. */
void markers_paint_storm(const struct stage *stage);

/* Whose each grave is, and how far their revival has got. */
void markers_paint_graves(const struct stage *stage);

/* Arrows toward what is out of sight: wizards, graves, the boss and the last few monsters. */
void markers_paint_markers(const struct stage *stage, const struct sprite_manager *manager);

/* With a gamepad there is no crosshair, so a row of dots shows the aim. */
void markers_paint_aim(const struct stage *stage, const struct sprite_manager *manager, int player);

#endif
