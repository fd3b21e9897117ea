/* What is worth a walk: a fallen friend, a potion if the bot is hurt, and a weapon or a rune if
 * one is handy. With nobody to fight, anything is. */
#include "bot.h"

enum {
    PASS_OVER_TICKS = 10 * TICKS_PER_SECOND,
    MOST_GRAVE_GUARDS = 2 /* with more monsters than this by a grave, it would dig another */
};

static const float HANDY_DISTANCE = 90;
static const float UNARMED_DETOUR = 260; /* for a weapon, when it has only its sidearm */
static const float GUARDED_DISTANCE = 70;

static int count_guards(const struct game *game, rkt_vec spot) {
    int guards = 0;
    for (size_t i = 0; i < game->things.body_count; i++) {
        const struct thing *thing = game->things.bodies[i];
        guards += thing->kind->layer == RKT_MONSTER && thing->origin.credit.player == NO_PLAYER &&
                  rkt_distance(spot, rkt_position(game->scene.world, thing->id)) < GUARDED_DISTANCE;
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
    for (size_t i = 0; i < game->things.body_count; i++) {
        const struct thing *thing = game->things.bodies[i];
        if (thing->kind != kind || is_ruled_out(bot, game, thing->id)) {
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
