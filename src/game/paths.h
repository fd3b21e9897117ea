/* Where a wizard can stand and step, as a grid of cells that are each about one wizard big. Bots
 * and monsters find their way over this and not over the tiles, which may be of any size.
 *
 * With 16-pixel tiles a cell is a tile. A large tile is cut into several cells. Small tiles are
 * gathered into one, whose standing spot is then nudged to wherever a wizard fits. Among walls that
 * are off the grid it is nudged too, into line with any doorway beside it. A cell is
 * surveyed when it is first asked about, so a huge arena costs nothing until somebody walks there.
 */
#ifndef PATHS_H
#define PATHS_H

#include <rocketmancer/world.h>

#include "movement.h"

enum {
    DIRECTIONS = 8, /* clockwise from east, so the odd ones are diagonal */
    NO_CELL = -1
};

/* Something that sends a wizard who touches it somewhere else; see rkt_add_shortcut. */
struct shortcut {
    rkt_id id;
    rkt_vec position;
    float size;
    rkt_vec to;  /* as it was given */
    int landing; /* a cell, or NO_CELL if it is no place to stand */
};

enum cell_props {
    PROP_TOUCHES = 1 << 0, /* which is enough to keep a bot out */
    PROP_COVERS = 1 << 1   /* more than its very edge, which keeps out a monster too */
};

struct cell {
    bool has_spot, has_exits; /* these have been worked out */
    bool open;                /* a wizard on its spot touches nothing but floor */
    bool near_hazard;
    int8_t nudge_x, nudge_y; /* from its middle to its spot, in 32nds of a cell */
    uint8_t exits;           /* a bit for each direction in which one can step */
    uint8_t props;           /* a set of `enum cell_props`... */
    uint32_t props_look;     /* ...as of this look; it is stale unless that is the latest */
    uint32_t shortcut;       /* counting from 1: the one that a wizard here would set off */
};

struct game;

struct walkways {
    const struct game *game;
    uint32_t props_look;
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

/* The props are those of the game, which may be NULL for a bare arena. */
bool walkways_create(struct walkways *ways, const struct arena *arena, const struct game *game);
void walkways_free(struct walkways *ways);

/* Works out its landing. False if memory runs out. */
bool walkways_add_shortcut(struct walkways *ways, struct shortcut shortcut, bool leaps);

/* Forgets those whose entities have gone. */
void walkways_prune_shortcuts(struct walkways *ways, const rkt_world *world);

/* How far a wizard is from setting one off. Less than zero if it is on it. */
static inline float shortcut_gap(const struct shortcut *shortcut, rkt_vec wizard) {
    const rkt_vec apart = rkt_sub(wizard, shortcut->position);
    return max_float(fabsf(apart.x), fabsf(apart.y)) - (WIZARD_SIZE + shortcut->size) / 2;
}

/* Beyond the edge, these two give the nearest cells. */
int walkways_cell_at(const struct walkways *ways, rkt_vec point);
struct cell_range walkways_cells_under(const struct walkways *ways, rkt_box box);

/* Where to stand in a cell. */
rkt_vec walkways_spot(const struct walkways *ways, int cell);

/* The cell, with all of its fields filled in. */
const struct cell *walkways_survey(struct walkways *ways, int cell);

/* The next cell in a direction, which must be one of the exits. */
int walkways_beside(const struct walkways *ways, int cell, int direction);

/* Props move and break, so a search starts with this. It then asks about only the cells that it
 * comes to, and so costs the same however many props there are elsewhere. */
static inline void walkways_forget_props(struct walkways *ways) {
    ways->props_look++;
}

/* A set of `enum cell_props`. */
unsigned walkways_props(struct walkways *ways, int cell);

static inline size_t walkways_count(const struct walkways *ways) {
    return (size_t)ways->width * (size_t)ways->height;
}

/* A flow field: how far each cell is from the nearest goal, on foot. One search serves every
 * monster of a side, and each has only to walk downhill.
 *
 * The search spreads from the goals and stops at a limit, so it costs the same in an arena of any
 * size. It goes round walls, props, lava and pits, and takes no shortcuts. */

struct flow_field {
    struct walkways *ways;
    uint8_t *steps; /* for each cell: 1 under a goal, and so on up; zero if unreached */
    int *reached;   /* the cells that have steps, nearest first */
    int reached_count;
};

bool flow_field_create(struct flow_field *field, struct walkways *ways);
void flow_field_free(struct flow_field *field);

/* A search is these three in order, with the second once for each goal. */
void flow_field_clear(struct flow_field *field);
void flow_field_add_goal(struct flow_field *field, rkt_vec goal);
void flow_field_spread(struct flow_field *field);

/* Where to walk next from here, toward the goals or away. False if the search didn't get this far.
 */
bool flow_field_next(struct flow_field *field, rkt_vec from, bool away, rkt_vec *next);

/* Whether the straight line between two points keeps to cells that were reached. */
bool flow_field_is_open(const struct flow_field *field, rkt_vec from, rkt_vec to);

#endif
