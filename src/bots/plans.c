/* Where a bot goes, and why. In order, it wants to be: inside the safe area, helping a friend up,
 * fetching something, behind cover if it is hurt, at the goal that a mod has given it, at a good
 * distance from an enemy that it can see, and on the way to one that it can't. If all that leaves
 * it on one spot with nothing to shoot, it goes somewhere else and thinks again. */
#include "bot.h"

/* ---- Errands ----
 *
 * What is worth a walk goes by its hint: a friend to rescue, healing if the bot is hurt, and arms
 * or whatever else is wanted if they are handy. With nobody to fight, anything is. A bot that has a
 * goal runs no errand that is outside it. */

enum {
    PASS_OVER_TICKS = 10 * TICKS_PER_SECOND,
    MOST_GUARDS = 2 /* with more monsters than this about, it would need rescuing itself */
};

static const float HANDY_DISTANCE = 90;
static const float UNARMED_DETOUR = 260; /* for a weapon, when it has only its sidearm */
static const float GUARDED_DISTANCE = 70;

static int count_guards(const struct bot *bot, const struct game *game, rkt_vec spot) {
    int guards = 0;
    const struct actor_list near =
        actors_in_box(game, RKT_LAYER_BIT(RKT_MONSTER), square_around(spot, GUARDED_DISTANCE));
    for (size_t i = 0; i < near.count; i++) {
        const struct actor *actor = near.items[i];
        guards += actor->kind->def.hint != RKT_TARGET && !bot_is_friend(bot, game, actor) &&
                  rkt_distance(spot, rkt_position(game->scene.world, actor->id)) < GUARDED_DISTANCE;
    }
    return guards;
}

static rkt_id wanted_rescue(const struct bot *bot, const struct game *game) {
    const int most_guards = bot_is_hurt(bot, game) ? 0 : MOST_GUARDS;
    rkt_id nearest = 0;
    float least = INFINITY;
    const struct actor_list *graves = &game->lists.by_hint[RKT_RESCUE];
    for (size_t i = 0; i < graves->count; i++) {
        const struct actor *actor = graves->items[i];
        if (!bot_is_friend(bot, game, actor)) {
            continue;
        }
        const rkt_vec there = rkt_position(game->scene.world, actor->id);
        const float distance = rkt_distance(bot->position, there);
        if (distance < least && !bot_is_off_goal(bot, game, there) &&
            count_guards(bot, game, there) <= most_guards) {
            least = distance;
            nearest = actor->id;
        }
    }
    return nearest;
}

/* It takes the place of the one that was passed over longest ago. */
static void pass_over(struct bot *bot, const struct game *game, rkt_id pickup) {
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
    const rkt_box box = rkt_bounds(game->scene.world, pickup);
    return (match->has_safe_area && !rkt_box_overlaps(match->safe, box)) ||
           bot_is_off_goal(bot, game, rkt_box_centre(box));
}

static rkt_id nearest_pickup(const struct bot *bot, const struct game *game, rkt_hint hint,
                             float within) {
    rkt_id nearest = 0;
    const struct actor_list near = actors_with_hint(game, hint, bot->position, within);
    for (size_t i = 0; i < near.count; i++) {
        const struct actor *actor = near.items[i];
        const float distance =
            rkt_distance(bot->position, rkt_position(game->scene.world, actor->id));
        if (is_less(distance, actor->id, within, nearest) && !is_ruled_out(bot, game, actor->id)) {
            within = distance;
            nearest = actor->id;
        }
    }
    return nearest;
}

static rkt_id wanted_pickup(const struct bot *bot, const struct game *game) {
    const struct look *own = look_of(game->scene.world, bot->wizard);
    const bool unarmed = game->scene.match.players[bot->player].weapon_count == 1;
    const float handy = bot->enemy || bot_nearest_foe(bot, game) ? HANDY_DISTANCE : INFINITY;
    rkt_id wanted = 0;
    if (own->health < own->max_health) {
        wanted = nearest_pickup(bot, game, RKT_HEALING, bot_is_hurt(bot, game) ? INFINITY : handy);
    }
    if (!wanted) {
        wanted = nearest_pickup(bot, game, RKT_WANTED, handy);
    }
    if (!wanted) {
        wanted =
            nearest_pickup(bot, game, RKT_ARMS, unarmed ? max_float(handy, UNARMED_DETOUR) : handy);
    }
    return wanted;
}

/* ---- Cover ----
 *
 * A hurt bot that has nothing to heal with keeps something between itself and its enemy. It comes
 * out to fight between spells of that, or two of them would wait for each other for ever. */

