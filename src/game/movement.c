#include "movement.h"

#include "ticks.h"

enum {
    SHORTEST_LEAP_TICKS = 24,
    LONGEST_LEAP_TICKS = 90
};

static const float LEAP_SPEED = 220;
static const float LEAP_PEAK_PER_TICK = 0.7F; /* pixels: a longer leap is a higher one */
static const float SECONDS_TO_FULL_SPEED = 0.1F;
static const float THROW_KEPT_PER_TICK = 0.88F;
static const float FASTEST_THROW = 480;
static const float SLOWEST_THROW = 2;
static const float CORNER_PIXELS = 6; /* clip a corner by up to this, and you are eased round it */

rkt_vec movement_at_most(rkt_vec v, float length) {
    return rkt_length(v) > length ? rkt_scale(rkt_unit(v), length) : v;
}

static rkt_box wizard_box(rkt_vec position) {
    return rkt_box_around(position, rkt_xy(WIZARD_SIZE / 2, WIZARD_SIZE / 2));
}

rkt_vec movement_clear_of_walls(const struct terrain *terrain, rkt_vec point) {
    return terrain_find_room(terrain, point, WIZARD_SIZE);
}

/* Moves as far along `step` as it can, and says whether that was all the way. */
static bool advance(rkt_vec *position, rkt_vec step, const struct obstacles *obstacles) {
    if (step.x == 0 && step.y == 0) {
        return true;
    }
    const rkt_box box = wizard_box(*position);
    const rkt_box reach =
        rkt_box_around(*position, rkt_xy(WIZARD_SIZE + fabsf(step.x), WIZARD_SIZE + fabsf(step.y)));
    rkt_touch first;
    bool blocked = terrain_sweep(obstacles->terrain, box, step, &first);
    for (size_t i = 0; i < obstacles->solids->count; i++) {
        const rkt_box solid = obstacles->solids->items[i];
        rkt_touch touch;
        /* One that we are somehow inside already must let us out. */
        if (rkt_box_overlaps(reach, solid) && !rkt_box_overlaps(box, solid) &&
            rkt_box_sweep(box, step, solid, &touch) && (!blocked || touch.time < first.time)) {
            first = touch;
            blocked = true;
        }
    }
    *position = rkt_add(*position, rkt_scale(step, blocked ? first.time : 1));
    if (blocked) {
        *position = rkt_add(*position, rkt_scale(first.normal, WALL_GAP));
    }
    return !blocked;
}

/* `step` is blocked. If a small step to one side would clear the way, start taking it. Off the grid
 * a doorway may be barely wider than a wizard, so there every half pixel is tried. */
static void ease_round_corner(rkt_vec *position, rkt_vec step, const struct obstacles *obstacles) {
    const rkt_vec ahead = rkt_unit(step);
    const int tries = terrain_has_pieces(obstacles->terrain) ? 2 * (int)CORNER_PIXELS : 1;
    for (int nth = 1; nth <= tries; nth++) {
        const float shift = CORNER_PIXELS * (float)nth / (float)tries;
        const float pace = nth < tries ? min_float(shift, rkt_length(step)) : rkt_length(step);
        for (int side = -1; side <= 1; side += 2) {
            const rkt_vec aside = rkt_scale(rkt_xy(ahead.y, ahead.x), (float)side);
            rkt_vec trial = *position;
            advance(&trial, rkt_scale(aside, shift), obstacles);
            if (advance(&trial, ahead, obstacles)) {
                advance(position, rkt_scale(aside, pace), obstacles);
                return;
            }
        }
    }
}

static bool is_plainly_open(rkt_box area, const struct obstacles *obstacles) {
    for (size_t i = 0; i < obstacles->solids->count; i++) {
        if (rkt_box_overlaps(area, obstacles->solids->items[i])) {
            return false;
        }
    }
    return terrain_is_plainly_open(obstacles->terrain, area);
}

/* One axis at a time, so that a wall which stops one leaves the other free. That is sliding. */
static rkt_vec slide(struct motion *motion, rkt_vec position, rkt_vec step,
                     const struct obstacles *obstacles) {
    if (is_plainly_open(box_along(wizard_box(position), step, WALL_GAP), obstacles)) {
        return rkt_add(position, step);
    }
    if (!advance(&position, rkt_xy(step.x, 0), obstacles)) {
        motion->thrown.x = 0;
        if (fabsf(step.y) < fabsf(step.x) / 4) {
            ease_round_corner(&position, rkt_xy(step.x, 0), obstacles);
        }
    }
    if (!advance(&position, rkt_xy(0, step.y), obstacles)) {
        motion->thrown.y = 0;
        if (fabsf(step.x) < fabsf(step.y) / 4) {
            ease_round_corner(&position, rkt_xy(0, step.y), obstacles);
        }
    }
    return position;
}

