/* The images of an arena, decoded and cut into tiles. */
#ifndef TILE_ART_H
#define TILE_ART_H

#include "arena.h"
#include "image.h"
#include "problem.h"

/* Trimmed to its ink, since most of an ornament or a shadow is clear. */
struct tile_picture {
    struct image image;
    struct point offset;
};

struct tiles {
    ARRAY(struct image) pages;     /* one for each image of the scenery */
    struct tile_picture *pictures; /* one for each tile */
    rkt_vec *overhangs;            /* for each layer, how far its tiles stick out of their cells */
    bool needs_stand_ins;          /* the map leaves a wall or lava, or everything, undrawn */
};

/* `tiles` must start out zeroed, and be freed even if this fails. */
bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem);
void tiles_free(struct tiles *tiles);

#endif
