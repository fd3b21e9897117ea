#include "paths.h"

#include <stdlib.h>

#include "game_state.h"
#include "solids.h"

enum {
    BLOCK_SIDE = 8, /* cells: one search of the broad phase finds the props of a whole block */
    MOST_CELLS_ACROSS = 2048, /* in an arena that would have more, they are larger */
    NUDGES_PER_CELL = 32,
    MOST_NUDGES = NUDGES_PER_CELL / 2,
    NUDGES_PER_TRY = 4 /* when any place that fits will do */
};

static const float USUAL_CELL_PIXELS = 16;
static const float ROOM_PIXELS = WIZARD_SIZE + 0.5F; /* a wizard, and a gap on either side */
static const float PROP_OVERHANG = 3;  /* a prop may stick this far into a cell and not cover it */
static const float SHORTCUT_BERTH = 3; /* to stand any nearer is to risk setting it off */

static const struct tile_xy STEPS[DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* Always a whole number of tiles or a whole fraction of one, so that cells line up with walls. */
static float cell_length(float tile_length, int tile_count) {
    if (tile_length < ROOM_PIXELS) {
        return tile_length * ceilf(ROOM_PIXELS / tile_length);
    }
    const int cuts =
        min_int((int)(tile_length / USUAL_CELL_PIXELS), MOST_CELLS_ACROSS / tile_count);
    return tile_length / (float)max_int(1, cuts);
}

static struct tile_xy column_and_row(const struct walkways *ways, rkt_vec point) {
    return (struct tile_xy){clamp_int(floor_int(point.x / ways->cell_size.x), 0, ways->width - 1),
                            clamp_int(floor_int(point.y / ways->cell_size.y), 0, ways->height - 1)};
}

struct cell_range walkways_cells_under(const struct walkways *ways, rkt_box box) {
    return (struct cell_range){column_and_row(ways, box.min), column_and_row(ways, box.max)};
}

int walkways_beside(const struct walkways *ways, int cell, int direction) {
    return cell + STEPS[direction].y * ways->width + STEPS[direction].x;
}

/* Whether a wizard could be anywhere in the box between two points, and touch only floor. */
static bool is_all_floor(const struct walkways *ways, rkt_vec a, rkt_vec b) {
    const rkt_vec half = {(fabsf(a.x - b.x) + ROOM_PIXELS) / 2,
                          (fabsf(a.y - b.y) + ROOM_PIXELS) / 2};
    return !terrain_in_box(ways->terrain, rkt_box_around(rkt_lerp(a, b, 0.5F), half));
}

static rkt_vec nudged(const struct walkways *ways, int cell, int x, int y) {
    const int row = cell / ways->width;
    return rkt_xy(((float)(cell % ways->width) + 0.5F + (float)x / NUDGES_PER_CELL) *
                      ways->cell_size.x,
                  ((float)row + 0.5F + (float)y / NUDGES_PER_CELL) * ways->cell_size.y);
}

/* A doorway that is off the grid may be in line with no cell's middle. This gives the nudge, to one
 * side of `along`, from which a wizard can walk straight to the most cells before and behind. */
static int find_lane(const struct walkways *ways, int cell, struct tile_xy along) {
    const struct tile_xy ahead = {along.x * NUDGES_PER_CELL, along.y * NUDGES_PER_CELL};
    int best = 0;
    int most = 0;
    for (int i = 0; i <= 2 * MOST_NUDGES && most < 2; i++) {
        const int nudge = i % 2 == 0 ? i / 2 : -(i + 1) / 2; /* 0, -1, 1, -2... */
        const struct tile_xy at = {along.y * nudge, along.x * nudge};
        const rkt_vec spot = nudged(ways, cell, at.x, at.y);
        const int clear =
            is_all_floor(ways, spot, nudged(ways, cell, at.x + ahead.x, at.y + ahead.y)) +
            is_all_floor(ways, spot, nudged(ways, cell, at.x - ahead.x, at.y - ahead.y));
        if (clear > most) {
            most = clear;
            best = nudge;
        }
    }
    return best;
}

static bool try_spot(const struct walkways *ways, int index, int x, int y) {
    const rkt_vec spot = nudged(ways, index, x, y);
    if (abs(x) > MOST_NUDGES || abs(y) > MOST_NUDGES || !is_all_floor(ways, spot, spot)) {
        return false;
    }
    ways->cells[index].open = true;
    ways->cells[index].nudge_x = (int8_t)x;
    ways->cells[index].nudge_y = (int8_t)y;
    return true;
}

/* The nearest at which a wizard fits to its middle, or to where its lanes cross. */
static void find_spot(const struct walkways *ways, int index) {
    const bool has_pieces = terrain_has_pieces(ways->terrain);
    const int most_x =
        has_pieces || ways->cell_size.x > ways->terrain->tile_size.x ? MOST_NUDGES : 0;
    const int most_y =
        has_pieces || ways->cell_size.y > ways->terrain->tile_size.y ? MOST_NUDGES : 0;
    const int lane_x = has_pieces ? find_lane(ways, index, (struct tile_xy){0, 1}) : 0;
    const int lane_y = has_pieces ? find_lane(ways, index, (struct tile_xy){1, 0}) : 0;
    ways->cells[index].has_spot = true;
    int least = try_spot(ways, index, lane_x, lane_y) ? 0 : INT32_MAX;
    for (int y = -most_y; y <= most_y; y += NUDGES_PER_TRY) {
        for (int x = -most_x; x <= most_x; x += NUDGES_PER_TRY) {
            if (x * x + y * y < least && try_spot(ways, index, lane_x + x, lane_y + y)) {
                least = x * x + y * y;
            }
        }
    }
}

rkt_vec walkways_spot(const struct walkways *ways, int cell) {
    if (!ways->cells[cell].has_spot) {
        find_spot(ways, cell);
    }
    return nudged(ways, cell, ways->cells[cell].nudge_x, ways->cells[cell].nudge_y);
}

/* Only a piece of wall is thin enough to lie between two points that are close together. */
static bool is_piece_between(const struct walkways *ways, rkt_vec from, rkt_vec to) {
    return terrain_has_pieces(ways->terrain) && !terrain_is_clear(ways->terrain, from, to, 1);
}

static int cell_under(const struct walkways *ways, rkt_vec point) {
    const struct tile_xy at = column_and_row(ways, point);
    return at.y * ways->width + at.x;
}

/* A thin wall may cut a cell in two. The half without the spot belongs to the cell beside it. */
int walkways_cell_at(const struct walkways *ways, rkt_vec point) {
    const int own = cell_under(ways, point);
    if (!terrain_has_pieces(ways->terrain) ||
        !is_piece_between(ways, point, walkways_spot(ways, own))) {
        return own;
    }
    for (int side = 0; side < DIRECTIONS; side += 2) {
        const rkt_vec half = {(float)STEPS[side].x * ways->cell_size.x / 2,
                              (float)STEPS[side].y * ways->cell_size.y / 2};
        const int other = cell_under(ways, rkt_add(point, half));
        if (!is_piece_between(ways, point, walkways_spot(ways, other))) {
            return other;
        }
    }
    return own;
}

static bool is_clear_by_way_of(const struct walkways *ways, rkt_vec from, rkt_vec turn,
                               rkt_vec to) {
    return is_all_floor(ways, from, turn) && is_all_floor(ways, turn, to);
}

static bool can_step(struct walkways *ways, int cell, int direction) {
    const int x = cell % ways->width + STEPS[direction].x;
    const int y = cell / ways->width + STEPS[direction].y;
    if (x < 0 || y < 0 || x >= ways->width || y >= ways->height) {
        return false;
    }
    const int next = walkways_beside(ways, cell, direction);
    const rkt_vec from = walkways_spot(ways, cell);
    const rkt_vec to = walkways_spot(ways, next);
    if (direction % 2 == 1) {
        return is_all_floor(ways, from, to); /* no cutting of corners */
    }
    /* One who is in lava may walk out. Nudged spots are out of line, but wizards slide. */
    return ways->cells[next].open &&
           ((!ways->cells[cell].open && !is_piece_between(ways, from, to)) ||
            is_clear_by_way_of(ways, from, rkt_xy(from.x, to.y), to) ||
            is_clear_by_way_of(ways, from, rkt_xy(to.x, from.y), to));
}

const struct cell *walkways_survey(struct walkways *ways, int cell) {
    struct cell *surveyed = &ways->cells[cell];
    if (!surveyed->has_exits) {
        surveyed->has_exits = true;
        const rkt_box around =
            rkt_box_around(walkways_spot(ways, cell), rkt_xy(USUAL_CELL_PIXELS, USUAL_CELL_PIXELS));
        surveyed->near_hazard = terrain_in_box(ways->terrain, around) & (GROUND_LAVA | GROUND_PIT);
        for (int i = 0; i < DIRECTIONS; i++) {
            surveyed->exits |= (uint8_t)((unsigned)can_step(ways, cell, i) << i);
        }
    }
    return surveyed;
}

static void mark_prop(struct walkways *ways, struct cell_range block, rkt_box box, unsigned mark) {
    const struct cell_range under = walkways_cells_under(ways, box);
    const struct tile_xy last = {min_int(under.last.x, block.last.x),
                                 min_int(under.last.y, block.last.y)};
    for (int y = max_int(under.first.y, block.first.y); y <= last.y; y++) {
        for (int x = max_int(under.first.x, block.first.x); x <= last.x; x++) {
            ways->cells[y * ways->width + x].props |= (uint8_t)mark;
        }
    }
}

static void look_for_props(struct walkways *ways, int cell) {
    const struct tile_xy first = {cell % ways->width / BLOCK_SIDE * BLOCK_SIDE,
                                  cell / ways->width / BLOCK_SIDE * BLOCK_SIDE};
    const struct cell_range block = {first,
                                     {min_int(first.x + BLOCK_SIDE, ways->width) - 1,
                                      min_int(first.y + BLOCK_SIDE, ways->height) - 1}};
    for (int y = first.y; y <= block.last.y; y++) {
        for (int x = first.x; x <= block.last.x; x++) {
            ways->cells[y * ways->width + x].props = 0;
            ways->cells[y * ways->width + x].props_look = ways->props_look;
        }
    }
    const rkt_vec corner = {(float)first.x * ways->cell_size.x, (float)first.y * ways->cell_size.y};
    const box_array solids = solids_in(
        ways->game, (rkt_box){corner, rkt_add(corner, rkt_scale(ways->cell_size, BLOCK_SIDE))});
    const rkt_vec inset = {PROP_OVERHANG, PROP_OVERHANG};
    for (size_t i = 0; i < solids.count; i++) {
        const rkt_box box = solids.items[i];
        mark_prop(ways, block, box, PROP_TOUCHES);
        mark_prop(ways, block, (rkt_box){rkt_add(box.min, inset), rkt_sub(box.max, inset)},
                  PROP_COVERS);
    }
}

unsigned walkways_props(struct walkways *ways, int cell) {
    if (ways->game && ways->cells[cell].props_look != ways->props_look) {
        look_for_props(ways, cell);
    }
    return ways->cells[cell].props;
}

/* A wall may cut a leap short, so it is rehearsed. */
static rkt_vec end_of_leap(const struct terrain *terrain, rkt_vec from, rkt_vec to) {
    const struct obstacles walls = {terrain, &(box_array){0}};
    struct motion motion = {0};
    movement_leap(&motion, from, to);
    while (movement_is_leaping(&motion)) {
        from = movement_step(&motion, from, &(struct command){0}, 1, &walls);
    }
    return from;
}

/* Marks the cells from which it would be set off with `number`, which may be zero. */
static void mark_shortcut(struct walkways *ways, const struct shortcut *shortcut, size_t number) {
    const float reach = USUAL_CELL_PIXELS + shortcut->size / 2;
    const struct cell_range near =
        walkways_cells_under(ways, rkt_box_around(shortcut->position, rkt_xy(reach, reach)));
    for (int y = near.first.y; y <= near.last.y; y++) {
        for (int x = near.first.x; x <= near.last.x; x++) {
            const int cell = y * ways->width + x;
            if (shortcut_gap(shortcut, walkways_spot(ways, cell)) < SHORTCUT_BERTH ||
                cell == walkways_cell_at(ways, shortcut->position)) {
                ways->cells[cell].shortcut = (uint32_t)number;
            }
        }
    }
}

bool walkways_add_shortcut(struct walkways *ways, struct shortcut shortcut, bool leaps) {
    const rkt_vec landing =
        leaps ? end_of_leap(ways->terrain, shortcut.position, shortcut.to) : shortcut.to;
    shortcut.landing =
        terrain_under(ways->terrain, landing) ? NO_CELL : walkways_cell_at(ways, landing);
    if (!ARRAY_PUSH(&ways->shortcuts, shortcut)) {
        return false;
    }
    mark_shortcut(ways, &shortcut, ways->shortcuts.count);
    return true;
}

void walkways_prune_shortcuts(struct walkways *ways, const rkt_world *world) {
    struct shortcut *all = ways->shortcuts.items;
    size_t kept = 0;
    for (size_t i = 0; i < ways->shortcuts.count; i++) {
        if (rkt_alive(world, all[i].id)) {
            all[kept++] = all[i];
        } else {
            mark_shortcut(ways, &all[i], 0);
        }
    }
    for (size_t i = 0; kept < ways->shortcuts.count && i < kept; i++) {
        mark_shortcut(ways, &all[i], i + 1);
    }
    ways->shortcuts.count = kept;
}

bool walkways_create(struct walkways *ways, const struct arena *arena, const struct game *game) {
    const struct terrain *terrain = &arena->terrain;
    const rkt_vec size = {cell_length(terrain->tile_size.x, max_int(1, terrain->width)),
                          cell_length(terrain->tile_size.y, max_int(1, terrain->height))};
    *ways = (struct walkways){.game = game,
                              .terrain = terrain,
                              .width = max_int(1, round_int(arena_size(arena).x / size.x)),
                              .height = max_int(1, round_int(arena_size(arena).y / size.y)),
                              .cell_size = size};
    ways->cells = calloc(walkways_count(ways), sizeof *ways->cells);
    return ways->cells != NULL;
}

void walkways_free(struct walkways *ways) {
    free(ways->cells);
    free(ways->shortcuts.items);
}

enum {
    MOST_STEPS = 64,
    MOST_CELLS = 8192
};

static const float SAMPLE_PIXELS = 6;

/* Straight before diagonal, so that among equals a monster takes the shorter step. */
static const int PREFERENCE[DIRECTIONS] = {0, 4, 2, 6, 1, 7, 3, 5};

bool flow_field_create(struct flow_field *field, struct walkways *ways) {
    field->ways = ways;
    field->steps = calloc(walkways_count(field->ways), 1);
    field->reached = calloc(MOST_CELLS, sizeof *field->reached);
    return field->steps && field->reached;
}

void flow_field_free(struct flow_field *field) {
    free(field->steps);
    free(field->reached);
}

static void reach(struct flow_field *field, int cell, int steps) {
    if (field->steps[cell] == 0 && field->reached_count < MOST_CELLS) {
        field->steps[cell] = (uint8_t)steps;
        field->reached[field->reached_count++] = cell;
    }
}

void flow_field_clear(struct flow_field *field) {
    while (field->reached_count > 0) {
        field->steps[field->reached[--field->reached_count]] = 0;
    }
}

void flow_field_add_goal(struct flow_field *field, rkt_vec goal) {
    reach(field, walkways_cell_at(field->ways, goal), 1);
}

void flow_field_spread(struct flow_field *field) {
    walkways_forget_props(field->ways);
    for (int i = 0; i < field->reached_count; i++) {
        const int from = field->reached[i];
        const int steps = field->steps[from];
        const unsigned exits = walkways_survey(field->ways, from)->exits;
        for (int side = 0; side < DIRECTIONS && steps < MOST_STEPS; side += 2) {
            const int to = walkways_beside(field->ways, from, side);
            if (exits >> side & 1 && !(walkways_props(field->ways, to) & PROP_COVERS)) {
                reach(field, to, steps + 1);
            }
        }
    }
}

/* Zero if that is no way to go. */
static int steps_beside(struct flow_field *field, int cell, int direction) {
    direction %= DIRECTIONS;
    return walkways_survey(field->ways, cell)->exits >> direction & 1
               ? field->steps[walkways_beside(field->ways, cell, direction)]
               : 0;
}

bool flow_field_next(struct flow_field *field, rkt_vec from, bool away, rkt_vec *next) {
    const int here = walkways_cell_at(field->ways, from);
    int best = here;
    int best_steps = field->steps[here];
    for (int i = 0; i < DIRECTIONS; i++) {
        const int way = PREFERENCE[i];
        const int steps = steps_beside(field, here, way);
        const bool cuts_corner = way % 2 == 1 && !(steps_beside(field, here, way - 1) &&
                                                   steps_beside(field, here, way + 1));
        const bool is_better = away ? steps > best_steps : steps < best_steps;
        if (steps && (!best_steps || is_better) && !cuts_corner) {
            best_steps = steps;
            best = walkways_beside(field->ways, here, way);
        }
    }
    *next = walkways_spot(field->ways, best);
    return best_steps > 0;
}

bool flow_field_is_open(const struct flow_field *field, rkt_vec from, rkt_vec to) {
    const int samples = 1 + (int)(rkt_distance(from, to) / SAMPLE_PIXELS);
    for (int i = 1; i < samples; i++) {
        const rkt_vec point = rkt_lerp(from, to, (float)i / (float)samples);
        if (!field->steps[walkways_cell_at(field->ways, point)] ||
            terrain_under(field->ways->terrain, point) & GROUND_WALL) {
            return false;
        }
    }
    /* The samples would step over a thin wall, and miss the posts of a narrow doorway. */
    return !terrain_has_pieces(field->ways->terrain) ||
           terrain_is_clear(field->ways->terrain, from, to, WIZARD_SIZE - 1);
}
