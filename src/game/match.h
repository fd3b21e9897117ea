/* What every mode has in common: the countdown, the count of kills and deaths, respawning, the end
 * and the rematch. What a kill is worth and when the match is won are up to the mode (mode.h). */
#ifndef MATCH_H
#define MATCH_H

#include <rocketmancer/deaths.h>

#include "match_record.h"

struct game;

void match_install(struct game *game);

/* Clears the scores and lays out the arena. */
void match_begin(struct game *game);

void match_update(struct game *game);

/* A wizard that is removed has no death to report, so after each tick we look for any. */
void match_forget_removed(struct game *game);

/* The rest is for the modes to call. */

/* Puts the arena back as it was, gives everybody a new wizard, and starts a countdown. */
void match_lay_out(struct game *game);

/* Zero ticks is a phase with no time limit. */
void match_enter_phase(struct game *game, enum match_phase phase, uint32_t ticks);
void match_finish(struct game *game, int winner);

/* Gives the player a wizard at a spawn point: now, or else as soon as the world has room. */
void match_bring_in(struct game *game, int player);

/* The other player whose doing a death was, or NO_PLAYER. */
int match_killer_of(const rkt_death *death);
void match_count_kill(struct game *game, int player);

bool match_time_is_up(const struct game *game);
bool match_limit_is_reached(const struct match_record *match);
int match_count_standing(const struct game *game);

/* Whoever has the best score, or NO_PLAYER if it is shared. */
int match_leader(const struct match_record *match);

#endif
