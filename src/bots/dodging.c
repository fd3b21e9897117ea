/* How a bot judges a way to go. It imagines the next moment as a few straight legs, moves every
 * shot and monster that it has noticed along with them, and adds up how near each comes.
 *
 * A shot is taken to fly straight, and a monster to come right at it. So the bot slips between
 * shots, and runs from a crowd along a wall and not into a corner, with no rule for either. */
#include "bot.h"

/* When each leg ends. The first is as long as a dash. */
static const float LEG_ENDS[COURSE_LEGS] = {DASH_TICKS * SECONDS_PER_TICK, 0.4F, 0.7F};

/* What happens later counts for less, since there will be time to think again. */
static const float LEG_WEIGHTS[COURSE_LEGS] = {1, 0.85F, 0.5F};

static const float TURNING_SECONDS = 0.06F; /* it keeps its old velocity for about this long */
static const float BODY_RADIUS = WIZARD_SIZE / 2 + 2;
static const float NEAR_MISS_PIXELS = 22;
static const float SHARE_FOR_NEAR_MISS = 0.4F;
static const float BREATHING_ROOM = 40;
static const float SHARE_OF_CHASE = 0.8F; /* monsters get in each other's way */
static const float PATCH_MARGIN = WIZARD_SIZE / 2 + 3;
static const float RISK_AT_EDGE = 0.5F;
static const float RISK_PER_PIXEL = 0.06F; /* of depth, so that it leaves a patch the short way */

struct course course_toward(rkt_vec direction, float speed, rkt_vec velocity, float room,
                            bool dash) {
    const rkt_vec skid = rkt_scale(rkt_sub(velocity, rkt_scale(direction, speed)), TURNING_SECONDS);
    const float head_start = dash ? DASH_DISTANCE - speed * LEG_ENDS[0] : 0;
    struct course course = {0};
    for (int leg = 0; leg < COURSE_LEGS; leg++) {
        const rkt_vec walked =
            rkt_scale(direction, min_float(room, head_start + speed * LEG_ENDS[leg]));
        course.ends[leg] = dash ? walked : rkt_add(walked, skid);
    }
    return course;
}

/* How near a point comes to (0, 0) on its way from one place to another. */
static float nearest_pass(rkt_vec from, rkt_vec to) {
    const rkt_vec way = rkt_sub(to, from);
    const float share = clamp_float(-rkt_dot(from, way) / (rkt_dot(way, way) + 1), 0, 1);
    return rkt_length(rkt_add(from, rkt_scale(way, share)));
}

static float risk_of_shot(const struct danger *shot, const struct course *course) {
    float worst = 0;
    rkt_vec from = shot->offset;
    for (int leg = 0; leg < COURSE_LEGS; leg++) {
        const rkt_vec there = rkt_add(shot->offset, rkt_scale(shot->velocity, LEG_ENDS[leg]));
        const rkt_vec to = rkt_sub(there, course->ends[leg]);
        const float miss = nearest_pass(from, to) - shot->radius;
        const float nearness = clamp_float(1 - miss / NEAR_MISS_PIXELS, 0, 2);
        const float risk =
            SHARE_FOR_NEAR_MISS * nearness + (miss < BODY_RADIUS ? 1 - SHARE_FOR_NEAR_MISS : 0);
        worst = max_float(worst, risk * LEG_WEIGHTS[leg]);
        from = to;
    }
    return worst;
}

float course_risk_of_shots(const struct course *course, const struct dangers *shots) {
    float risk = 0;
    for (int i = 0; i < shots->count; i++) {
        risk += risk_of_shot(&shots->all[i], course);
    }
    return risk;
}

float course_risk_of_monsters(const struct course *course, const struct dangers *monsters) {
    float risk = 0;
    for (int i = 0; i < monsters->count; i++) {
        const struct danger *monster = &monsters->all[i];
        for (int leg = 0; leg < COURSE_LEGS; leg++) {
            const float gap = rkt_distance(monster->offset, course->ends[leg]) - monster->radius -
                              SHARE_OF_CHASE * monster->speed * LEG_ENDS[leg];
            const float nearness = max_float(0, 1 - gap / BREATHING_ROOM);
            risk += nearness * nearness * LEG_WEIGHTS[leg] / COURSE_LEGS;
        }
    }
    return risk;
}

static float risk_of_standing(const struct danger *patch, rkt_vec spot) {
    const rkt_vec apart = rkt_sub(patch->offset, spot);
    const float depth = PATCH_MARGIN + min_float(patch->half_size.x - fabsf(apart.x),
                                                 patch->half_size.y - fabsf(apart.y));
    return depth > 0 ? RISK_AT_EDGE + depth * RISK_PER_PIXEL : 0;
}

/* The last leg is left out, since a path may well turn aside before then. */
float course_risk_of_patches(const struct course *course, const struct dangers *patches) {
    const rkt_vec first_step = rkt_scale(course->ends[0], 0.5F);
    float risk = 0;
    for (const struct danger *patch = patches->all; patch < patches->all + patches->count;
         patch++) {
        risk += risk_of_standing(patch, first_step) / 2 + risk_of_standing(patch, course->ends[0]) +
                risk_of_standing(patch, course->ends[1]) * LEG_WEIGHTS[1];
    }
    return risk;
}
