/* How a bot moves. It imagines walking in each of several directions, marks each for how well it
 * suits the plan, takes marks off for walls, hazards and shots, and goes with the best. Dodging
 * isn't a special case: it is what wins when the planned way has a rocket in it.
 *
 * A wizard takes a moment to turn or stop, and slides along walls, so a straight line is a poor
 * guess at where a step will end. Near lava, a pit or a pad a bot rehearses the step instead, with
 * the very function that moves wizards. */
#include "bot.h"
#include "solids.h"
#include "wizards.h"

/* ---- The ground at its feet ---- */

enum {
    MAX_NEAR_SOLIDS = 16,
    MAX_NEAR_PADS = 10,
    GOING_TICKS = 7, /* longer than from one thought to the next */
    STOPPING_TICKS = 5,
    ESCAPE_STRIDES = 5
};

/* All that is within a dash of a wizard. */
struct foothold {
    const struct terrain *terrain;
    rkt_box solids[MAX_NEAR_SOLIDS];
    size_t solid_count;
    struct shortcut pads[MAX_NEAR_PADS]; /* to keep off */
    int pad_count;
    rkt_vec position;
    struct motion motion;
    float pace;
    bool near_hazard; /* within a walk */
};

static const float ESCAPE_STRIDE_PIXELS = 16;
static const float OPEN_PIXELS = 88;
static const float PACE_PIXELS = 8;
static const float WALK_REACH = 24;
static const float DASH_REACH = DASH_DISTANCE + WALK_REACH;
static const float FOOT_RADIUS = 3; /* a little more than touches the lava */
static const float RISK_PER_TICK_IN_LAVA = 0.15F;
static const float RISK_OF_A_PAD = 0.5F;
static const float RISK_OF_FALLING = 5;

static void ground_survey(struct foothold *foothold, const struct game *game, rkt_vec position,
                          struct motion motion, float pace) {
    foothold->terrain = game_terrain(game);
    foothold->position = position;
    foothold->pace = pace;
    foothold->motion = motion;
    foothold->motion.thrown = rkt_xy(0, 0); /* nobody can lean against a blast as it happens */
    foothold->near_hazard =
        terrain_in_box(foothold->terrain,
                       square_around(position, WALK_REACH * max_float(1, pace))) &
        (GROUND_LAVA | GROUND_PIT);

    const rkt_box near = square_around(position, DASH_REACH);
    foothold->pad_count = 0;
    foothold->solid_count = 0;
    const struct actor_list props =
        oldest_first(actors_in_box(game, RKT_LAYER_BIT(RKT_PROP), near));
    for (size_t i = 0; i < props.count && foothold->solid_count < MAX_NEAR_SOLIDS; i++) {
        const rkt_box solid = props_solid_part(rkt_bounds(game->scene.world, props.items[i]->id));
        if (rkt_box_overlaps(near, solid)) {
            foothold->solids[foothold->solid_count++] = solid;
        }
    }
}

/* Makes it a risk to set off this pad. */
static void ground_shun_pad(struct foothold *foothold, const struct shortcut *pad) {
    const float gap = shortcut_gap(pad, foothold->position);
    if (gap < DASH_REACH && foothold->pad_count < MAX_NEAR_PADS) {
        foothold->pads[foothold->pad_count++] = *pad;
        foothold->near_hazard |= gap < WALK_REACH;
    }
}

/* Whether a wall or a prop is this far off in this direction. */
static bool ground_is_blocked(const struct foothold *foothold, rkt_vec direction, float distance) {
    const rkt_box spot =
        square_around(rkt_add(foothold->position, rkt_scale(direction, distance)), FOOT_RADIUS);
    bool blocked = terrain_in_box(foothold->terrain, spot) & GROUND_WALL;
    for (size_t i = 0; i < foothold->solid_count && !blocked; i++) {
        blocked = rkt_box_overlaps(spot, foothold->solids[i]);
    }
    return blocked;
}

/* How far it could go in this direction over plain floor, up to OPEN_PIXELS. */
static float ground_room(const struct foothold *foothold, rkt_vec direction) {
    const unsigned underfoot = terrain_under(foothold->terrain, foothold->position);
    float room = 0;
    while (room < OPEN_PIXELS) {
        const rkt_vec next = rkt_add(foothold->position, rkt_scale(direction, room + PACE_PIXELS));
        if (terrain_under(foothold->terrain, next) & ~underfoot) {
            break;
        }
        room += PACE_PIXELS;
    }
    const rkt_box feet = square_around(foothold->position, FOOT_RADIUS);
    for (size_t i = 0; i < foothold->solid_count; i++) {
        rkt_touch touch;
        if (rkt_box_sweep(feet, rkt_scale(direction, room), foothold->solids[i], &touch)) {
            room *= touch.time;
        }
    }
    return max_float(0, room - FOOT_RADIUS);
}