void movement_leap(struct motion *motion, rkt_vec from, rkt_vec to) {
    const float ticks = rkt_distance(from, to) / LEAP_SPEED * TICKS_PER_SECOND;
    motion->leap_target = to;
    motion->leap_ticks = round_int(clamp_float(ticks, SHORTEST_LEAP_TICKS, LONGEST_LEAP_TICKS));
    motion->leap_ticks_left = motion->leap_ticks;
    motion->recharge_ticks = min_int(motion->recharge_ticks, DASH_RECHARGE_TICKS - DASH_TICKS);
}

int movement_height(const struct motion *motion) {
    const int left = motion->leap_ticks_left;
    const int gone = motion->leap_ticks - left;
    return left > 0 ? round_int(4 * LEAP_PEAK_PER_TICK * (float)(gone * left) /
                                (float)motion->leap_ticks)
                    : 0;
}

/* Each step is a share of what remains, so a wizard who grazes a wall still lands on the target. It
 * gets there a tick early and drops, so that it is still in the air when it meets a pad there. */
static rkt_vec fly(struct motion *motion, rkt_vec position, const struct terrain *terrain) {
    static const box_array NO_PROPS = {0};
    motion->leap_ticks_left--;
    motion->walk = motion->thrown = rkt_xy(0, 0);
    const float share = 1 / (float)max_int(1, motion->leap_ticks_left);
    const rkt_vec step = rkt_scale(rkt_sub(motion->leap_target, position), share);
    return slide(motion, position, step, &(struct obstacles){terrain, &NO_PROPS});
}

static void recharge(struct motion *motion) {
    const int bonus = movement_is_dashing(motion) ? 0 : motion->recharge_bonus;
    const int gone = motion->recharge_part + 100 + bonus;
    motion->recharge_part = gone % 100;
    motion->recharge_ticks = bonus == -100 ? DASH_RECHARGE_TICKS - DASH_TICKS
                                           : max_int(0, motion->recharge_ticks - gone / 100);
}

rkt_vec movement_step(struct motion *motion, rkt_vec position, const struct command *command,
                      float pace, const struct obstacles *obstacles) {
    recharge(motion);
    if (movement_is_leaping(motion)) {
        return fly(motion, position, obstacles->terrain);
    }
    const rkt_vec wanted = rkt_scale(movement_at_most(command->move, 1), WALK_SPEED * pace);
    const float most_change = WALK_SPEED * SECONDS_PER_TICK / SECONDS_TO_FULL_SPEED;
    motion->walk =
        rkt_add(motion->walk, movement_at_most(rkt_sub(wanted, motion->walk), most_change));

    if (command->dash && motion->recharge_ticks == 0 && pace > 0) {
        motion->recharge_ticks = DASH_RECHARGE_TICKS;
        motion->dash_direction =
            rkt_length(wanted) > 0 ? rkt_unit(wanted) : rkt_polar(command->aim, 1);
    }

    const rkt_vec own = movement_is_dashing(motion)
                            ? rkt_scale(motion->dash_direction, DASH_DISTANCE / DASH_TICKS)
                            : rkt_scale(motion->walk, SECONDS_PER_TICK);
    return movement_travel(motion, position, own, obstacles);
}

rkt_vec movement_travel(struct motion *motion, rkt_vec position, rkt_vec own,
                        const struct obstacles *obstacles) {
    const rkt_vec step = rkt_add(own, rkt_scale(motion->thrown, SECONDS_PER_TICK));
    const bool flying = rkt_length(motion->thrown) > SLOWEST_THROW;
    motion->thrown = rkt_scale(motion->thrown, flying ? THROW_KEPT_PER_TICK : 0);
    return slide(motion, position, step, obstacles);
}

float movement_longest_step(const struct motion *motion) {
    return DASH_DISTANCE / DASH_TICKS +
           (rkt_length(motion->walk) + rkt_length(motion->thrown)) * SECONDS_PER_TICK;
}

/* To ease round a corner may take it as far again. */
rkt_box movement_reach(rkt_vec position, float step) {
    const float reach = 2 * step + CORNER_PIXELS + WIZARD_SIZE / 2;
    return rkt_box_around(position, rkt_xy(reach, reach));
}

void movement_throw(struct motion *motion, rkt_vec velocity) {
    motion->thrown = movement_at_most(rkt_add(motion->thrown, velocity), FASTEST_THROW);
}
