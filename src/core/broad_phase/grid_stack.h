/* Files boxes of any sizes, in as few grids as will do. This is a hierarchical grid.
 *
 * The first grid has cells that suit the most crowded boxes, and usually it takes them all. Those
 * that are too big for it go to the second, and so on. So one huge box doesn't force huge cells on
 * ten thousand small ones. */
#ifndef GRID_STACK_H
#define GRID_STACK_H

#include "grid.h"

enum {
    MOST_GRIDS = 12
};

/* How things stood when a grid's room was chosen. It is kept until they have changed a good deal.
 */
struct room_choice {
    size_t given, left_over;
    float crowding;
    uint32_t uses;
};

typedef ARRAY(struct grid_entry) entry_list;

struct grid_stack {
    int grid_count;
    struct grid grids[MOST_GRIDS];
    struct room_choice choices[MOST_GRIDS];
};

void grid_stack_free(struct grid_stack *stack);

/* Sets memory aside for a few boxes. It and grid_stack_file return false if memory runs out. */
bool grid_stack_reserve(struct grid_stack *stack);

/* Replaces what the stack holds, and uses up the entries. If it fails, the stack is empty. */
bool grid_stack_file(struct grid_stack *stack, entry_list *entries);

#endif