enum {
    HIDING_TICKS = 4 * TICKS_PER_SECOND,
    SALLY_TICKS = 2 * TICKS_PER_SECOND
};

static const float COVER_DISTANCE = 140;   /* the farthest that it will run for it */
static const float CROWDING_DISTANCE = 90; /* it shies from a monster or an explosive any nearer */

/* From the cover's edge, the best first: only a wall stops a blast, so it stands well back. */
static const float HIDING_GAPS[] = {48, 28, 10};

/* False if there is no room behind it. */
static bool find_hiding_place(const struct bot *bot, const struct game *game, rkt_id cover,
                              rkt_vec *place) {
    const struct match_record *match = &game->scene.match;
    const rkt_box box = rkt_bounds(game->scene.world, cover);
    const rkt_vec centre = rkt_box_centre(box);
    const rkt_vec away = rkt_unit(rkt_sub(centre, rkt_position(game->scene.world, bot->enemy)));
    for (size_t i = 0; i < COUNT_OF(HIDING_GAPS); i++) {
        *place = rkt_add(centre, rkt_scale(away, rkt_distance(centre, box.max) + HIDING_GAPS[i]));
        const rkt_box room = rkt_box_around(*place, rkt_xy(WIZARD_SIZE / 2, WIZARD_SIZE / 2));
        if (!terrain_in_box(game_terrain(game), room) &&
            terrain_is_clear(game_terrain(game), centre, *place, 1) &&
            (!match->has_safe_area || rkt_box_overlaps(match->safe, room)) &&
            !bot_is_off_goal(bot, game, *place)) {
            return true;
        }
    }
    return false;
}

/* Cover is no use against a monster that is near enough to walk round it. */
static bool is_crowded(const struct bot *bot) {
    for (int i = 0; i < bot->around.monsters.count; i++) {
        if (bot->around.monsters.all[i].distance < CROWDING_DISTANCE) {
            return true;
        }
    }
    return false;
}

static bool wants_cover(const struct bot *bot, const struct game *game) {
    const struct actor *enemy = actor_of(game->scene.world, bot->enemy);
    if (!enemy || bot->enemy == bot->obstacle || enemy->kind->def.hint == RKT_TARGET ||
        !bot_is_hurt(bot, game) || is_crowded(bot)) {
        return false;
    }
    const uint32_t since = game_now(game) - bot->hid_at;
    return bot->plan == PLAN_COVER ? since < HIDING_TICKS
                                   : bot->hid_at == 0 || since > HIDING_TICKS + SALLY_TICKS;
}

/* The one with the nearest hiding place, or zero. */
static rkt_id nearest_cover(const struct bot *bot, const struct game *game, rkt_vec *place) {
    rkt_id nearest = 0;
    float least = COVER_DISTANCE;
    const struct actor_list near = actors_with_hint(game, RKT_COVER, bot->position, COVER_DISTANCE);
    for (size_t i = 0; i < near.count; i++) {
        const struct actor *actor = near.items[i];
        rkt_vec behind;
        if (actor->kind->layer != RKT_SHOT && actor->id != bot->enemy &&
            rkt_distance(bot->position, rkt_position(game->scene.world, actor->id)) <
                COVER_DISTANCE &&
            find_hiding_place(bot, game, actor->id, &behind) &&
            is_less(rkt_distance(bot->position, behind), actor->id, least, nearest)) {
            least = rkt_distance(bot->position, behind);
            nearest = actor->id;
            *place = behind;
        }
    }
    return nearest;
}

/* ---- Making a plan ---- */

enum {
    SHORTEST_PLAN_TICKS = 30,
    LONGEST_PLAN_TICKS = 70,
    PATIENCE_TICKS = 80,
    STROLL_TRIES = 4,
    SHORTEST_STROLL_STEPS = 3
};

static const float SPOT_RADIUS = 26;
static const float STROLL_DISTANCE = 80;
static const float SAFETY_MARGIN = 24;

static bool find_way(struct bot *bot, struct navigation *navigation, rkt_vec to,
                     bool through_props) {
    rkt_box patches[MAX_NOTICED];
    for (int i = 0; i < bot->around.patches.count; i++) {
        const struct danger *patch = &bot->around.patches.all[i];
        const rkt_vec reach = rkt_add(patch->half_size, rkt_xy(WIZARD_SIZE / 4, WIZARD_SIZE / 4));
        patches[i] = rkt_box_around(rkt_add(bot->position, patch->offset), reach);
    }
    const struct journey journey = {.from = bot->position,
                                    .to = to,
                                    .through_props = through_props,
                                    .dangers = patches,
                                    .danger_count = bot->around.patches.count};
    return navigation_find(navigation, &journey, &bot->path);
}

