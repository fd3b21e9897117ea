/* Where a bot goes, and why. */
#include "bot.h"

/* What is worth a walk: a fallen friend, a potion if the bot is hurt, and a weapon or a rune if
 * one is handy. With nobody to fight, anything is. */

enum {
    PASS_OVER_TICKS = 10 * TICKS_PER_SECOND,
    MOST_GRAVE_GUARDS = 2 /* with more monsters than this by a grave, it would dig another */
};

static const float HANDY_DISTANCE = 90;
static const float UNARMED_DETOUR = 260; /* for a weapon, when it has only its sidearm */
static const float GUARDED_DISTANCE = 70;

static int count_guards(const struct game *game, rkt_vec spot) {
    int guards = 0;
    for (size_t i = 0; i < game->actors.body_count; i++) {
        const struct actor *actor = game->actors.bodies[i];
        guards += actor->kind->layer == RKT_MONSTER && actor->origin.credit.player == NO_PLAYER &&
                  rkt_distance(spot, rkt_position(game->scene.world, actor->id)) < GUARDED_DISTANCE;
    }
    return guards;
}

rkt_id bot_wanted_grave(const struct bot *bot, const struct game *game) {
    const struct match_record *match = &game->scene.match;
    const int most_guards = bot_is_hurt(bot, game) ? 0 : MOST_GRAVE_GUARDS;
    rkt_id nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < match->player_count; i++) {
        const rkt_id grave = match->players[i].grave;
        if (!rkt_alive(game->scene.world, grave) || !match_are_allies(match, bot->player, i)) {
            continue;
        }
        const rkt_vec there = rkt_position(game->scene.world, grave);
        const float distance = rkt_distance(bot->position, there);
        if (distance < least && count_guards(game, there) <= most_guards) {
            least = distance;
            nearest = grave;
        }
    }
    return nearest;
}

/* It takes the place of the one that was passed over longest ago. */
void bot_pass_over(struct bot *bot, const struct game *game, rkt_id pickup) {
    for (int i = MAX_PASSED_OVER - 1; i > 0; i--) {
        bot->passed_over[i] = bot->passed_over[i - 1];
    }
    bot->passed_over[0].id = pickup;
    bot->passed_over[0].until = game_now(game) + PASS_OVER_TICKS;
}

static bool is_ruled_out(const struct bot *bot, const struct game *game, rkt_id pickup) {
    for (int i = 0; i < MAX_PASSED_OVER; i++) {
        if (bot->passed_over[i].id == pickup && game_now(game) < bot->passed_over[i].until) {
            return true;
        }
    }
    const struct match_record *match = &game->scene.match;
    return match->closing_in &&
           !rkt_box_overlaps(match->safe, rkt_bounds(game->scene.world, pickup));
}

static rkt_id nearest_pickup(const struct bot *bot, const struct game *game, const rkt_kind *kind,
                             float within) {
    rkt_id nearest = 0;
    for (size_t i = 0; i < game->actors.body_count; i++) {
        const struct actor *actor = game->actors.bodies[i];
        if (actor->kind != kind || is_ruled_out(bot, game, actor->id)) {
            continue;
        }
        const float distance =
            rkt_distance(bot->position, rkt_position(game->scene.world, actor->id));
        if (distance < within) {
            within = distance;
            nearest = actor->id;
        }
    }
    return nearest;
}

rkt_id bot_wanted_pickup(const struct bot *bot, const struct game *game) {
    const struct look *own = look_of(game->scene.world, bot->wizard);
    const bool unarmed = game->scene.match.players[bot->player].weapon_count == 1;
    const float handy = bot->enemy || bot_nearest_foe(bot, game) ? HANDY_DISTANCE : INFINITY;
    rkt_id wanted = 0;
    if (own->health < own->max_health) {
        wanted = nearest_pickup(bot, game, &game->kinds.health,
                                bot_is_hurt(bot, game) ? INFINITY : handy);
    }
    if (!wanted) {
        wanted = nearest_pickup(bot, game, &game->kinds.rune_pickup, handy);
    }
    if (!wanted) {
        wanted = nearest_pickup(bot, game, &game->kinds.weapon_pickup,
                                unarmed ? max_float(handy, UNARMED_DETOUR) : handy);
    }
    return wanted;
}

/* Where a bot wants to be. In order: inside an arena that is closing in, on an errand, at a good
 * distance from an enemy that it can see, and on the way to one that it can't. If all that leaves
 * it on one spot with nothing to shoot, it goes somewhere else and thinks again. */

enum {
    SHORTEST_PLAN_TICKS = 30,
    LONGEST_PLAN_TICKS = 70,
    PATIENCE_TICKS = 80,
    STROLL_TRIES = 4,
    SHORTEST_STROLL_STEPS = 3
};

