#include "navigation.h"

#include <stdlib.h>

enum {
    STRAIGHT_COST = 5,
    DIAGONAL_COST = 7,
    HAZARD_TOLL = 4,
    PAD_COST = 15,
    DANGER_TOLL = 60,
    PATIENCE_CELLS = 4000
};

static const float WAYPOINT_PIXELS = 7; /* this near is near enough */

bool navigation_make_room(struct navigation *navigation) {
    const size_t count = walkways_count(navigation->ways);
    if (count > navigation->cell_count) {
        free(navigation->cells);
        free(navigation->feared);
        navigation->cells = calloc(count, sizeof *navigation->cells);
        navigation->feared = calloc(count, sizeof *navigation->feared);
        navigation->cell_count = navigation->cells && navigation->feared ? count : 0;
    }
    return navigation->cell_count >= count &&
           ARRAY_RESERVE(&navigation->frontier, (size_t)PATIENCE_CELLS * DIRECTIONS + 2);
}

void navigation_free(struct navigation *navigation) {
    free(navigation->cells);
    free(navigation->feared);
    free(navigation->frontier.items);
}

static void frontier_push(struct navigation *navigation, int rank, int cell) {
    uint64_t *heap = navigation->frontier.items;
    const uint64_t entry = (uint64_t)rank << 32 | (uint32_t)cell;
    size_t at = navigation->frontier.count++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static int frontier_pop(struct navigation *navigation) {
    uint64_t *heap = navigation->frontier.items;
    const size_t count = --navigation->frontier.count;
    const uint64_t best = heap[0];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[count] <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return (int)(uint32_t)best;
}

/* A little more than the cost over open floor, which trades perfect paths for short searches. */
static int guess_cost(struct tile_xy from, struct tile_xy to) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    return (STRAIGHT_COST + 2) * max_int(across, down) + 3 * min_int(across, down);
}

static struct tile_xy place_of(const struct navigation *navigation, int cell) {
    return (struct tile_xy){cell % navigation->ways->width, cell / navigation->ways->width};
}

static int guess_rest(const struct navigation *navigation, int cell) {
    const struct tile_xy here = place_of(navigation, cell);
    int least = guess_cost(here, navigation->goal_place);
    for (int i = 0; i < navigation->lure_count; i++) {
        const struct lure *lure = &navigation->lures[i];
        least = min_int(least, guess_cost(here, lure->at) + lure->onward);
    }
    return least;
}

static void choose_lures(struct navigation *navigation, int start) {
    const struct walkways *ways = navigation->ways;
    const struct tile_xy from = place_of(navigation, start);
    const struct tile_xy goal = navigation->goal_place;
    navigation->lure_count = 0;
    for (size_t i = 0; i < ways->shortcuts.count && navigation->lure_count < MAX_LURES; i++) {
        const struct shortcut *pad = &ways->shortcuts.items[i];
        const struct lure lure = {place_of(navigation, walkways_cell_at(ways, pad->position)),
                                  PAD_COST + guess_cost(place_of(navigation, pad->landing), goal)};
        if (pad->landing != NO_CELL &&
            guess_cost(from, lure.at) + lure.onward < guess_cost(from, goal)) {
            navigation->lures[navigation->lure_count++] = lure;
        }
    }
}

static void fear(struct navigation *navigation, rkt_box danger) {
    const struct cell_range under = walkways_cells_under(navigation->ways, danger);
    for (int y = under.first.y; y <= under.last.y; y++) {
        for (int x = under.first.x; x <= under.last.x; x++) {
            navigation->feared[y * navigation->ways->width + x] = navigation->search;
        }
    }
}

/* The cell that it starts from never is, as that has been reached. */
static bool is_blocked(const struct navigation *navigation, int cell) {
    return navigation->cells[cell].search != navigation->search && !navigation->through_props &&
           walkways_props(navigation->ways, cell) & PROP_TOUCHES;
}

/* Keeps this way of reaching a cell, if it is the cheapest so far. */
static void offer(struct navigation *navigation, int to, int from, int toll, uint32_t shortcut) {
    const int cost = navigation->cells[from].cost + toll;
    struct nav_cell *cell = &navigation->cells[to];
    if (cell->search == navigation->search ? cell->state == NAV_FRONTIER && cost < cell->cost
                                           : !is_blocked(navigation, to)) {
        *cell = (struct nav_cell){navigation->search, NAV_FRONTIER, cost, from, shortcut};
        frontier_push(navigation, cost + guess_rest(navigation, to), to);
    }
}

static void offer_pad(struct navigation *navigation, int from, uint32_t shortcut) {
    const int landing = navigation->ways->shortcuts.items[shortcut - 1].landing;
    if (landing != NO_CELL) {
        offer(navigation, landing, from, PAD_COST, shortcut);
    }
}

/* One that it is standing on doesn't count: that won't work again until it has stepped off. */
static uint32_t pad_beside(const struct walkways *ways, int from, int direction) {
    const uint32_t shortcut = ways->cells[walkways_beside(ways, from, direction)].shortcut;
    return shortcut == ways->cells[from].shortcut ? 0 : shortcut;
}

