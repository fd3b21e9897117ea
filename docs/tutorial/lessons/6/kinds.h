/* What all rockets have in common, and all dummies, and so on. */
#ifndef KINDS_H
#define KINDS_H

#include "kit.h"

struct kind {
    const char *name;
    const char *sprite;
    const char *death; /* the name of both an animation and a sound */
    float size;        /* pixels along each side of its box */
    int health;
    int damage;
    bool flies; /* it points where it is going, and a wall is the end of it */
};

extern const struct kind WIZARD, ROCKET, DUMMY, SKULL, POTION, BARREL, BLAST;

#endif