static const float DUEL_DISTANCE = 110;
static const float RETREAT_DISTANCE = 190;
static const float SHARE_OF_REACH = 0.65F;
static const float SPOT_RADIUS = 26;
static const float STROLL_DISTANCE = 80;
static const float SAFETY_MARGIN = 24;
static const float ON_GRAVE_DISTANCE = 5;
static const float CROWDING_DISTANCE = 90; /* it shies from a monster or a barrel any nearer */
static const float CROWDING_WEIGHT = 3;    /* of one that is touching, against 1 for the plan */

static bool find_way(struct bot *bot, struct navigation *navigation, const box_array *solids,
                     rkt_vec to) {
    rkt_box patches[MAX_NOTICED];
    for (int i = 0; i < bot->around.patches.count; i++) {
        const struct danger *patch = &bot->around.patches.all[i];
        const float reach = patch->radius + WIZARD_SIZE / 4;
        patches[i] = rkt_box_around(rkt_add(bot->position, patch->offset), rkt_xy(reach, reach));
    }
    const struct journey journey = {.from = bot->position,
                                    .to = to,
                                    .solids = solids,
                                    .dangers = patches,
                                    .danger_count = bot->around.patches.count};
    return navigation_find(navigation, &journey, &bot->path);
}

static bool find_way_to(struct bot *bot, const struct game *game, struct navigation *navigation,
                        rkt_id id) {
    return id && find_way(bot, navigation, &game->solids, rkt_position(game->scene.world, id));
}

static rkt_id first_prop_on_path(const struct bot *bot, const struct game *game,
                                 rkt_vec cell_size) {
    for (int step = 0; step < bot->path.count; step++) {
        const rkt_box cell = rkt_box_around(bot->path.points[step], rkt_scale(cell_size, 0.5F));
        for (size_t i = 0; i < game->actors.body_count; i++) {
            const struct actor *actor = game->actors.bodies[i];
            if (actor->kind->layer == RKT_PROP && actor->look.health > 0 &&
                rkt_box_overlaps(cell, rkt_bounds(game->scene.world, actor->id))) {
                return actor->id;
            }
        }
    }
    return 0;
}

/* If there is no way round the props, there may be one through them. */
static void hunt(struct bot *bot, const struct game *game, struct navigation *navigation,
                 rkt_id foe) {
    static const box_array NO_PROPS = {0};
    bot->obstacle = 0;
    if (!find_way_to(bot, game, navigation, foe) &&
        find_way(bot, navigation, &NO_PROPS, rkt_position(game->scene.world, foe))) {
        bot->obstacle = first_prop_on_path(bot, game, navigation->ways.cell_size);
    }
}

static bool stroll(struct bot *bot, const struct game *game, struct navigation *navigation) {
    for (int i = 0; i < STROLL_TRIES; i++) {
        const float angle = random_float(&bot->random, -RKT_PI, RKT_PI);
        const rkt_vec to = rkt_add(bot->position, rkt_polar(angle, STROLL_DISTANCE));
        find_way(bot, navigation, &game->solids, to); /* as near as it can get will do */
        if (bot->path.count >= SHORTEST_STROLL_STEPS) {
            return true;
        }
    }
    return false;
}

static bool is_near_the_storm(const struct bot *bot, const struct match_record *match) {
    const rkt_box room = rkt_box_around(bot->position, rkt_xy(SAFETY_MARGIN, SAFETY_MARGIN));
    return match->closing_in && (room.min.x < match->safe.min.x || room.max.x > match->safe.max.x ||
                                 room.min.y < match->safe.min.y || room.max.y > match->safe.max.y);
}

static bool is_restless(const struct bot *bot, const struct game *game) {
    return game_now(game) - bot->on_spot_since > PATIENCE_TICKS;
}

/* Finds the path to it as well. */
static enum goal choose_goal(struct bot *bot, const struct game *game,
                             struct navigation *navigation) {
    const struct match_record *match = &game->scene.match;
    if (is_near_the_storm(bot, match)) {
        find_way(bot, navigation, &game->solids, rkt_box_centre(match->safe));
        return GOAL_SAFETY;
    }
    bot->errand = bot_wanted_grave(bot, game);
    if (find_way_to(bot, game, navigation, bot->errand)) {
        return GOAL_GRAVE;
    }
    if (is_restless(bot, game) && stroll(bot, game, navigation)) {
        return GOAL_ANYWHERE;
    }
    bot->errand = bot_wanted_pickup(bot, game);
    if (find_way_to(bot, game, navigation, bot->errand)) {
        return GOAL_PICKUP;
    }
    if (bot->errand) {
        bot_pass_over(bot, game, bot->errand);
    }
    const rkt_id foe =
        bot->enemy && bot->enemy != bot->obstacle ? bot->enemy : bot_nearest_foe(bot, game);
    if (foe) {
        hunt(bot, game, navigation, foe);
    } else {
        bot->path = (struct path){0};
    }
    return GOAL_ENEMY;
}

