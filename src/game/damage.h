/* From a hit to lost health, and from lost health to a death. */
#ifndef DAMAGE_H
#define DAMAGE_H

#include "actors.h"
#include "spellbook.h"

struct damage {
    rkt_id target;
    rkt_id source; /* as callbacks see it */
    rkt_id blamed; /* as the cue tells it, once it has been through damage_behind */
    const struct origin *origin;
    float amount;   /* before the power of the origin */
    rkt_name cause; /* of the death, if it comes to that */
    rkt_vec direction;
    struct claims *claims; /* from the hit that it comes of, or NULL */
};

/* For a blast, what exploded; for a melee attack, the attacker; for anything else, itself. */
rkt_id damage_behind(const struct game *game, rkt_id source);

/* Lets the callbacks of the origin change the hit, then deals what is left of it. */
void damage_land_hit(struct game *game, rkt_hit *hit, const struct origin *of_shot, rkt_id blamed);

/* A hit that no box of its own delivers, from where `source` stands. Returns its `spent`. */
bool damage_strike(struct game *game, const rkt_strike_def *def, const struct origin *origin);

/* Does nothing to the shielded, the dead or a spared ally, or in an interval, or once the match is
 * over. Returns the health lost. */
float damage_deal(struct game *game, const struct damage *damage);

/* Returns the amount healed. */
float damage_heal(struct game *game, struct actor *actor, float amount, rkt_id source);

/* Throws what can be thrown. False if it stands firm. */
bool damage_throw(struct game *game, struct actor *actor, rkt_vec velocity);

#endif
