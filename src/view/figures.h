/* Paints the living: each entity according to its look.
 *
 * They are first sorted by depth, and the more that one matters, the later it is painted. So
 * nothing of the player's own can hide an enemy, and nothing at all can hide the player. */
#ifndef FIGURES_H
#define FIGURES_H

#include "lights.h"
#include "sprite_manager.h"
#include "stage.h"

enum depth {
    DEPTH_SCENERY,       /* what lies flat and came with the arena, such as a jump pad */
    DEPTH_FRIENDLY_FLAT, /* such as a vortex or a fire */
    DEPTH_FRIENDLY_SHOT,
    DEPTH_WARNING, /* whatever else lies flat */
    DEPTH_STANDING,
    DEPTH_ENEMY_SHOT,
    DEPTH_OWN, /* the viewers' wizards */
    DEPTH_COUNT
};

/* A sprite that is on the canvas. */
struct placed {
    const struct sprite *sprite;
    const struct look *look;
    struct point at;
    uint32_t fade; /* as a brush's */
    int next;      /* for sorting: another in the same row of pixels */
};

/* It starts out zeroed, and is filled afresh for each picture. */
struct figures {
    ARRAY(struct placed) at[DEPTH_COUNT]; /* each from the oldest to the newest */
};

void figures_gather(struct figures *figures, const struct sprite_manager *manager,
                    const struct stage *stage);
void figures_free(struct figures *figures);

/* False if it isn't to be seen on the canvas. */
bool figure_place(const struct stage *stage, const struct sprite *sprite, struct placed *placed);

/* Whether the viewers need to see it: it is one of them, an enemy, or something that will hurt. */
bool figure_matters(const struct stage *stage, const struct placed *figure, enum depth depth);

/* Shadows on the floor, and the light that things give off. */
void figures_paint_ground(const struct figures *figures, const struct stage *stage,
                          struct lights *lights);

void figures_paint(struct figures *figures, const struct stage *stage, enum depth depth);

/* Those of the wizards, which no fireball may hide. */
void figures_paint_health(const struct figures *figures, const struct stage *stage);

#endif
