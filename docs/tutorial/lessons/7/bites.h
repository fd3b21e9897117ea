/* Six small scenes, each of which goes wrong in a way that callbacks often do. */
#ifndef BITES_H
#define BITES_H

/* Plays the scenes in turn, until the player clicks. */
void bites_show(void);

/* Plays one scene, from 0 to 5, without drawing it, and returns what it counted. */
int bite_run(int number);

#endif
