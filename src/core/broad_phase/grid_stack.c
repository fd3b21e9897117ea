#include "grid_stack.h"

#include "room.h"

enum {
    USUAL_GRIDS = 3,
    USUAL_BOXES = 512,
    MOST_USES = 256 /* of one choice of room, in case the boxes have spread out since */
};

void grid_stack_free(struct grid_stack *stack) {
    for (int i = 0; i < MOST_GRIDS; i++) {
        grid_free(&stack->grids[i]);
    }
}

bool grid_stack_reserve(struct grid_stack *stack) {
    bool reserved = true;
    for (int i = 0; reserved && i < USUAL_GRIDS; i++) {
        reserved = grid_reserve(&stack->grids[i], USUAL_BOXES);
    }
    return reserved;
}

/* Counts the entries with the room that the grid had last time, and says whether that will do. */
static bool room_still_suits(struct grid *grid, struct room_choice *choice,
                             const entry_list *entries) {
    const size_t given = entries->count;
    if (++choice->uses > MOST_USES || given > 2 * choice->given || 2 * given < choice->given) {
        return false;
    }
    const float crowding = grid_count(grid, entries->items, given);
    const bool too_crowded = is_overcrowded(crowding) && crowding > 2 * choice->crowding;
    const size_t left_over = given - grid->count;
    return !too_crowded && grid->count > 0 && left_over <= choice->left_over + given / 16;
}

static void file_those_that_fit(struct grid_stack *stack, int level, const entry_list *entries) {
    struct grid *grid = &stack->grids[level];
    struct room_choice *choice = &stack->choices[level];
    const bool is_last = level == MOST_GRIDS - 1;
    if (entries->count <= FEW_BOXES) {
        grid_list(grid, entries->items, entries->count);
        *choice = (struct room_choice){0};
        return;
    }
    if (is_last || !room_still_suits(grid, choice, entries)) {
        const float crowding = room_choose(grid, entries->items, entries->count, is_last);
        *choice = (struct room_choice){entries->count, entries->count - grid->count, crowding, 0};
    }
    grid_file(grid, entries->items, entries->count);
}

/* The boxes that were too big for a grid are the entries for the next. */
static void take_back_the_rest(const struct grid *grid, entry_list *entries) {
    entries->count -= grid->count;
    for (size_t i = 0; i < entries->count; i++) {
        entries->items[i].box = grid->filed.boxes[grid->count + i];
        entries->items[i].slot = grid->filed.slots[grid->count + i];
    }
}

bool grid_stack_file(struct grid_stack *stack, entry_list *entries) {
    for (stack->grid_count = 0; entries->count > 0; stack->grid_count++) {
        struct grid *grid = &stack->grids[stack->grid_count];
        if (!grid_reserve(grid, entries->count)) {
            stack->grid_count = 0;
            entries->count = 0;
            return false;
        }
        file_those_that_fit(stack, stack->grid_count, entries);
        take_back_the_rest(grid, entries);
    }
    return true;
}
