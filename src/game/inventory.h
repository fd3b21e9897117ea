/* The weapons and runes that each player carries. */
#ifndef INVENTORY_H
#define INVENTORY_H

#include "actors.h"

/* What every wizard spawns with. */
struct loadout {
    kind_number sidearm, starter;
    bool fixed; /* the sidearm is all there is */
    struct runes runes;
};

/* Equips a new wizard. The mode says what is left of all that the last one had. */
void inventory_reset(struct game *game, int player);

/* Leaves them only the runes that everybody has. */
void inventory_drop_runes(struct game *game, int player);

/* Brings every inventory up to date after a mod has come or gone. */
void inventory_refresh(struct game *game);

/* Each of these is NULL if there is none. */
const rkt_kind *inventory_sidearm(const struct game *game);
const rkt_kind *inventory_weapon(const struct game *game, int player, int slot);
const rkt_kind *inventory_held(const struct game *game, int player);

void inventory_swap(struct game *game, int player, int step);
void inventory_spend_ammo(struct game *game, int player);

/* False if it would be of no use to them. */
bool inventory_take(struct game *game, int player, const rkt_kind *item);

/* What is behind a shot of this weapon by this wizard. */
struct origin inventory_origin(const struct game *game, const struct actor *wizard,
                               const rkt_kind *weapon);

/* A level of zero takes it out. False if there is no room for another. */
bool runes_set(struct runes *runes, kind_number rune, int level);

#endif
