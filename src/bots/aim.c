/* How a bot shoots. All that it knows of a weapon is its definition: speed, reach, blast and
 * hint. So it can use a mod's as well as any other. */
#include "bot.h"

static const float ON_TARGET_RADIANS = 0.08F;
static const float LONGEST_LEAD_SECONDS = 0.8F;

/* Where the enemy will be when a shot gets there. Guess the flight time, see where that puts the
 * enemy, and guess again: twice is close enough. */
static rkt_vec lead_target(const struct bot *bot, const struct game *game,
                           const rkt_weapon *weapon) {
    const rkt_vec now = rkt_position(game->scene.world, bot->enemy);
    const rkt_vec velocity =
        rkt_scale(rkt_velocity(game->scene.world, bot->enemy), bot->skill->lead);
    rkt_vec then = now;
    for (int guess = 0; guess < 2; guess++) {
        const float seconds = rkt_distance(bot->position, then) / weapon->speed;
        then = rkt_add(now, rkt_scale(velocity, min_float(seconds, LONGEST_LEAD_SECONDS)));
    }
    return then;
}

/* Anything that will do beats the sidearm, which is in slot 0; and the newer, the better. */
static int rate_weapon(const struct bot *bot, const struct game *game, int slot) {
    const rkt_weapon *weapon =
        game->catalogue.by_name[game->scene.match.players[bot->player].weapons[slot].name];
    if (weapon->hint == RKT_SHIELD && bot->around.shots.count > 0) {
        return MAX_WEAPONS + 1;
    }
    const rkt_vec offset = rkt_sub(rkt_position(game->scene.world, bot->enemy), bot->position);
    const bool will_do = rkt_length(offset) < weapon->reach &&
                         !bot_would_regret(bot, game, weapon, rkt_angle(offset));
    return will_do ? slot + 1 : 0;
}

void bot_choose_weapon(struct bot *bot, const struct game *game) {
    const struct player_record *record = &game->scene.match.players[bot->player];
    if (!rkt_alive(game->scene.world, bot->enemy) || game_now(game) < bot->rearm_at) {
        return;
    }
    int best_rating = 0;
    for (int slot = 0; slot < record->weapon_count; slot++) {
        const int rating = rate_weapon(bot, game, slot);
        if (rating > best_rating) {
            best_rating = rating;
            bot->command.swap = slot - record->held;
        }
    }
    bot->rearm_at = game_now(game) + ticks_in(2 * bot->skill->reaction);
}

/* A shield is for when a shot is coming, and a trap for anywhere that an enemy may yet walk. */
static bool is_wanted_anyway(const struct bot *bot, const rkt_weapon *weapon) {
    return weapon->hint == RKT_TRAP || (weapon->hint == RKT_SHIELD && bot->around.shots.count > 0);
}

static bool worth_firing(const struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const float distance = rkt_distance(bot->position, rkt_position(game->scene.world, bot->enemy));
    return (distance < weapon->reach || is_wanted_anyway(bot, weapon)) &&
           !(look_of(game->scene.world, bot->enemy)->statuses & STATUS_SHIELDED) &&
           !bot_would_regret(bot, game, weapon, bot->command.aim);
}

/* Turns no faster than the bot's skill allows, and returns how far there is still to go. */
static float turn_toward(struct bot *bot, float angle) {
    const float most = bot->skill->turn_rate * SECONDS_PER_TICK;
    const float wanted = rkt_turn_between(bot->command.aim, angle);
    const float turn = clamp_float(wanted, -most, most);
    bot->command.aim = rkt_turn_between(0, bot->command.aim + turn);
    return fabsf(wanted - turn);
}

void bot_aim(struct bot *bot, const struct game *game) {
    const rkt_weapon *weapon = inventory_held(game, bot->player);
    if (!weapon || !rkt_alive(game->scene.world, bot->enemy)) {
        if (rkt_length(bot->command.move) > 0) {
            turn_toward(bot, rkt_angle(bot->command.move));
        }
        return;
    }

    const rkt_vec target = lead_target(bot, game, weapon);
    const float off = turn_toward(bot, rkt_angle(rkt_sub(target, bot->position)) + bot->aim_error);
    if (off < ON_TARGET_RADIANS && bot->command.swap == 0 && game_now(game) >= bot->fire_at &&
        worth_firing(bot, game, weapon)) {
        bot->command.fire = true;
        bot->on_spot_since = game_now(game);
        const float wait = 1 + random_float(&bot->random, 0, bot->skill->hesitation);
        bot->fire_at = game_now(game) + (uint32_t)((float)weapon->cooldown_ticks * wait);
        bot->aim_error = random_float(&bot->random, -bot->skill->aim_error, bot->skill->aim_error);
    }
}
