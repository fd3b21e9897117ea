/* Paints the world on one pane of the screen, from the floor up. The order is all here, and it is
 * what decides which things can hide which. */
#ifndef WORLD_PAINTER_H
#define WORLD_PAINTER_H

#include "effects.h"
#include "figures.h"
#include "tiles.h"
#include "view.h"

struct world_painter {
    const struct tiles *tiles;
    const struct sprite_manager *sprites;
    const struct effects *effects;
    uint32_t entered_at; /* the tick in which the arena last changed; zero for never */

    /* These are filled afresh for each pane. */
    struct figures figures;
    struct lights lights;
    uint8_t floor[WIDE_WIDTH * WIDE_HEIGHT]; /* the stage's stencil */
};

void world_painter_paint(struct world_painter *painter, const struct stage *stage,
                         const struct view_controls *controls);

#endif
