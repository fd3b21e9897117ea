/* Six small scenes, each of which goes wrong in a way that callbacks often do. */
#ifndef BITES_H
#define BITES_H

enum {
    BITE_COUNT = 6
};

/* Plays one scene, from 0 to 5, and returns what it counted. */
int bite_run(int number);

/* Shows how each came out, until the player clicks. */
void bites_show(void);

#endif
