/* What all rockets have in common, and all dummies, and so on. */
#ifndef KINDS_H
#define KINDS_H

#include "kit.h"

enum layer {
    WIZARDS = 1 << 0,
    SHOTS = 1 << 1,
    TARGETS = 1 << 2,
    WISPS = 1 << 3,
    FLOOR = 1 << 4 /* whatever lies on it */
};

struct kind {
    const char *name;
    unsigned layer; /* the one that it is in */
    unsigned mask;  /* all those that it wants to meet */
    const char *sprite;
    const char *death; /* the name of both an animation and a sound */
    float size;        /* pixels along each side of its box */
    int health;
    int damage;
    bool flies; /* it points where it is going, and a wall is the end of it */
};

/* It is enough that one of the two wants to. */
static inline bool can_meet(const struct kind *a, const struct kind *b) {
    return (a->mask & b->layer) || (b->mask & a->layer);
}

extern const struct kind WIZARD, ROCKET, DUMMY, SKULL, POTION, BARREL, BLAST, WISP;
extern const struct kind LANCE, FIRE, PLATE;

#endif
