/* Finds the same pairs as find_pairs, but tests only entities that are near each other. */
#include "pairs.h"

enum {
    LEAST_CELL = 16, /* pixels */
    GRID_COLUMNS = SCREEN_WIDTH / LEAST_CELL,
    GRID_ROWS = SCREEN_HEIGHT / LEAST_CELL,
    NOBODY = -1
};

/* Each cell is a linked list, made of slot numbers in place of pointers. */
struct grid {
    int first[GRID_ROWS][GRID_COLUMNS];
    int next[MAX_ENTITIES];
};

static float cell_size(const struct world *world) {
    float size = LEAST_CELL;
    for (int i = 0; i < world->count; i++) {
        const struct entity *entity = &world->entities[i];
        if (entity->alive && entity->kind->size > size) {
            size = entity->kind->size;
        }
    }
    return size;
}

/* Whatever is off the screen counts as being in the nearest cell. */
static int cell_of(float coordinate, float size, int cells) {
    const int cell = coordinate > 0 ? (int)(coordinate / size) : 0;
    return cell < cells ? cell : cells - 1;
}

static void test_neighbours(struct world *world, const struct grid *grid, struct entity *entity,
                            int column, int row, struct pairs *found) {
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            if (x < 0 || x >= GRID_COLUMNS || y < 0 || y >= GRID_ROWS) {
                continue;
            }
            for (int i = grid->first[y][x]; i != NOBODY; i = grid->next[i]) {
                test_pair(found, entity, &world->entities[i]);
            }
        }
    }
}

void find_pairs_in_grid(struct world *world, struct pairs *found) {
    struct grid grid;
    for (int row = 0; row < GRID_ROWS; row++) {
        for (int column = 0; column < GRID_COLUMNS; column++) {
            grid.first[row][column] = NOBODY;
        }
    }
    found->count = 0;
    found->box_tests = 0;

    const float size = cell_size(world);
    for (int i = 0; i < world->count; i++) {
        struct entity *entity = &world->entities[i];
        if (entity->alive) {
            const int column = cell_of(entity->box.centre.x, size, GRID_COLUMNS);
            const int row = cell_of(entity->box.centre.y, size, GRID_ROWS);
            test_neighbours(world, &grid, entity, column, row, found);
            grid.next[i] = grid.first[row][column];
            grid.first[row][column] = i;
        }
    }
}
