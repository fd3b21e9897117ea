/* What is painted in the arena to tell the players something, and at the edges of the picture of
 * it: the fog, the mods' zones, markers and bars, and arrows toward what is out of sight. */
#ifndef MARKERS_H
#define MARKERS_H

#include "sprite_manager.h"

/* Outside the part of the arena that is still safe. */
void markers_paint_fog(const struct stage *stage);

/* They lie on the floor, so paint them before whatever stands on it. */
void markers_paint_zones(const struct stage *stage, const struct sprite_manager *manager);

/* The markers that are in sight, and the bars that are over entities. */
void markers_paint_labels(const struct stage *stage, const struct sprite_manager *manager);

/* Toward the wizards and the markers that aren't. */
void markers_paint_arrows(const struct stage *stage, const struct sprite_manager *manager);

/* With a gamepad there is no crosshair, so a row of dots shows the aim. */
void markers_paint_aim(const struct stage *stage, const struct sprite_manager *manager, int player);

#endif
