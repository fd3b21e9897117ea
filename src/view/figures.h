/* Paints the living: each entity according to its look. */
#ifndef FIGURES_H
#define FIGURES_H

#include "lights.h"
#include "sprite_manager.h"
#include "stage.h"

/* Shadows on the floor, and the light that things give off. */
void figures_paint_ground(const struct sprite_manager *manager, const struct stage *stage,
                          struct lights *lights);

/* What lies on the floor, such as a fire. */
void figures_paint_flat(const struct sprite_manager *manager, const struct stage *stage);

/* Shots, and then everything that stands, from the back of the room to the front. */
void figures_paint(const struct sprite_manager *manager, const struct stage *stage);

/* What no fireball may hide: names, health bars and the viewers' own wizards. */
void figures_paint_foremost(const struct sprite_manager *manager, const struct stage *stage);

/* The same area, moved up by as much as it takes to cover nobody's name. */
struct rect figures_lift_off_names(const struct sprite_manager *manager, const struct stage *stage,
                                   struct rect area);

#endif
