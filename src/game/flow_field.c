#include "flow_field.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 64,
    MOST_CELLS = 8192,
    UNDER_PROP = 255 /* in place of the steps, during a search */
};

static const float SAMPLE_PIXELS = 6;
static const float PROP_OVERHANG = 3; /* a prop may stick this far into a cell and not block it */

/* Straight before diagonal, so that among equals a monster takes the shorter step. */
static const int PREFERENCE[DIRECTIONS] = {0, 4, 2, 6, 1, 7, 3, 5};

bool flow_field_create(struct flow_field *field, const struct arena *arena) {
    if (!walkways_create(&field->ways, arena)) {
        return false;
    }
    field->steps = calloc(walkways_count(&field->ways), 1);
    field->reached = calloc(MOST_CELLS, sizeof *field->reached);
    return field->steps && field->reached;
}

void flow_field_free(struct flow_field *field) {
    walkways_free(&field->ways);
    free(field->steps);
    free(field->reached);
}

static void replace_under_props(struct flow_field *field, const box_array *solids, uint8_t before,
                                uint8_t after) {
    const rkt_vec inset = {PROP_OVERHANG, PROP_OVERHANG};
    for (size_t i = 0; i < solids->count; i++) {
        const rkt_box box = solids->items[i];
        const struct cell_range under = walkways_cells_under(
            &field->ways, (rkt_box){rkt_add(box.min, inset), rkt_sub(box.max, inset)});
        for (int y = under.first.y; y <= under.last.y; y++) {
            for (int x = under.first.x; x <= under.last.x; x++) {
                uint8_t *steps = &field->steps[y * field->ways.width + x];
                *steps = *steps == before ? after : *steps;
            }
        }
    }
}

static void reach(struct flow_field *field, int cell, int steps) {
    if (field->steps[cell] == 0 && field->reached_count < MOST_CELLS) {
        field->steps[cell] = (uint8_t)steps;
        field->reached[field->reached_count++] = cell;
    }
}

void flow_field_build(struct flow_field *field, const rkt_vec *goals, int goal_count,
                      const box_array *solids) {
    while (field->reached_count > 0) {
        field->steps[field->reached[--field->reached_count]] = 0;
    }
    for (int i = 0; i < goal_count; i++) {
        reach(field, walkways_cell_at(&field->ways, goals[i]), 1);
    }
    replace_under_props(field, solids, 0, UNDER_PROP);
    for (int i = 0; i < field->reached_count; i++) {
        const int from = field->reached[i];
        const int steps = field->steps[from];
        const unsigned exits = walkways_survey(&field->ways, from)->exits;
        for (int side = 0; side < DIRECTIONS && steps < MOST_STEPS; side += 2) {
            if (exits >> side & 1) {
                reach(field, walkways_beside(&field->ways, from, side), steps + 1);
            }
        }
    }
    replace_under_props(field, solids, UNDER_PROP, 0);
}

/* Zero if that is no way to go. */
static int steps_beside(struct flow_field *field, int cell, int direction) {
    direction %= DIRECTIONS;
    return walkways_survey(&field->ways, cell)->exits >> direction & 1
               ? field->steps[walkways_beside(&field->ways, cell, direction)]
               : 0;
}

bool flow_field_next(struct flow_field *field, rkt_vec from, rkt_vec *next) {
    const int here = walkways_cell_at(&field->ways, from);
    int best = here;
    int fewest = field->steps[here];
    for (int i = 0; i < DIRECTIONS; i++) {
        const int way = PREFERENCE[i];
        const int steps = steps_beside(field, here, way);
        const bool cuts_corner = way % 2 == 1 && !(steps_beside(field, here, way - 1) &&
                                                   steps_beside(field, here, way + 1));
        if (steps && (!fewest || steps < fewest) && !cuts_corner) {
            fewest = steps;
            best = walkways_beside(&field->ways, here, way);
        }
    }
    *next = walkways_spot(&field->ways, best);
    return fewest > 0;
}

bool flow_field_is_open(const struct flow_field *field, rkt_vec from, rkt_vec to) {
    const int samples = 1 + (int)(rkt_distance(from, to) / SAMPLE_PIXELS);
    for (int i = 1; i < samples; i++) {
        const rkt_vec point = rkt_lerp(from, to, (float)i / (float)samples);
        if (!field->steps[walkways_cell_at(&field->ways, point)] ||
            terrain_under(field->ways.terrain, point) & GROUND_WALL) {
            return false;
        }
    }
    return true;
}