static bool find_way_to(struct bot *bot, const struct game *game, struct navigation *navigation,
                        rkt_id id) {
    return id && find_way(bot, navigation, rkt_position(game->scene.world, id), false);
}

static rkt_id first_prop_on_path(const struct bot *bot, const struct game *game,
                                 rkt_vec cell_size) {
    for (int step = 0; step < bot->path.count; step++) {
        const rkt_box cell = rkt_box_around(bot->path.points[step], rkt_scale(cell_size, 0.5F));
        const struct actor_list props =
            oldest_first(actors_in_box(game, RKT_LAYER_BIT(RKT_PROP), cell));
        for (size_t i = 0; i < props.count; i++) {
            const struct actor *actor = props.items[i];
            if (actor->look.health > 0 &&
                rkt_box_overlaps(cell, rkt_bounds(game->scene.world, actor->id))) {
                return actor->id;
            }
        }
    }
    return 0;
}

/* If there is no way round the props, there may be one through them. */
static void force_way(struct bot *bot, const struct game *game, struct navigation *navigation,
                      rkt_vec to) {
    bot->obstacle = 0;
    if (!find_way(bot, navigation, to, false) && find_way(bot, navigation, to, true)) {
        bot->obstacle = first_prop_on_path(bot, game, navigation->ways->cell_size);
    }
}

static bool take_cover(struct bot *bot, const struct game *game, struct navigation *navigation) {
    rkt_vec place = {0, 0};
    bot->errand = wants_cover(bot, game) ? nearest_cover(bot, game, &place) : 0;
    if (!bot->errand || !find_way(bot, navigation, place, false) ||
        bot->path.length > 2 * COVER_DISTANCE) {
        return false;
    }
    bot->hid_at = bot->plan == PLAN_COVER ? bot->hid_at : game_now(game);
    return true;
}

static bool stroll(struct bot *bot, struct navigation *navigation) {
    for (int i = 0; i < STROLL_TRIES; i++) {
        const float angle = random_float(&bot->random, -RKT_PI, RKT_PI);
        const rkt_vec to = rkt_add(bot->position, rkt_polar(angle, STROLL_DISTANCE));
        find_way(bot, navigation, to, false); /* as near as it can get will do */
        if (bot->path.count >= SHORTEST_STROLL_STEPS) {
            return true;
        }
    }
    return false;
}

static bool is_nearly_unsafe(const struct bot *bot, const struct match_record *match) {
    const rkt_box room = rkt_box_around(bot->position, rkt_xy(SAFETY_MARGIN, SAFETY_MARGIN));
    return match->has_safe_area &&
           (room.min.x < match->safe.min.x || room.max.x > match->safe.max.x ||
            room.min.y < match->safe.min.y || room.max.y > match->safe.max.y);
}

static bool has_goal(const struct bot *bot, const struct game *game) {
    return game->players[bot->player].goal.radius > 0;
}

/* At its goal, it is meant to stay. */
static bool is_restless(const struct bot *bot, const struct game *game) {
    const bool at_goal = has_goal(bot, game) && !bot_is_off_goal(bot, game, bot->position);
    return !at_goal && game_now(game) - bot->on_spot_since > PATIENCE_TICKS;
}

/* Finds the path to it as well. */
static enum plan choose_plan(struct bot *bot, const struct game *game,
                             struct navigation *navigation) {
    const struct match_record *match = &game->scene.match;
    if (is_nearly_unsafe(bot, match)) {
        find_way(bot, navigation, rkt_box_centre(match->safe), false);
        return PLAN_SAFETY;
    }
    bot->errand = wanted_rescue(bot, game);
    if (find_way_to(bot, game, navigation, bot->errand)) {
        return PLAN_RESCUE;
    }
    if (is_restless(bot, game) && stroll(bot, navigation)) {
        return PLAN_ANYWHERE;
    }
    bot->errand = wanted_pickup(bot, game);
    if (find_way_to(bot, game, navigation, bot->errand)) {
        return PLAN_PICKUP;
    }
    if (bot->errand) {
        pass_over(bot, game, bot->errand);
    }
    if (take_cover(bot, game, navigation)) {
        return PLAN_COVER;
    }
    if (has_goal(bot, game)) {
        force_way(bot, game, navigation, game->players[bot->player].goal.position);
        return PLAN_GOAL;
    }
    const rkt_id foe =
        bot->enemy && bot->enemy != bot->obstacle ? bot->enemy : bot_nearest_foe(bot, game);
    if (foe) {
        force_way(bot, game, navigation, rkt_position(game->scene.world, foe));
    } else {
        bot->path = (struct path){0};
    }
    return PLAN_ENEMY;
}

