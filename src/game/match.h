/* What every mode has in common: the players, the stages, the count of kills and deaths,
 * respawning, the end and the rematch. All else is up to the mode's callbacks. */
#ifndef MATCH_H
#define MATCH_H

#include "kinds.h"

void match_install(struct game *game);

/* Clears the scores and lays out the arena. */
void match_begin(struct game *game);

/* The first part of a tick: the stage moves on if it is time, and the mode has its say. */
void match_update(struct game *game);

/* A wizard that is removed has no death to report, so after each tick we look for any. */
void match_forget_removed(struct game *game);

/* After a mod has come or gone. If it is the mode's own, a new match starts. */
void match_refresh_mode(struct game *game, const rkt_mod *changed);

/* Takes away all but the wizards, or those too, and has the arena's objects placed afresh. */
void match_lay_out(struct game *game, bool keeps_wizards);

/* ---- hud.c ---- */

/* Drops what was shown for the last tick only, and what has had its time. */
void hud_age(struct game *game);

/* Calls back with the choices that have been made, or whose time is up. */
void hud_settle_offers(struct game *game);

/* Those that `mod` made, or all of them if that is NULL. */
void hud_withdraw_offers(struct game *game, const rkt_mod *mod);

/* ---- objects.c ---- */

/* Lists the objects and pools of a new arena. False if memory runs out. */
bool objects_survey(struct game *game);

/* Tells a mod of each object that it listens for. */
void objects_announce(rkt_mod *mod);
void objects_withdraw(rkt_mod *mod);

/* Works out the texts of a weapon's, rune's or wizard's cards, so that dealing one needs no memory.
 */
void hud_write_cards(rkt_kind *kind);

#endif
