/* The arena closing in, which ends a stand-off. The safe part shrinks to a point, and outside it
 * the storm hurts more and more, so that in the end no healing keeps up. */
#ifndef STORM_H
#define STORM_H

#include "kinds.h"

struct storm {
    rkt_kind kind; /* never spawned: it is only what the damage is put down to */
    uint32_t began;
    rkt_vec eye;
};

void storm_install(struct game *game);

/* One tick of it. The first starts it, and any change of phase ends it. */
void storm_rage(struct game *game);

bool storm_covers(const struct game *game, rkt_vec point);

#endif
