/* What a bot wants: a potion if it is hurt, a weapon or rune if one is handy, a good distance from
 * an enemy that it can see, and otherwise to find one. */
#include "bot.h"

enum {
    HURT_HEALTH = 45,
    SHORTEST_PLAN_TICKS = 30,
    LONGEST_PLAN_TICKS = 70
};

/* A little less than half a screen, so that nobody is shot by a bot that they can't see. */
static const rkt_vec SIGHT = {270, 155};
static const float SIGHT_WIDTH = 2;
static const float LOYALTY_PIXELS = 50; /* another enemy must be this much nearer to take over */
static const float DUEL_DISTANCE = 110;
static const float RETREAT_DISTANCE = 190;
static const float SHARE_OF_REACH = 0.65F;
static const float HANDY_DISTANCE = 90;
static const float UNARMED_DETOUR = 260; /* for a weapon, when it has only its sidearm */

static bool can_see(const struct bot *bot, const struct game *game, rkt_vec point) {
    const rkt_vec away = rkt_sub(point, bot->position);
    return fabsf(away.x) < SIGHT.x && fabsf(away.y) < SIGHT.y &&
           terrain_is_clear(game_terrain(game), bot->position, point, SIGHT_WIDTH);
}

static rkt_id nearest_enemy(const struct bot *bot, const struct game *game, bool in_sight) {
    const struct match_record *match = &game->scene.match;
    rkt_id nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < match->player_count; i++) {
        const rkt_id wizard = match->players[i].wizard;
        if (!wizard || i == bot->player) {
            continue;
        }
        const rkt_vec there = rkt_position(game->scene.world, wizard);
        const float distance =
            rkt_distance(bot->position, there) - (wizard == bot->enemy ? LOYALTY_PIXELS : 0);
        if (distance < least && (!in_sight || can_see(bot, game, there))) {
            least = distance;
            nearest = wizard;
        }
    }
    return nearest;
}

static rkt_id nearest_pickup(const struct bot *bot, const struct game *game, const rkt_kind *kind,
                             float within) {
    rkt_id nearest = 0;
    for (size_t i = 0; i < game->things.body_count; i++) {
        const struct thing *thing = game->things.bodies[i];
        if (thing->kind != kind || thing->id == bot->passed_over) {
            continue;
        }
        const float distance =
            rkt_distance(bot->position, rkt_position(game->scene.world, thing->id));
        if (distance < within) {
            within = distance;
            nearest = thing->id;
        }
    }
    return nearest;
}

static void look_for_enemy(struct bot *bot, const struct game *game) {
    const rkt_id seen = nearest_enemy(bot, game, true);
    if (seen && seen != bot->enemy) {
        const uint32_t reacted_at = game_now(game) + ticks_in(bot->skill->reaction);
        bot->fire_at = reacted_at > bot->fire_at ? reacted_at : bot->fire_at;
    }
    if (!seen && bot->enemy) {
        bot->replan_at = 0;
    }
    bot->enemy = seen;
}

static bool find_way_to(struct bot *bot, const struct game *game, struct navigation *navigation,
                        rkt_id goal) {
    return goal && navigation_find(navigation, &game->solids, bot->position,
                                   rkt_position(game->scene.world, goal), &bot->path);
}

static rkt_id wanted_pickup(struct bot *bot, const struct game *game, const struct look *own) {
    /* If it is standing on one that is still there, then it has no use for that one. */
    const rkt_id underfoot = nearest_pickup(bot, game, &game->kinds.weapon_pickup, WIZARD_SIZE);
    const rkt_id spurned =
        underfoot ? underfoot : nearest_pickup(bot, game, &game->kinds.rune_pickup, WIZARD_SIZE);
    bot->passed_over = spurned ? spurned : bot->passed_over;

    const bool unarmed = game->scene.match.players[bot->player].weapon_count == 1;
    rkt_id wanted = 0;
    if (own->health < own->max_health) {
        wanted = nearest_pickup(bot, game, &game->kinds.health,
                                own->health <= HURT_HEALTH ? INFINITY : HANDY_DISTANCE);
    }
    if (!wanted) {
        wanted = nearest_pickup(bot, game, &game->kinds.rune_pickup, HANDY_DISTANCE);
    }
    if (!wanted) {
        wanted = nearest_pickup(bot, game, &game->kinds.weapon_pickup,
                                unarmed ? UNARMED_DETOUR : HANDY_DISTANCE);
    }
    return wanted;
}

static void replan(struct bot *bot, const struct game *game, struct navigation *navigation,
                   const struct look *own) {
    bot->replan_at = game_now(game) +
                     (uint32_t)random_int(&bot->random, SHORTEST_PLAN_TICKS, LONGEST_PLAN_TICKS);
    bot->circling = random_int(&bot->random, 0, 1) ? 1.0F : -1.0F;

    bot->fetching = find_way_to(bot, game, navigation, wanted_pickup(bot, game, own));
    if (!bot->fetching) {
        bot->path.count = 0;
    }
    if (!bot->fetching && !bot->enemy) {
        /* No cheating: a person has markers at the screen's edge. */
        find_way_to(bot, game, navigation, nearest_enemy(bot, game, false));
    }
}

/* Sideways, to be hard to hit, while closing or opening to a comfortable distance. */
static rkt_vec circle_enemy(const struct bot *bot, rkt_vec enemy, float comfortable) {
    const rkt_vec toward = rkt_unit(rkt_sub(enemy, bot->position));
    const rkt_vec sideways = rkt_scale(rkt_xy(-toward.y, toward.x), bot->circling);
    const float too_far = 2 * (rkt_distance(bot->position, enemy) / comfortable - 1);
    return rkt_unit(rkt_add(sideways, rkt_scale(toward, too_far)));
}

rkt_vec bot_plan(struct bot *bot, const struct game *game, struct navigation *navigation) {
    const struct look *own = look_of(game->scene.world, bot->wizard);
    look_for_enemy(bot, game);
    if (game_now(game) >= bot->replan_at) {
        replan(bot, game, navigation, own);
    }
    if (bot->enemy && !bot->fetching) {
        const rkt_weapon *weapon = inventory_held(game, bot->player);
        const float safe = own->health <= HURT_HEALTH ? RETREAT_DISTANCE : DUEL_DISTANCE;
        const float reach = weapon ? weapon->reach * SHARE_OF_REACH : safe;
        return circle_enemy(bot, rkt_position(game->scene.world, bot->enemy),
                            min_float(safe, reach));
    }
    return path_follow(&bot->path, bot->position);
}
