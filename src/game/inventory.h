/* The weapons and runes that each player has. They are kept by name in the match record. */
#ifndef INVENTORY_H
#define INVENTORY_H

#include "actors.h"

/* What every wizard spawns with. */
struct loadout {
    rkt_name sidearm, starter;
    bool fixed; /* the sidearm is all there is: no weapon or rune pickups */
    struct runes runes;
};

/* Equips a new wizard. The mode says what is left of all that the last one had. */
void inventory_reset(struct game *game, int player);
void inventory_drop_runes(struct game *game, int player);

/* Brings every inventory up to date after a mod has come or gone. */
void inventory_refresh(struct game *game);

/* These two are NULL only if the game has no weapon at all. */
const rkt_kind *inventory_sidearm(const struct game *game);
const rkt_kind *inventory_held(const struct game *game, int player);

/* Another load of what wizards spawn with. */
void inventory_resupply(struct game *game, int player);

void inventory_swap(struct game *game, int player, int step);
void inventory_spend_ammo(struct game *game, int player);

/* False if it would be of no use to them. */
bool inventory_take(struct game *game, int player, const rkt_kind *item);

/* What is behind a shot of this weapon by this wizard. */
struct origin inventory_origin(const struct game *game, const struct actor *wizard,
                               const rkt_kind *weapon);

#endif
