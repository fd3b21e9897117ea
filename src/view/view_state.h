/* What is inside the view. view.c keeps it up to date, and view_paint.c paints from it. */
#ifndef VIEW_STATE_H
#define VIEW_STATE_H

#include "effects.h"
#include "hud.h"
#include "meter.h"
#include "notices.h"
#include "tile_art.h"
#include "view.h"

/* Usually everything is painted on the canvas. When the camera zooms out, the world goes on a
 * bigger sheet, and the canvas is a see-through layer that is laid over that at the end. */
struct view {
    struct stage stage;
    const char *assets;
    struct viewers viewers;
    bool is_cutting;
    uint32_t updated_at; /* the tick */

    struct art art;
    struct tiles tiles;
    struct lights lights;
    struct framing framing;
    struct image wide_world, wide_picture;
    uint8_t floor[WIDE_WIDTH * WIDE_HEIGHT];

    struct sprite_manager sprites;
    struct effects effects;
    struct camera camera;
    struct hud hud;
    struct notices notices;
    struct meter meter;
    struct sounds sounds;
};

#endif
