/* The sprite manager plays a death animation wherever something dies. */
#ifndef SPRITES_H
#define SPRITES_H

#include "world.h"

enum {
    MAX_ANIMATIONS = 128
};

struct animation {
    const char *sprite; /* NULL if this one has never been used */
    struct vec at;
    int age; /* ticks */
};

struct sprites {
    struct animation animations[MAX_ANIMATIONS];
    int started;
};

void sprites_start(struct sprites *sprites, struct world *world);
void sprites_tick(struct sprites *sprites);
void sprites_draw(const struct sprites *sprites);

#endif
