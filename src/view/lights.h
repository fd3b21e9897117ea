/* Light is gathered in a coarse grid over the screen, and then the floor is multiplied by it.
 * Whatever is painted after that is at full brightness, which is why danger stands out. */
#ifndef LIGHTS_H
#define LIGHTS_H

#include "image.h"

enum {
    LIGHT_CELL = 4, /* pixels */
    LIGHT_COLUMNS = WIDE_WIDTH / LIGHT_CELL,
    LIGHT_ROWS = WIDE_HEIGHT / LIGHT_CELL
};

struct lights {
    int columns, rows; /* in use */
    float red[LIGHT_ROWS][LIGHT_COLUMNS];
    float green[LIGHT_ROWS][LIGHT_COLUMNS];
    float blue[LIGHT_ROWS][LIGHT_COLUMNS];
};

void lights_clear(struct lights *lights, struct image canvas);
void lights_add(struct lights *lights, struct point centre, float radius, uint32_t colour,
                float strength);
void lights_apply(const struct lights *lights, struct image canvas);

#endif
