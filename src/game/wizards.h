/* Wizards: where they appear, and how they carry out their players' commands. */
#ifndef WIZARDS_H
#define WIZARDS_H

#include "actors.h"

void wizards_install(struct game *game);

/* Gives the player a new wizard, shielded, at that spot and with that share of its health. */
void wizard_spawn(struct game *game, int player, rkt_vec position, float share);

/* Infinite if nobody is alive. */
float wizards_distance_to_nearest(const struct game *game, rkt_vec point);

/* A spawn point that is far from the player's enemies, and near their friends. */
rkt_vec wizard_safe_spawn_point(struct game *game, int player);

/* Aiming and firing, and later in the tick, moving. */
void wizards_obey(struct game *game);
void wizards_move(struct game *game);

#endif
