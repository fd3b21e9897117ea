#include "clearing.h"

/* From the edge of a part of the HUD to the middle of a figure, in pixels. */
enum {
    BEGINS_AT = 26,
    CLEAREST_AT = 10
};

static int distance_to(struct rect area, struct point point) {
    return max_int(max_int(area.x - point.x, point.x - area.x - area.width),
                   max_int(area.y - point.y, point.y - area.y - area.height));
}

void clearing_apply(const struct stage *stage, struct rect area, uint32_t most) {
    if (stage->scene->match.phase != MATCH_PLAYING) {
        return; /* nothing can hurt, and the picture may have been dimmed since */
    }
    const struct clearing *clearing = stage->clearing;
    int nearest = BEGINS_AT;
    for (size_t i = 0; i < clearing->action.count && nearest > CLEAREST_AT; i++) {
        nearest = min_int(nearest, distance_to(area, clearing->action.items[i]));
    }
    const int closeness = BEGINS_AT - max_int(nearest, CLEAREST_AT);
    if (closeness > 0) {
        image_blend(image_part(stage->canvas, area), image_part(clearing->bare, area),
                    most * (uint32_t)closeness / (BEGINS_AT - CLEAREST_AT));
    }
}