static bool plan_is_stale(const struct bot *bot, const struct game *game) {
    const bool arrived = bot->path.next >= bot->path.count;
    const bool gone = !rkt_alive(game->scene.world, bot->errand);
    return game_now(game) >= bot->replan_at || (bot->goal == GOAL_PICKUP && (arrived || gone)) ||
           (bot->goal == GOAL_GRAVE && gone) || (bot->path.ends_on_pad && arrived) ||
           (bot->goal != GOAL_SAFETY && is_near_the_storm(bot, &game->scene.match));
}

static void replan(struct bot *bot, const struct game *game, struct navigation *navigation) {
    /* If it has come to a pickup that is still there, then it has no use for that one. */
    if (bot->goal == GOAL_PICKUP && bot->path.next >= bot->path.count && !bot->path.ends_on_pad &&
        rkt_alive(game->scene.world, bot->errand)) {
        bot_pass_over(bot, game, bot->errand);
    }
    bot->replan_at = game_now(game) +
                     (uint32_t)random_int(&bot->random, SHORTEST_PLAN_TICKS, LONGEST_PLAN_TICKS);
    /* Doubling back spoils a wizard's aim, but leads into the arms of monsters. */
    if (bot->around.monsters.count == 0 && random_int(&bot->random, 0, 1)) {
        bot->circling = -bot->circling;
    }
    bot->rooted = random_float(&bot->random, 0, 1) < bot->skill->stillness;
    bot->goal = choose_goal(bot, game, navigation);
}

/* Each pushes, the harder the nearer, so the sum points at the gap in a ring of them. */
static rkt_vec away_from(const struct dangers *actors) {
    rkt_vec push = {0, 0};
    for (int i = 0; i < actors->count; i++) {
        const float nearness = max_float(0, 1 - actors->all[i].distance / CROWDING_DISTANCE);
        push = rkt_sub(push, rkt_scale(rkt_unit(actors->all[i].offset),
                                       CROWDING_WEIGHT * nearness * nearness));
    }
    return push;
}

/* Sideways, to be hard to hit, while closing or opening to a comfortable distance. An enemy that
 * is out of reach may be across lava, so then it keeps to the path. */
static rkt_vec fight(struct bot *bot, const struct game *game) {
    const rkt_weapon *weapon = inventory_held(game, bot->player);
    const float reach = weapon ? weapon->reach : INFINITY;
    const rkt_vec offset = rkt_sub(rkt_position(game->scene.world, bot->enemy), bot->position);
    const rkt_vec along_path = path_follow(&bot->path, bot->position);
    if (rkt_length(offset) > reach && rkt_length(along_path) > 0) {
        return along_path;
    }
    if (bot->rooted && rkt_length(offset) < reach) {
        return rkt_xy(0, 0);
    }
    const float safe = bot_is_hurt(bot, game) ? RETREAT_DISTANCE : DUEL_DISTANCE;
    const float comfortable = min_float(safe, reach * SHARE_OF_REACH);
    /* Those who share a spawn point start on the very same spot, and must each pick a way off. */
    const rkt_vec toward =
        rkt_length(offset) > 0 ? rkt_unit(offset) : rkt_polar((float)bot->player, 1);
    const rkt_vec sideways = rkt_scale(rkt_xy(-toward.y, toward.x), bot->circling);
    const float too_far = 2 * (rkt_length(offset) / comfortable - 1);
    const rkt_vec round = rkt_unit(rkt_add(sideways, rkt_scale(toward, too_far)));
    return rkt_unit(rkt_add(round, away_from(&bot->around.barrels)));
}

/* A path ends in the middle of a cell, and a grave may be anywhere in it. */
static rkt_vec go_to_grave(struct bot *bot, const struct game *game) {
    const rkt_vec along_path = path_follow(&bot->path, bot->position);
    const rkt_vec offset = rkt_sub(rkt_position(game->scene.world, bot->errand), bot->position);
    if (rkt_length(offset) < ON_GRAVE_DISTANCE) {
        bot->on_spot_since = game_now(game); /* it is meant to stand here */
        return rkt_xy(0, 0);
    }
    return rkt_length(along_path) > 0 ? along_path : rkt_unit(offset);
}

rkt_vec bot_plan(struct bot *bot, const struct game *game, struct navigation *navigation) {
    if (rkt_distance(bot->position, bot->spot) > SPOT_RADIUS) {
        bot->spot = bot->position;
        bot->on_spot_since = game_now(game);
    }
    const struct actor *wizard = actor_of(game->scene.world, bot->wizard);
    if (movement_is_leaping(&wizard->wizard.motion)) {
        bot->replan_at = 0;
        return rkt_xy(0, 0);
    }
    const bool teleported = game_now(game) - wizard->teleported_at < TICKS_PER_THOUGHT;
    if (teleported || plan_is_stale(bot, game)) {
        replan(bot, game, navigation);
    }
    if (bot->goal == GOAL_GRAVE) {
        return go_to_grave(bot, game);
    }
    const rkt_vec wish = bot->goal == GOAL_ENEMY && bot->enemy
                             ? fight(bot, game)
                             : path_follow(&bot->path, bot->position);
    return rkt_unit(rkt_add(wish, away_from(&bot->around.monsters)));
}
