/* What several weapons, fusions and spells have in common. */
#ifndef WEAPON_H
#define WEAPON_H

#include "content.h"

/* Turns a shot toward its prey, if it has any, by at most that many radians. */
void weapon_steer(rkt_world *world, rkt_id shot, rkt_id prey, float most);

/* Strikes each enemy that is within `reach` of the line from a shot to there. The shot is the
 * strike's source, and its target is left out. */
void weapon_strike_along(rkt_world *world, rkt_strike_def strike, rkt_vec to, float reach);

/* Draws an enemy toward a shot, unless it is of a kind that stands firm. */
void weapon_pull(rkt_world *world, rkt_id shot, rkt_id enemy, float speed);

/* These two are for rkt_on_modify_damage. What is made for a crowd would end a duel. */
void weapon_spare_own_wizard(rkt_harm *harm, void *user);
void weapon_halve_against_wizards(rkt_harm *harm, void *user);

/* So is this. A weapon that wins duels by its reach or its surprise needs more weight for monsters,
 * which never dodge. `factor` points to a float. */
void weapon_scale_against_monsters(rkt_harm *harm, void *factor);

/* For rkt_on_hit: a shot isn't spent on a monster that it kills outright, so it suits a horde. */
void weapon_pass_through_the_slain(rkt_hit *hit, void *user);

#endif
