/* Health potions, which wait for a wizard who needs one. */
#ifndef PICKUPS_H
#define PICKUPS_H

struct game;

void pickups_install(struct game *game);

#endif
