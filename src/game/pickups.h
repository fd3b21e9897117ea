/* Potions, weapons and runes, which wait for a wizard who has a use for them. */
#ifndef PICKUPS_H
#define PICKUPS_H

#include "actors.h"

void pickups_install(struct game *game);

/* Chooses what a new weapon or rune pickup gives: at random, or on the range the `number`th rune.
 * Zero if there is nothing to give. */
rkt_name pickups_choose(struct game *game, const rkt_kind *pickup, int number);

void pickups_fill(struct game *game, struct actor *pickup, rkt_name item);

/* Brings them up to date after a mod has come or gone. */
void pickups_refresh(struct game *game);

#endif