/* Standing on one is safe, but a wizard who has just arrived can skid off it and turn back on. */
static bool sets_off_pad(const struct foothold *foothold, rkt_vec from, rkt_vec to) {
    for (int i = 0; i < foothold->pad_count; i++) {
        if (shortcut_gap(&foothold->pads[i], from) >= 0 &&
            shortcut_gap(&foothold->pads[i], to) < 0) {
            return true;
        }
    }
    return false;
}

/* Zero if it can go this way for a moment and then stop, without touching lava, a pit or a pad.
 * Otherwise at least 1, and more for a longer burn or a fall; but it stops counting at `enough`. */
static float ground_risk(const struct foothold *foothold, rkt_vec direction, bool dash,
                         float enough) {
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
        if (risk > 0 && 1 + risk > enough) {
            break;
        }
    }
    return risk > 0 ? 1 + risk : 0;
}

/* The direction of the nearest plain floor, if it is in lava. Otherwise zero. */
static rkt_vec ground_way_out(const struct foothold *foothold) {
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

/* ---- Choosing a direction ---- */

/* The cosine and sine of each turn that it tries: none, and then a sixteenth more to each side. */
static const rkt_vec TURNS[] = {{1, 0},
                                {0.9238795F, 0.3826834F},
                                {0.9238795F, -0.3826834F},
                                {0.7071068F, 0.7071068F},
                                {0.7071068F, -0.7071068F},
                                {0.3826834F, 0.9238795F},
                                {0.3826834F, -0.9238795F},
                                {0, 1},
                                {0, -1},
                                {-0.3826834F, 0.9238795F},
                                {-0.3826834F, -0.9238795F},
                                {-0.7071068F, 0.7071068F},
                                {-0.7071068F, -0.7071068F},
                                {-0.9238795F, 0.3826834F},
                                {-0.9238795F, -0.3826834F},
                                {-1, 0}};

static const float STEP_PIXELS = 5;
static const float STRIDE_PIXELS = 14;
static const float LONGEST_COMMITMENT = 0.5F; /* seconds */
static const float CORNERED_PENALTY = 2;
static const float DASH_WORTHY_GAIN = 1;

/* A direction earns from 1, if it is the planned one, down to -1. These are what it can lose. */
static const float WALL_PENALTY = 0.8F;
static const float DEAD_END_PENALTY = 1; /* when it is being chased */
static const float GROUND_PENALTY = 8;
static const float HIT_PENALTY = 4;
static const float MONSTER_PENALTY = 3;
static const float PATCH_PENALTY = 2.5F;
static const float UNSAFE_PENALTY = 3;
static const float OFF_GOAL_PENALTY = 6;
static const float MARK_FOR_DAWDLING = -0.9F;
static const float MARK_FOR_RESTING = 0.1F; /* when it has nowhere to go */

struct step {
    rkt_vec direction; /* zero for standing still */
    bool dash;
    float mark;
    float danger; /* the part of what it has lost that is for shots, monsters and patches */
};

static bool is_inside(rkt_box box, rkt_vec point) {
    return point.x > box.min.x && point.x < box.max.x && point.y > box.min.y && point.y < box.max.y;
}

/* Once outside, the way back is for the path to find: it may have to go farther out first. */
static bool leaves_safety(const struct bot *bot, const struct match_record *match, rkt_vec step) {
    return match->has_safe_area && is_inside(match->safe, bot->position) &&
           !is_inside(match->safe, rkt_add(bot->position, step));
}

static bool leaves_goal(const struct bot *bot, const struct game *game, rkt_vec step) {
    return bot->plan != PLAN_SAFETY && !bot_is_off_goal(bot, game, bot->position) &&
           bot_is_off_goal(bot, game, rkt_add(bot->position, step));
}

/* For where it would be after this step, whatever it meets on the way. */
static float place_penalty(const struct bot *bot, const struct game *game, rkt_vec step) {
    return (leaves_safety(bot, &game->scene.match, step) ? UNSAFE_PENALTY : 0) +
           (leaves_goal(bot, game, step) ? OFF_GOAL_PENALTY : 0);
}

static void mark_for_dangers(const struct bot *bot, const struct foothold *foothold,
                             struct step *step) {
    const struct surroundings *around = &bot->around;
    if (around->shots.count + around->monsters.count + around->patches.count == 0) {
        return;
    }
    const float room = ground_room(foothold, step->direction);
    const struct course course = course_toward(step->direction, WALK_SPEED * foothold->pace,
                                               foothold->motion.walk, room, step->dash);
    step->danger = HIT_PENALTY * course_risk_of_shots(&course, &around->shots) +
                   MONSTER_PENALTY * course_risk_of_monsters(&course, &around->monsters) +
                   PATCH_PENALTY * course_risk_of_patches(&course, &around->patches);
    const bool chased = around->monsters.count > 0 && bot->plan == PLAN_ENEMY && bot->enemy;
    step->mark -= step->danger + (chased ? DEAD_END_PENALTY * (1 - room / OPEN_PIXELS) : 0);
}

/* Marks only go down, so the dearer tests are kept for a step that could still be the best. */
static void consider(const struct bot *bot, const struct game *game,
                     const struct foothold *foothold, struct step step, struct step *best) {
    if (step.mark > best->mark) {
        const int walls = ground_is_blocked(foothold, step.direction, STEP_PIXELS) +
                          ground_is_blocked(foothold, step.direction, STRIDE_PIXELS);
        const rkt_vec stride = rkt_scale(step.direction, step.dash ? DASH_DISTANCE : STRIDE_PIXELS);
        step.mark -= WALL_PENALTY * (float)walls + place_penalty(bot, game, stride);
    }
    if (step.mark > best->mark) {
        mark_for_dangers(bot, foothold, &step);
    }
    if (step.mark > best->mark) {
        const float enough = (step.mark - best->mark) / GROUND_PENALTY; /* to rule it out */
        step.mark -= GROUND_PENALTY * ground_risk(foothold, step.direction, step.dash, enough);
    }
    if (step.mark > best->mark) {
        *best = step;
    }
}

static void consider_all(const struct bot *bot, const struct game *game,
                         const struct foothold *foothold, rkt_vec wish, bool dash,
                         struct step *best) {
    const bool idle = rkt_length(wish) == 0;
    const rkt_vec ahead = idle ? rkt_xy(1, 0) : wish;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        const rkt_vec turn = TURNS[i];
        const rkt_vec direction = {ahead.x * turn.x - ahead.y * turn.y,
                                   ahead.x * turn.y + ahead.y * turn.x};
        consider(bot, game, foothold,
                 (struct step){.direction = direction, .dash = dash, .mark = idle ? 0 : turn.x},
                 best);
    }
}

