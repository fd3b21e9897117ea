/* Where a wizard fell in co-op. A friend who stays on the grave for long enough revives them. */
#ifndef GRAVES_H
#define GRAVES_H

#include <rocketmancer/geometry.h>

struct game;

void graves_install(struct game *game);
void grave_dig(struct game *game, int player, rkt_vec position);

/* Opens the player's grave, if they have one, and brings them back with that share of their health.
 */
void grave_raise(struct game *game, int player, float share);

#endif
