/* A match of 16 bots in which the screen is kept full of shots.
 *
 * The shots look like rockets and are swept against walls, props and wizards as any shot is. They
 * do no harm and burst in a small spark, or 2,000 of them would leave nobody to draw. Each one
 * that is spent or leaves the screen is replaced. The bots meanwhile fight with real rockets.
 *
 * With monsters the bots are on one side, and nobody is allowed to die.
 *
 * Or it is a horde: one archmage with a full build, as the screen's own player, in a room that is
 * kept full of monsters. Those do die, and are replaced at once. */
#ifndef CROWD_H
#define CROWD_H

#include "session.h"
#include "view.h"

enum {
    CROWD_MOST_RUNES = 20
};

struct crowd {
    struct session session;
    struct mixer silence;
    struct view *view;
    const rkt_weapon *weapon;
    struct random_stream random;
    int shots, monsters;
    size_t spawned; /* monsters so far */
    bool is_horde;
};

/* Close it whether or not it opens. Each of a horde's runes is at its highest level. */
bool crowd_open(struct crowd *crowd, int shots, int monsters, struct problem *problem);
bool crowd_open_in(struct crowd *crowd, const char *arena, int shots, int monsters,
                   struct problem *problem);
bool crowd_open_horde(struct crowd *crowd, int monsters, int runes, const char *weapon,
                      const char *wizard, struct problem *problem);
void crowd_close(struct crowd *crowd);

/* One tick and its picture. */
struct image crowd_frame(struct crowd *crowd);

int crowd_shots_on_screen(const struct crowd *crowd);
int crowd_monsters(const struct crowd *crowd);

#endif