static bool has_rune_for_dashing(const struct bot *bot, const struct game *game) {
    const struct player_record *record = &game->scene.match.players[bot->player];
    for (int i = 0; i < record->rune_count; i++) {
        if (record->runes[i].moment == MOMENT_DASH) {
            return true;
        }
    }
    return false;
}

/* A dash is kept for when it is much the safer, unless a rune makes it a weapon. */
static struct step choose_step(struct bot *bot, const struct game *game,
                               const struct foothold *foothold, rkt_vec wish) {
    struct step walk = {.mark = -INFINITY};
    consider_all(bot, game, foothold, wish, false, &walk);
    const float for_standing = rkt_length(wish) == 0 ? MARK_FOR_RESTING : MARK_FOR_DAWDLING;
    consider(bot, game, foothold, (struct step){.mark = for_standing}, &walk);

    const bool is_weapon = bot->around.monsters.count > 0 && has_rune_for_dashing(bot, game);
    if (foothold->motion.recharge_ticks > 1 || (!is_weapon && walk.danger < DASH_WORTHY_GAIN) ||
        random_float(&bot->random, 0, 1) >= bot->skill->dash_chance) {
        return walk;
    }
    struct step dash = {.mark = walk.mark + (is_weapon ? -0.2F : DASH_WORTHY_GAIN)};
    consider_all(bot, game, foothold, wish, true, &dash);
    return dash.dash ? dash : walk;
}

static void shun_other_pads(const struct bot *bot, const struct walkways *ways,
                            struct foothold *foothold) {
    for (size_t i = 0; i < ways->shortcuts.count; i++) {
        if (ways->shortcuts.items[i].id != bot->path.pad.id) {
            ground_shun_pad(foothold, &ways->shortcuts.items[i]);
        }
    }
}

/* Among monsters there is too much to watch for anybody to change course at every thought. Only the
 * ground at its feet can make it think again sooner. */
static bool is_committed(const struct bot *bot, const struct game *game,
                         const struct foothold *foothold) {
    return game_now(game) < bot->steer_at && bot_fights_monster(bot, game) &&
           !ground_is_blocked(foothold, bot->command.move, STRIDE_PIXELS) &&
           place_penalty(bot, game, rkt_scale(bot->command.move, STRIDE_PIXELS)) == 0 &&
           ground_risk(foothold, bot->command.move, false, 0) == 0;
}

void bot_steer(struct bot *bot, const struct game *game, rkt_vec wish) {
    const struct actor *wizard = actor_of(game->scene.world, bot->wizard);
    struct foothold foothold;
    ground_survey(&foothold, game, bot->position, wizard->walker.motion, wizard_pace(wizard));
    shun_other_pads(bot, &game->ways, &foothold);
    if (is_committed(bot, game, &foothold)) {
        return;
    }
    bot->steer_at = game_now(game) + ticks_in(min_float(bot->skill->reaction, LONGEST_COMMITMENT));
    const rkt_vec way_out = ground_way_out(&foothold);
    const struct step step =
        choose_step(bot, game, &foothold, rkt_length(way_out) > 0 ? way_out : wish);
    if (bot->enemy && rkt_length(wish) > 0 && rkt_dot(step.direction, wish) <= 0) {
        bot->circling = -bot->circling;
    }
    bot->command.move = step.direction;
    bot->command.dash = step.dash;
    bot->is_cornered = step.danger > CORNERED_PENALTY;
}
