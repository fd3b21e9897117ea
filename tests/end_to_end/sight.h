/* Finding the game's art on a captured screen. */
#ifndef SIGHT_H
#define SIGHT_H

#include "image.h"

/* Whether the text is anywhere on the screen, in the game's font at its smallest, in any colour. */
bool shows_text(struct image screen, const char *text);

/* Which frame of a strip has its middle at about that point, or -1. The camera may be shaking, and
 * sparks may hide a little of the frame. */
int frame_shown(struct image screen, struct image strip, struct point middle);

#endif
