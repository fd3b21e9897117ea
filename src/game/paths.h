/* Where a wizard can stand and step, as a grid of cells that are each about one wizard big. Bots
 * and monsters find their way over this and not over the tiles, which may be of any size.
 *
 * With 16-pixel tiles a cell is a tile. A large tile is cut into several cells. Small tiles are
 * gathered into one, whose standing spot is then nudged to wherever a wizard fits. A cell is
 * surveyed when it is first asked about, so a huge arena costs nothing until somebody walks there.
 */
#ifndef PATHS_H
#define PATHS_H

#include "movement.h"

enum {
    DIRECTIONS = 8, /* clockwise from east, so the odd ones are diagonal */
    NO_CELL = -1
};

/* A teleporter or a jump pad. */
struct shortcut {
    rkt_vec position;
    int landing; /* a cell, or NO_CELL if it is no place to stand */
};

struct cell {
    bool has_spot, has_exits; /* these have been worked out */
    bool open;                /* a wizard on its spot touches nothing but floor */
    bool near_hazard;
    int8_t nudge_x, nudge_y; /* from its middle to its spot, in eighths of a cell */
    uint8_t exits;           /* a bit for each direction in which one can step */
    uint32_t shortcut;       /* counting from 1: the one that a wizard here would set off */
};

struct walkways {
    const struct terrain *terrain;
    int width, height; /* in cells, which are numbered row by row */
    rkt_vec cell_size;
    struct cell *cells;
    ARRAY(struct shortcut) shortcuts;
};

/* The cells from one corner of a box to the other. */
struct cell_range {
    struct tile_xy first, last;
};

bool walkways_create(struct walkways *ways, const struct arena *arena);
void walkways_free(struct walkways *ways);

/* Beyond the edge, these two give the nearest cells. */
int walkways_cell_at(const struct walkways *ways, rkt_vec point);
struct cell_range walkways_cells_under(const struct walkways *ways, rkt_box box);

/* Where to stand in a cell. */
rkt_vec walkways_spot(struct walkways *ways, int cell);

/* The cell, with all of its fields filled in. */
const struct cell *walkways_survey(struct walkways *ways, int cell);

/* The next cell in a direction, which must be one of the exits. */
int walkways_beside(const struct walkways *ways, int cell, int direction);

static inline size_t walkways_count(const struct walkways *ways) {
    return (size_t)ways->width * (size_t)ways->height;
}

/* How far each cell is from the nearest wizard, on foot. One search serves every monster: each has
 * only to walk downhill.
 *
 * The search spreads from the wizards and stops at a limit, so it costs the same in an arena of any
 * size. It goes round walls, props, lava and pits. Monsters take no teleporter or jump pad: one
 * that is cut off comes through a portal instead. */

struct flow_field {
    struct walkways ways;
    uint8_t *steps; /* for each cell: 1 under a wizard, and so on up; zero if unreached */
    int *reached;   /* the cells that have steps, nearest first */
    int reached_count;
};

bool flow_field_create(struct flow_field *field, const struct arena *arena);
void flow_field_free(struct flow_field *field);

void flow_field_build(struct flow_field *field, const rkt_vec *goals, int goal_count,
                      const box_array *solids);

/* Where to walk next from here. False if the search didn't get this far. */
bool flow_field_next(struct flow_field *field, rkt_vec from, rkt_vec *next);

/* Whether the straight line between two points keeps to cells that were reached. */
bool flow_field_is_open(const struct flow_field *field, rkt_vec from, rkt_vec to);

#endif
