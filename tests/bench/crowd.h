/* A match of 16 bots in which the screen is kept full of shots.
 *
 * The shots look like rockets and are swept against walls, props and wizards as any shot is. They
 * do no harm and burst in a small spark, or 2,000 of them would leave nobody to draw. Each one
 * that is spent or leaves the screen is replaced. The bots meanwhile fight with real rockets.
 *
 * With monsters the bots are on one side, and nobody is allowed to die. */
#ifndef CROWD_H
#define CROWD_H

#include "session.h"
#include "view.h"

struct crowd {
    struct session session;
    struct mixer silence;
    struct view *view;
    const rkt_weapon *weapon;
    struct random_stream random;
    int shots, monsters;
};

/* Close it whether or not it opens. */
bool crowd_open(struct crowd *crowd, int shots, int monsters, struct problem *problem);
void crowd_close(struct crowd *crowd);

/* One tick and its picture. */
struct image crowd_frame(struct crowd *crowd);

int crowd_shots_on_screen(const struct crowd *crowd);
int crowd_monsters(const struct crowd *crowd);

#endif
