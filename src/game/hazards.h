/* Lava and pits. The arena marks them as tiles; here they become unseen entities, so that they
 * work through contacts like everything else. Both act on `stay`: what matters is not that somebody
 * has arrived, but that they are still there. */
#ifndef HAZARDS_H
#define HAZARDS_H

#include "actors.h"

void hazards_install(struct game *game);

/* Spawns entities to cover the lava and the pits of the arena. */
void hazards_place(struct game *game);

bool hazards_is_burning(const struct actor *wizard, uint32_t now);

#endif
