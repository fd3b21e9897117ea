/* How far each cell is from the nearest wizard, on foot. One search serves every monster: each has
 * only to walk downhill.
 *
 * The search spreads from the wizards and stops at a limit, so it costs the same in an arena of any
 * size. It goes round walls, props, lava and pits. Monsters take no teleporter or jump pad: one
 * that is cut off comes through a portal instead. */
#ifndef FLOW_FIELD_H
#define FLOW_FIELD_H

#include "walkways.h"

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
