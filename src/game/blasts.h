/* A blast is an unseen box that lives for one tick. Whatever it touches gets a begin, like any
 * other collision, so one blast can never hurt the same wizard twice. See rkt_blast. */
#ifndef BLASTS_H
#define BLASTS_H

struct game;

void blasts_install(struct game *game);

#endif
