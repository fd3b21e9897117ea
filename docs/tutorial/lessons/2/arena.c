/* The room is a grid of tiles, typed as text. */
#include "arena.h"

enum {
    COLUMNS = SCREEN_WIDTH / TILE,
    ROWS = SCREEN_HEIGHT / TILE
};

static const char MAP[ROWS][COLUMNS + 1] = {
    "#########################", /* 0 */
    "#########################", /* 1 */
    "#.......................#", /* 2 */
    "#.......................#", /* 3 */
    "#..........###..........#", /* 4 */
    "#..........###..........#", /* 5 */
    "#.......................#", /* 6 */
    "#.......................#", /* 7 */
    "#.......................#", /* 8 */
    "#.......................#", /* 9 */
    "#.......................#", /* 10 */
    "#.......................#", /* 11 */
    "#.........#####.........#", /* 12 */
    "#.........#####.........#", /* 13 */
    "#########################", /* 14 */
};

static bool is_wall(int column, int row) {
    const bool outside = column < 0 || column >= COLUMNS || row < 0 || row >= ROWS;
    return outside || MAP[row][column] == '#';
}

bool arena_blocks(struct box box) {
    const int left = (int)floorf((box.centre.x - box.half.x) / TILE);
    const int right = (int)ceilf((box.centre.x + box.half.x) / TILE);
    const int top = (int)floorf((box.centre.y - box.half.y) / TILE);
    const int bottom = (int)ceilf((box.centre.y + box.half.y) / TILE);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            if (is_wall(column, row)) {
                return true;
            }
        }
    }
    return false;
}

void arena_draw(void) {
    draw_floor();
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (is_wall(column, row)) {
                draw_wall(column, row, !is_wall(column, row + 1));
            }
        }
    }
}
