/* A thumb is less exact than a mouse, so a stick's aim is eased toward an enemy that it is near. */
#ifndef ASSIST_H
#define ASSIST_H

#include "sprite_manager.h"

float assist_aim(const struct sprite_manager *manager, int player, float aim);

#endif