static bool must_go_round(const struct navigation *navigation, int from, int direction) {
    return is_blocked(navigation, walkways_beside(navigation->ways, from, direction)) ||
           pad_beside(navigation->ways, from, direction);
}

/* Whether the best way there is known already, and it has no pad that leads on. */
static bool is_done_with(const struct navigation *navigation, int cell) {
    return navigation->cells[cell].search == navigation->search &&
           navigation->cells[cell].state == NAV_SETTLED && !navigation->ways->cells[cell].shortcut;
}

static void extend(struct navigation *navigation, int from) {
    struct walkways *ways = navigation->ways;
    const unsigned exits = walkways_survey(ways, from)->exits;
    for (int i = 0; i < DIRECTIONS; i++) {
        const bool diagonal = i % 2 == 1;
        const int to = walkways_beside(ways, from, i);
        if (!(exits >> i & 1) || is_done_with(navigation, to) ||
            (diagonal && (must_go_round(navigation, from, i - 1) ||
                          must_go_round(navigation, from, (i + 1) % DIRECTIONS)))) {
            continue;
        }
        if (pad_beside(ways, from, i) && to != navigation->goal) {
            offer_pad(navigation, from, ways->cells[to].shortcut);
        } else {
            const int toll = (diagonal ? DIAGONAL_COST : STRAIGHT_COST) +
                             (walkways_survey(ways, to)->near_hazard ? HAZARD_TOLL : 0) +
                             (navigation->feared[to] == navigation->search ? DANGER_TOLL : 0);
            offer(navigation, to, from, toll, 0);
        }
    }
}

static void set_out(struct navigation *navigation, int start, rkt_vec position) {
    navigation->cells[start] = (struct nav_cell){.search = navigation->search};
    navigation->frontier.count = 0;
    frontier_push(navigation, 0, start);

    /* It may be in a pad's cell, and have yet to touch the pad. */
    const uint32_t shortcut = navigation->ways->cells[start].shortcut;
    if (shortcut && shortcut_gap(&navigation->ways->shortcuts.items[shortcut - 1], position) >= 0) {
        offer_pad(navigation, start, shortcut);
    }
}

/* Returns the cell that came nearest to the goal. */
static int explore(struct navigation *navigation, int start) {
    int nearest = start;
    int least = INT32_MAX;
    for (int tried = 0; tried < PATIENCE_CELLS && navigation->frontier.count > 0 && least > 0;) {
        const int cell = frontier_pop(navigation);
        if (navigation->cells[cell].state == NAV_SETTLED) {
            continue;
        }
        tried++;
        navigation->cells[cell].state = NAV_SETTLED;
        const int left = guess_cost(place_of(navigation, cell), navigation->goal_place);
        if (left < least) {
            least = left;
            nearest = cell;
        }
        extend(navigation, cell);
    }
    return nearest;
}

/* Each cell knows only the one before it, so the path is measured and then written backward. */
static void retrace(struct navigation *navigation, int start, int end, struct path *path) {
    const struct nav_cell *cells = navigation->cells;
    *path = (struct path){.length = (float)cells[end].cost * navigation->ways->cell_size.x /
                                    STRAIGHT_COST};
    int steps = 0;
    for (int cell = end; cell != start; cell = cells[cell].before) {
        steps++;
    }
    path->count = min_int(steps, MAX_PATH);
    for (int cell = end; cell != start; cell = cells[cell].before) {
        if (--steps >= MAX_PATH) {
            continue;
        }
        path->points[steps] = walkways_spot(navigation->ways, cell);
        if (cells[cell].shortcut) {
            path->pad = navigation->ways->shortcuts.items[cells[cell].shortcut - 1];
            path->points[steps] = path->pad.position;
            path->count = steps + 1;
        }
    }
}

bool navigation_find(struct navigation *navigation, const struct journey *journey,
                     struct path *path) {
    if (!navigation_make_room(navigation)) {
        *path = (struct path){0};
        return false;
    }
    navigation->search++;
    navigation->goal = walkways_cell_at(navigation->ways, journey->to);
    navigation->goal_place = place_of(navigation, navigation->goal);
    navigation->through_props = journey->through_props;
    walkways_forget_props(navigation->ways);
    for (int i = 0; i < journey->danger_count; i++) {
        fear(navigation, journey->dangers[i]);
    }
    const int start = walkways_cell_at(navigation->ways, journey->from);
    choose_lures(navigation, start);
    set_out(navigation, start, journey->from);
    const int end = explore(navigation, start);
    retrace(navigation, start, end, path);
    return end == navigation->goal;
}

rkt_vec path_follow(struct path *path, rkt_vec position) {
    /* To use a pad that it is standing on, it must get right off before it turns back. */
    const bool stepping_off =
        path->pad.id && path->next < path->count - 1 && shortcut_gap(&path->pad, position) < 0;
    while (path->next < path->count - (stepping_off ? 2 : 0) &&
           rkt_distance(position, path->points[path->next]) < WAYPOINT_PIXELS) {
        path->next++;
    }
    return path->next < path->count ? rkt_unit(rkt_sub(path->points[path->next], position))
                                    : rkt_xy(0, 0);
}
