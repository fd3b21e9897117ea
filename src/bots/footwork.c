/* How a bot moves. It imagines walking in each of several directions, marks each for how well it
 * suits the plan, takes marks off for walls, hazards and shots, and goes with the best. Dodging
 * isn't a special case: it is what wins when the planned way has a rocket in it. */
#include "bot.h"

enum {
    MAX_THREATS = 6,
    TURNS = 8
};

static const float WATCHED_DISTANCE = 170;
static const float FORESIGHT_SECONDS = 0.6F;
static const float SAFE_MISS_PIXELS = 22;
static const float LOOK_AHEAD_PIXELS = 14;
static const float WALL_PENALTY = 1.2F;
static const float LAVA_PENALTY = 6;
static const float PIT_PENALTY = 12;
static const float SHOT_PENALTY = 4;
static const float DASH_WORTHY_DANGER = 0.45F;

/* The wish turned by each eighth of a circle, as a cosine and a sine. */
static const rkt_vec TURN[TURNS] = {{1, 0},  {0.7071F, 0.7071F},  {0.7071F, -0.7071F},  {0, 1},
                                    {0, -1}, {-0.7071F, 0.7071F}, {-0.7071F, -0.7071F}, {-1, 0}};

/* The shots that the bot has noticed coming its way, relative to where it stands. */
struct threats {
    struct {
        rkt_vec offset, velocity;
    } shots[MAX_THREATS];
    int count;
};

static struct threats notice_shots(const struct bot *bot, const struct game *game) {
    const rkt_world *world = game->scene.world;
    const uint32_t noticing_ticks = ticks_in(bot->skill->reaction / 2);
    const uint32_t now = game_now(game);
    struct threats threats = {.count = 0};
    for (size_t i = 0; i < game->things.live_count && threats.count < MAX_THREATS; i++) {
        const struct thing *shot = game->things.live[i];
        if (shot->kind->layer != RKT_SHOT || shot->origin.credit.player == bot->player ||
            now - shot->born < noticing_ticks) {
            continue;
        }
        const rkt_vec offset = rkt_sub(rkt_position(world, shot->id), bot->position);
        const rkt_vec velocity = rkt_velocity(world, shot->id);
        if (rkt_dot(offset, velocity) < 0 && rkt_length(offset) < WATCHED_DISTANCE) {
            threats.shots[threats.count].offset = offset;
            threats.shots[threats.count++].velocity = velocity;
        }
    }
    return threats;
}

/* Each shot adds from 0, for a safe miss, to 1 for a dead hit. */
static float danger_from_shots(const struct threats *threats, rkt_vec direction) {
    float danger = 0;
    for (int i = 0; i < threats->count; i++) {
        const rkt_vec offset = threats->shots[i].offset;
        const rkt_vec closing =
            rkt_sub(threats->shots[i].velocity, rkt_scale(direction, WALK_SPEED));
        const float nearest_at = clamp_float(
            -rkt_dot(offset, closing) / (rkt_dot(closing, closing) + 1), 0, FORESIGHT_SECONDS);
        const float miss = rkt_length(rkt_add(offset, rkt_scale(closing, nearest_at)));
        danger += max_float(0, 1 - miss / SAFE_MISS_PIXELS);
    }
    return danger;
}

static float ground_penalty(const struct game *game, rkt_vec spot) {
    const unsigned ground = terrain_in_box(game_terrain(game), rkt_box_around(spot, rkt_xy(4, 4)));
    return (ground & GROUND_WALL ? WALL_PENALTY : 0) + (ground & GROUND_LAVA ? LAVA_PENALTY : 0) +
           (ground & GROUND_PIT ? PIT_PENALTY : 0);
}

/* Judges a direction by the ground one step along it, and a few steps along. */
static float way_penalty(const struct bot *bot, const struct game *game, rkt_vec direction) {
    const rkt_vec near = rkt_add(bot->position, rkt_scale(direction, LOOK_AHEAD_PIXELS / 3));
    const rkt_vec far = rkt_add(bot->position, rkt_scale(direction, LOOK_AHEAD_PIXELS));
    float penalty = (ground_penalty(game, near) + ground_penalty(game, far)) / 2;
    const rkt_box body = rkt_box_around(near, rkt_xy(3, 3));
    for (size_t i = 0; i < game->solids.count; i++) {
        penalty += rkt_box_overlaps(body, game->solids.items[i]) ? WALL_PENALTY : 0;
    }
    return penalty;
}

static bool dash_is_safe(const struct bot *bot, const struct game *game, rkt_vec direction) {
    for (int part = 1; part <= 4; part++) {
        const float distance = (DASH_DISTANCE + LOOK_AHEAD_PIXELS) * (float)part / 4;
        if (ground_penalty(game, rkt_add(bot->position, rkt_scale(direction, distance))) > 0) {
            return false;
        }
    }
    return true;
}

void bot_steer(struct bot *bot, const struct game *game, rkt_vec wish) {
    const struct threats threats = notice_shots(bot, game);
    bot->threatened = threats.count > 0;
    const bool idle = rkt_length(wish) == 0;
    const rkt_vec ahead = idle ? rkt_xy(1, 0) : wish;

    rkt_vec best = {0, 0};
    float best_mark = (idle ? 0.1F : -0.9F) - ground_penalty(game, bot->position) -
                      SHOT_PENALTY * danger_from_shots(&threats, best);
    for (int i = 0; i < TURNS; i++) {
        const float suits = idle ? 0 : TURN[i].x;
        if (suits <= best_mark) {
            break; /* the turns only get wider, so none of the rest can win */
        }
        const rkt_vec direction = {ahead.x * TURN[i].x - ahead.y * TURN[i].y,
                                   ahead.x * TURN[i].y + ahead.y * TURN[i].x};
        const float mark = suits - way_penalty(bot, game, direction) -
                           SHOT_PENALTY * danger_from_shots(&threats, direction);
        if (mark > best_mark) {
            best_mark = mark;
            best = direction;
        }
    }
    if (bot->enemy && rkt_dot(best, wish) < 0) {
        bot->circling = -bot->circling;
    }

    bot->command.move = best;
    bot->command.dash =
        danger_from_shots(&threats, best) > DASH_WORTHY_DANGER && rkt_length(best) > 0 &&
        random_float(&bot->random, 0, 1) < bot->skill->dash_chance && dash_is_safe(bot, game, best);
}