static bool plan_is_stale(const struct bot *bot, const struct game *game) {
    const bool arrived = bot->path.next >= bot->path.count;
    const bool gone = !rkt_alive(game->scene.world, bot->errand);
    return game_now(game) >= bot->replan_at || (bot->plan == PLAN_PICKUP && (arrived || gone)) ||
           (bot->plan == PLAN_RESCUE && gone) ||
           (bot->plan == PLAN_COVER && (gone || !wants_cover(bot, game))) ||
           (bot->plan == PLAN_GOAL && !has_goal(bot, game)) || (bot->path.pad.id && arrived) ||
           (bot->plan != PLAN_SAFETY && is_nearly_unsafe(bot, &game->scene.match));
}

static void replan(struct bot *bot, const struct game *game, struct navigation *navigation) {
    /* If it has come to a pickup that is still there, then it has no use for that one. */
    if (bot->plan == PLAN_PICKUP && bot->path.next >= bot->path.count && !bot->path.pad.id &&
        rkt_alive(game->scene.world, bot->errand)) {
        pass_over(bot, game, bot->errand);
    }
    bot->replan_at = game_now(game) +
                     (uint32_t)random_int(&bot->random, SHORTEST_PLAN_TICKS, LONGEST_PLAN_TICKS);
    /* Doubling back spoils a wizard's aim, but leads into the arms of monsters. */
    if (bot->around.monsters.count == 0 && random_int(&bot->random, 0, 1)) {
        bot->circling = -bot->circling;
    }
    bot->rooted = random_float(&bot->random, 0, 1) < bot->skill->stillness;
    bot->plan = choose_plan(bot, game, navigation);
}

/* ---- Carrying it out ---- */

static const float DUEL_DISTANCE = 110;
static const float RETREAT_DISTANCE = 190;
static const float SHARE_OF_REACH = 0.65F;
static const float FLANKING_DISTANCE = 60;
static const float ELBOW_ROOM = 36;
static const float ON_SPOT_DISTANCE = 5;
static const float CROWDING_WEIGHT = 3; /* of one that is touching, against 1 for the plan */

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

/* Likewise from its allies, and zero if none is within `room`. */
static rkt_vec away_from_allies(const struct bot *bot, const struct game *game, float room) {
    const struct match_record *match = &game->scene.match;
    rkt_vec push = {0, 0};
    for (int i = 0; i < match->player_count; i++) {
        if (i == bot->player || !match->players[i].wizard ||
            !match_are_allies(match, i, bot->player)) {
            continue;
        }
        const rkt_vec apart =
            rkt_sub(bot->position, rkt_position(game->scene.world, match->players[i].wizard));
        const rkt_vec away =
            rkt_length(apart) > 0 ? rkt_unit(apart) : rkt_polar(2 * (float)bot->player, 1);
        push = rkt_add(push, rkt_scale(away, 2 * max_float(0, 1 - rkt_length(apart) / room)));
    }
    return push;
}

/* A monster that shrugs off its hits and can't turn at once may be softer behind. If the bot is in
 * front of one, it takes the short way round. */
static bool starts_to_flank(struct bot *bot, const struct game *game, rkt_vec toward) {
    const struct actor *enemy = actor_of(game->scene.world, bot->enemy);
    const rkt_vec facing = rkt_polar(rkt_facing(game->scene.world, bot->enemy), 1);
    if (!bot_spurns(bot, game, bot->enemy) || enemy->kind->def.turn_rate == 0 ||
        rkt_dot(facing, toward) > 0) {
        return false;
    }
    bot->circling = rkt_dot(rkt_xy(-toward.y, toward.x), facing) > 0 ? -1 : 1;
    return true;
}

/* Sideways, to be hard to hit, while closing or opening to a comfortable distance. An enemy that
 * is out of reach may be across lava, so then it keeps to the path. */
