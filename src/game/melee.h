/* A melee attack is an unseen box that follows the attacker. Whoever it meets gets a begin, and the
 * contact lasts until the attack is over, so nobody is hit by it twice. See rkt_melee. */
#ifndef MELEE_H
#define MELEE_H

struct game;

void melee_install(struct game *game);

/* After all else has moved: brings each box to its attacker, and ends those that are over. */
void melee_follow(struct game *game);

#endif
