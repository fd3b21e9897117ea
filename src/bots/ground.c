#include "ground.h"

#include "pads.h"

enum {
    GOING_TICKS = 7, /* longer than from one thought to the next */
    STOPPING_TICKS = 5,
    ESCAPE_STRIDES = 5
};

static const float ESCAPE_STRIDE_PIXELS = 16;
static const float WALK_REACH = 24;
static const float DASH_REACH = DASH_DISTANCE + WALK_REACH;
static const float FOOT_RADIUS = 3; /* a little more than touches the lava */
static const float RISK_PER_TICK_IN_LAVA = 0.15F;
static const float RISK_OF_A_PAD = 0.5F;
static const float RISK_OF_FALLING = 5;

static rkt_box square_around(rkt_vec centre, float radius) {
    return rkt_box_around(centre, rkt_xy(radius, radius));
}

void ground_survey(struct foothold *foothold, const struct obstacles *obstacles, rkt_vec position,
                   struct motion motion, float pace) {
    foothold->terrain = obstacles->terrain;
    foothold->position = position;
    foothold->pace = pace;
    foothold->motion = motion;
    foothold->motion.thrown = rkt_xy(0, 0); /* nobody can lean against a blast as it happens */
    foothold->near_hazard =
        terrain_in_box(obstacles->terrain,
                       square_around(position, WALK_REACH * max_float(1, pace))) &
        (GROUND_LAVA | GROUND_PIT);

    const rkt_box near = square_around(position, DASH_REACH);
    foothold->pad_count = 0;
    foothold->solid_count = 0;
    for (size_t i = 0; i < obstacles->solids->count; i++) {
        if (foothold->solid_count < MAX_NEAR_SOLIDS &&
            rkt_box_overlaps(near, obstacles->solids->items[i])) {
            foothold->solids[foothold->solid_count++] = obstacles->solids->items[i];
        }
    }
}

void ground_shun_pad(struct foothold *foothold, rkt_vec pad) {
    const float gap = pad_gap(foothold->position, pad);
    if (gap < DASH_REACH && foothold->pad_count < MAX_NEAR_PADS) {
        foothold->pads[foothold->pad_count++] = pad;
        foothold->near_hazard |= gap < WALK_REACH;
    }
}

bool ground_is_blocked(const struct foothold *foothold, rkt_vec direction, float distance) {
    const rkt_box spot =
        square_around(rkt_add(foothold->position, rkt_scale(direction, distance)), FOOT_RADIUS);
    bool blocked = terrain_in_box(foothold->terrain, spot) & GROUND_WALL;
    for (size_t i = 0; i < foothold->solid_count && !blocked; i++) {
        blocked = rkt_box_overlaps(spot, foothold->solids[i]);
    }
    return blocked;
}

/* Standing on one is safe, but a wizard who has just arrived can skid off it and turn back on. */
static bool sets_off_pad(const struct foothold *foothold, rkt_vec from, rkt_vec to) {
    for (int i = 0; i < foothold->pad_count; i++) {
        if (pad_gap(from, foothold->pads[i]) >= 0 && pad_gap(to, foothold->pads[i]) < 0) {
            return true;
        }
    }
    return false;
}

float ground_risk(const struct foothold *foothold, rkt_vec direction, bool dash) {
    const bool far = dash || movement_is_dashing(&foothold->motion);
    if ((!foothold->near_hazard && !far) || movement_is_leaping(&foothold->motion)) {
        return 0;
    }
    struct foothold imagined = *foothold;
    const box_array solids = {.items = imagined.solids, .count = imagined.solid_count};
    const struct obstacles obstacles = {imagined.terrain, &solids};
    const int going_ticks = GOING_TICKS + (far ? DASH_TICKS : 0);
    float risk = 0;
    for (int tick = 0; tick < going_ticks + STOPPING_TICKS; tick++) {
        const struct command command = {.move = tick < going_ticks ? direction : rkt_xy(0, 0),
                                        .dash = dash && tick == 0};
        const rkt_vec before = imagined.position;
        imagined.position =
            movement_step(&imagined.motion, imagined.position, &command, imagined.pace, &obstacles);
        if (terrain_under(imagined.terrain, imagined.position) & GROUND_PIT &&
            !movement_is_dashing(&imagined.motion)) {
            return 1 + RISK_OF_FALLING;
        }
        const unsigned underfoot =
            terrain_in_box(imagined.terrain, square_around(imagined.position, FOOT_RADIUS));
        risk += underfoot & (GROUND_LAVA | GROUND_PIT) ? RISK_PER_TICK_IN_LAVA : 0;
        risk += sets_off_pad(foothold, before, imagined.position) ? RISK_OF_A_PAD : 0;
    }
    return risk > 0 ? 1 + risk : 0;
}

rkt_vec ground_way_out(const struct foothold *foothold) {
    const struct terrain *terrain = foothold->terrain;
    rkt_vec nearest = foothold->position;
    if (!(terrain_under(terrain, foothold->position) & GROUND_LAVA)) {
        return rkt_xy(0, 0);
    }
    float least = INFINITY;
    for (int y = -ESCAPE_STRIDES; y <= ESCAPE_STRIDES; y++) {
        for (int x = -ESCAPE_STRIDES; x <= ESCAPE_STRIDES; x++) {
            const rkt_vec offset = rkt_scale(rkt_xy((float)x, (float)y), ESCAPE_STRIDE_PIXELS);
            const rkt_vec spot = terrain_well_inside(terrain, rkt_add(foothold->position, offset));
            const float distance = rkt_distance(foothold->position, spot);
            if (distance < least &&
                !terrain_in_box(terrain, square_around(spot, WIZARD_SIZE / 2)) &&
                terrain_is_clear(terrain, foothold->position, spot, FOOT_RADIUS)) {
                least = distance;
                nearest = spot;
            }
        }
    }
    return rkt_unit(rkt_sub(nearest, foothold->position));
}
