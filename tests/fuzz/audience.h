/* A mirror of the cell with a real view on it. Loading the art is slow, so there is only one, and
 * it is cut from each input to the next as it would be by a seek. */
#ifndef AUDIENCE_H
#define AUDIENCE_H

#include "mirror.h"

/* Ready for a keyframe. */
struct mirror *audience_begin(void);

/* Call after each frame, as the player with that ticket, or as a spectator if nobody has it. */
void audience_update(uint32_t ticket);
void audience_paint(bool wants_scores);

#endif
