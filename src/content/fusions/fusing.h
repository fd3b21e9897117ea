/* A weapon that is tagged "special fuses:WEAPON+RUNE" is what those two become, once a player has
 * the weapon and the rune's last level. */
#ifndef FUSING_H
#define FUSING_H

#include "content.h"

/* The fusion that a gift of this weapon or rune would make for them, or NULL. */
const char *fusion_from(rkt_world *world, rkt_player player, const char *item);

#endif
