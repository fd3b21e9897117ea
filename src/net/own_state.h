/* What a server tells a client about that client's own wizard, and nobody else. */
#ifndef OWN_STATE_H
#define OWN_STATE_H

#include <rocketmancer/world.h>

#include "movement.h"
#include "volleys.h"
#include "wire.h"

struct game;

/* All that a client needs to carry on its own wizard's movement from one tick, exactly. */
struct own_state {
    uint32_t wizard; /* its serial number; if that is zero, so is the rest */
    rkt_vec position;
    struct motion motion;
    float pace;
    uint32_t free_from;   /* the tick at which it may move and fire */
    uint32_t reloaded_at; /* UINT32_MAX if its shots can't be foreseen */
    uint32_t cooldown_ticks;
    rkt_name fire_sound;
    uint32_t volleys_left; /* before it changes weapon; no more than a round trip could hold */
    struct forecast forecast;
};

struct own_state own_state_of(const struct game *game, uint32_t ticket);

void own_state_write(struct writer *writer, const struct own_state *own);
/* `own` must start out zeroed. It fails `reader` if anything is out of range. */
void own_state_read(struct reader *reader, struct own_state *own);

#endif
