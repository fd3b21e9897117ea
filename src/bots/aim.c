/* How a bot shoots. All that it knows of a weapon is its definition: speed, reach, blast and
 * hint. So it can use a mod's as well as any other. */
#include "bot.h"
#include "props.h"

static const float ON_TARGET_RADIANS = 0.08F;
static const float LONGEST_LEAD_SECONDS = 0.8F;
static const float SPARE_PIXELS = 6;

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
static int rate_weapon(const struct bot *bot, const rkt_weapon *weapon, int slot, float distance) {
    if (weapon->hint == RKT_SHIELD && bot->threatened) {
        return MAX_WEAPONS + 1;
    }
    return distance < weapon->reach && distance > weapon->blast_radius / 2 ? slot + 1 : 0;
}

void bot_choose_weapon(struct bot *bot, const struct game *game) {
    const struct player_record *record = &game->scene.match.players[bot->player];
    if (!rkt_alive(game->scene.world, bot->enemy) || game_now(game) < bot->rearm_at) {
        return;
    }
    const float distance = rkt_distance(bot->position, rkt_position(game->scene.world, bot->enemy));
    int best_rating = 0;
    for (int slot = 0; slot < record->weapon_count; slot++) {
        const int rating =
            rate_weapon(bot, game->catalogue.by_name[record->weapons[slot].name], slot, distance);
        if (rating > best_rating) {
            best_rating = rating;
            bot->command.swap = slot - record->held;
        }
    }
    bot->rearm_at = game_now(game) + ticks_in(2 * bot->skill->reaction);
}

/* Whether a shot would burst so near that the bot would be caught in it. */
static bool would_backfire(const struct bot *bot, const struct game *game,
                           const rkt_weapon *weapon) {
    const rkt_box shot = rkt_box_around(bot->position, rkt_xy(2, 2));
    const rkt_vec near =
        rkt_polar(bot->command.aim, weapon->blast_radius + WIZARD_SIZE + SPARE_PIXELS);
    rkt_touch touch;
    if (terrain_sweep(game_terrain(game), shot, near, &touch)) {
        return true;
    }
    const rkt_vec near_for_props =
        rkt_polar(bot->command.aim, BARREL_BLAST_RADIUS + WIZARD_SIZE + SPARE_PIXELS);
    for (size_t i = 0; i < game->solids.count; i++) {
        if (rkt_box_sweep(shot, near_for_props, game->solids.items[i], &touch)) {
            return true;
        }
    }
    return false;
}

/* A shield is for when a shot is coming, and a trap for anywhere that an enemy may yet walk. */
static bool is_wanted_anyway(const struct bot *bot, const rkt_weapon *weapon) {
    return weapon->hint == RKT_TRAP || (weapon->hint == RKT_SHIELD && bot->threatened);
}

static bool worth_firing(const struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const float distance = rkt_distance(bot->position, rkt_position(game->scene.world, bot->enemy));
    const struct look *own = look_of(game->scene.world, bot->wizard);
    const bool too_close = distance < weapon->blast_radius && own->health <= own->max_health / 2;
    return (distance < weapon->reach || is_wanted_anyway(bot, weapon)) && !too_close &&
           !(look_of(game->scene.world, bot->enemy)->statuses & STATUS_SHIELDED) &&
           !would_backfire(bot, game, weapon);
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
    bot->command.fire = false;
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
        const float wait = 1 + random_float(&bot->random, 0, bot->skill->hesitation);
        bot->fire_at = game_now(game) + (uint32_t)((float)weapon->cooldown_ticks * wait);
        bot->aim_error = random_float(&bot->random, -bot->skill->aim_error, bot->skill->aim_error);
    }
}
