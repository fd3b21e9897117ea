/* What a bot makes of the ground at its feet.
 *
 * A wizard takes a moment to turn or stop, and slides along walls, so a straight line is a poor
 * guess at where a step will end. Near lava, a pit or a pad a bot rehearses the step instead, with
 * the very function that moves wizards. */
#ifndef GROUND_H
#define GROUND_H

#include "movement.h"

enum {
    MAX_NEAR_SOLIDS = 16,
    MAX_NEAR_PADS = 10
};

/* All that is within a dash of a wizard. */
struct foothold {
    const struct terrain *terrain;
    rkt_box solids[MAX_NEAR_SOLIDS];
    size_t solid_count;
    rkt_vec pads[MAX_NEAR_PADS]; /* to keep off */
    int pad_count;
    rkt_vec position;
    struct motion motion;
    float pace;
    bool near_hazard; /* within a walk */
};

void ground_survey(struct foothold *foothold, const struct obstacles *obstacles, rkt_vec position,
                   struct motion motion, float pace);

/* Makes it a risk to set off the teleporter or jump pad that is there. */
void ground_shun_pad(struct foothold *foothold, rkt_vec pad);

/* Whether a wall or a prop is this far off in this direction. */
bool ground_is_blocked(const struct foothold *foothold, rkt_vec direction, float distance);

/* Zero if it can go this way for a moment and then stop, without touching lava, a pit or a pad.
 * Otherwise at least 1, and more for a longer burn or a fall. */
float ground_risk(const struct foothold *foothold, rkt_vec direction, bool dash);

/* The direction of the nearest plain floor, if it is in lava. Otherwise zero. */
rkt_vec ground_way_out(const struct foothold *foothold);

#endif
