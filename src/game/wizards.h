/* Wizards: where they appear, and how they carry out their players' commands. */
#ifndef WIZARDS_H
#define WIZARDS_H

#include "actors.h"

void wizards_install(struct game *game);

/* Gives the player a new wizard, shielded, at that spot and with that share of its health. */
rkt_id wizard_spawn(struct game *game, int player, rkt_vec position, float share);

/* A spawn point that is far from the player's enemies, and near their friends. */
rkt_vec wizard_safe_spawn_point(struct game *game, int player);

/* Its walking speed as a multiple of the usual, by its statuses and its traits. */
float wizard_pace(const struct actor *wizard);

/* From one volley of the weapon in hand to the next. */
uint32_t wizard_cooldown_ticks(const struct game *game, int player);

/* False if a callback has a say in what the trigger does, so that nobody can foresee it. */
bool wizard_fires_on_press(const struct game *game, int player);

/* Aiming and firing, and later in the tick, moving. */
void wizards_obey(struct game *game);
void wizards_move(struct game *game);

/* Gives a player, and their wizard if they have one, the look of their sort. */
void wizard_dress(struct game *game, int player);

#endif
