/* How a bot shoots. All that it knows of a weapon is its definition: speed, range and blast. */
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

/* Whether a shot would burst so near that the bot would be caught in it. */
static bool would_backfire(const struct bot *bot, const struct game *game,
                           const rkt_weapon *weapon) {
    const rkt_box shot = rkt_box_around(bot->position, rkt_scale(weapon->size, 0.5F));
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

static bool worth_firing(const struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const float distance = rkt_distance(bot->position, rkt_position(game->scene.world, bot->enemy));
    const struct look *own = look_of(game->scene.world, bot->wizard);
    const bool too_close = distance < weapon->blast_radius && own->health <= own->max_health / 2;
    return distance < weapon->range && !too_close &&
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
    if (off < ON_TARGET_RADIANS && game_now(game) >= bot->fire_at &&
        worth_firing(bot, game, weapon)) {
        bot->command.fire = true;
        bot->fire_at = game_now(game) + weapon->cooldown_ticks +
                       ticks_in(random_float(&bot->random, 0, bot->skill->hesitation));
        bot->aim_error = random_float(&bot->random, -bot->skill->aim_error, bot->skill->aim_error);
    }
}
