/* From a hit to lost health, and from lost health to a death. */
#ifndef DAMAGE_H
#define DAMAGE_H

#include "things.h"

struct damage {
    rkt_id target;
    rkt_id source;
    const struct kind *source_kind;
    struct credit credit;
    float amount;
    rkt_name cause; /* of the death, if it comes to that */
    rkt_vec direction;
};

/* Lets the callbacks of the kind that struck change the hit, then deals what is left of it. */
void damage_land_hit(struct game *game, rkt_hit *hit, const struct kind *kind,
                     struct credit credit);

/* Does nothing to the shielded or the dead, or once the match is over. */
void damage_deal(struct game *game, const struct damage *damage);

/* Kills outright. Whoever hurt the victim last, if it was just now, is the killer. */
void damage_kill(struct game *game, struct thing *victim, const struct kind *by, rkt_name cause);

#endif
