/* A deathmatch: the countdown, the score, respawning, the end and the rematch. */
#ifndef MATCH_H
#define MATCH_H

struct game;

void match_install(struct game *game);

/* Clears the arena and the scores, and starts a countdown. */
void match_begin(struct game *game);

void match_update(struct game *game);

/* A wizard that is removed has no death to report, so after each tick we look for any. */
void match_forget_removed(struct game *game);

#endif
