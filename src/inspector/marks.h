/* What the inspector draws over the arena: boxes, cells, sweeps, contacts and the bots' paths. */
#ifndef MARKS_H
#define MARKS_H

#include "bots.h"
#include "stage.h"

enum {
    MAX_FLASHES = 128
};

/* A box's move in the last tick, as collision saw it. */
struct sweep {
    rkt_box from, to;
    rkt_layer layer;
};

struct contact_flash {
    uint32_t tick; /* zero for none */
    rkt_phase phase;
    rkt_box a, b;
    rkt_touch touch;
};

/* By the time that a tick is painted its paths have been forgotten and its dead have gone, so we
 * take notes while it runs. */
struct marks {
    struct game *game;
    ARRAY(struct sweep) sweeps;
    struct contact_flash flashes[MAX_FLASHES]; /* a ring */
    size_t flashes_made;
};

/* The marks must start out zeroed, and stay where they are until they are stopped. */
void marks_start(struct marks *marks, struct game *game);
void marks_stop(struct marks *marks);

void marks_paint_cells(const struct stage *stage, rkt_layer layer);
void marks_paint_paths(const struct stage *stage, const struct bots *bots);
void marks_paint(const struct marks *marks, const struct stage *stage, rkt_id selected);

/* The smallest entity at or very near a spot in the world, or zero. */
rkt_id marks_entity_at(const struct marks *marks, rkt_vec spot);

#endif