static rkt_vec fight(struct bot *bot, const struct game *game) {
    const rkt_weapon *weapon = inventory_held(game, bot->player);
    const float reach = weapon ? weapon->def.reach : INFINITY;
    const rkt_vec offset = rkt_sub(rkt_position(game->scene.world, bot->enemy), bot->position);
    const rkt_vec along_path = path_follow(&bot->path, bot->position);
    if (rkt_length(offset) > reach && rkt_length(along_path) > 0) {
        return along_path;
    }
    if (bot->rooted && rkt_length(offset) < reach) {
        return rkt_unit(away_from_allies(bot, game, ELBOW_ROOM));
    }
    /* Those who share a spawn point start on the very same spot, and must each pick a way off. */
    const rkt_vec toward =
        rkt_length(offset) > 0 ? rkt_unit(offset) : rkt_polar((float)bot->player, 1);
    const float safe = bot_is_hurt(bot, game) ? RETREAT_DISTANCE : DUEL_DISTANCE;
    const float comfortable = min_float(
        starts_to_flank(bot, game, toward) ? FLANKING_DISTANCE : safe, reach * SHARE_OF_REACH);
    const rkt_vec sideways = rkt_scale(rkt_xy(-toward.y, toward.x), bot->circling);
    const float too_far = 2 * (rkt_length(offset) / comfortable - 1);
    const rkt_vec round = rkt_unit(rkt_add(sideways, rkt_scale(toward, too_far)));
    const rkt_vec push =
        rkt_add(away_from(&bot->around.explosives), away_from_allies(bot, game, ELBOW_ROOM));
    return rkt_unit(rkt_add(round, push));
}

/* A path ends in the middle of a cell, and the spot may be anywhere in it, or have moved. */
static rkt_vec go_and_stand(struct bot *bot, const struct game *game, rkt_vec spot) {
    const rkt_vec along_path = path_follow(&bot->path, bot->position);
    const rkt_vec offset = rkt_sub(spot, bot->position);
    if (rkt_length(offset) < ON_SPOT_DISTANCE) {
        bot->on_spot_since = game_now(game); /* it is meant to stand here */
        return rkt_xy(0, 0);
    }
    return rkt_length(along_path) > 0 ? along_path : rkt_unit(offset);
}

/* The hiding place moves as the enemy does. */
static rkt_vec hide(struct bot *bot, const struct game *game) {
    rkt_vec place;
    if (!find_hiding_place(bot, game, bot->errand, &place)) {
        bot->replan_at = 0;
        return rkt_xy(0, 0);
    }
    if (rkt_distance(bot->position, place) < SPOT_RADIUS) {
        bot->path = (struct path){0};
    }
    return go_and_stand(bot, game, place);
}

/* Once it is there, the footwork keeps a fight from taking it out again. */
static rkt_vec hold_goal(struct bot *bot, const struct game *game) {
    if (bot->enemy && (bot->enemy == bot->obstacle || !bot_is_off_goal(bot, game, bot->position))) {
        return rkt_unit(rkt_add(fight(bot, game), away_from(&bot->around.monsters)));
    }
    /* Where there is room for several, they stand apart and not all in the middle. */
    const struct player *own = &game->players[bot->player];
    if (rkt_distance(bot->position, own->goal.position) < own->goal.radius - WIZARD_SIZE &&
        rkt_length(away_from_allies(bot, game, 2 * ELBOW_ROOM)) > 0) {
        return rkt_unit(away_from_allies(bot, game, ELBOW_ROOM));
    }
    return go_and_stand(bot, game, own->goal.position);
}

rkt_vec bot_plan(struct bot *bot, const struct game *game, struct navigation *navigation) {
    if (rkt_distance(bot->position, bot->spot) > SPOT_RADIUS) {
        bot->spot = bot->position;
        bot->on_spot_since = game_now(game);
    }
    const struct actor *wizard = actor_of(game->scene.world, bot->wizard);
    if (movement_is_leaping(&wizard->walker.motion)) {
        bot->replan_at = 0;
        return rkt_xy(0, 0);
    }
    const bool teleported = game_now(game) - wizard->walker.teleported_at < TICKS_PER_THOUGHT;
    if (teleported || plan_is_stale(bot, game)) {
        replan(bot, game, navigation);
    }
    if (bot->plan == PLAN_RESCUE) {
        return go_and_stand(bot, game, rkt_position(game->scene.world, bot->errand));
    }
    if (bot->plan == PLAN_COVER) {
        return hide(bot, game);
    }
    if (bot->plan == PLAN_GOAL) {
        return hold_goal(bot, game);
    }
    rkt_vec wish = bot->plan == PLAN_ENEMY && bot->enemy ? fight(bot, game)
                                                         : path_follow(&bot->path, bot->position);
    if (rkt_length(wish) == 0) {
        wish = away_from_allies(bot, game, ELBOW_ROOM);
    }
    return rkt_unit(rkt_add(wish, away_from(&bot->around.monsters)));
}
