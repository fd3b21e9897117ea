/* How a bot shoots, and whether it should. All that it knows of a weapon is its definition: speed,
 * reach, blast, charge and hint. So it can use a mod's as well as any other. */
#include "bot.h"

/* ---- Whether a shot is safe ----
 *
 * The bot follows the line of it to the first actor that it would strike, and asks who would be
 * near when it bursts: itself, a friend, or something beside it that explodes in turn. Whatever is
 * marked RKT_DANGER does. A rune can make anything else do so, and a bot learns that as a person
 * would: by seeing it happen. */

static const float SPARE_PIXELS = WIZARD_SIZE;
static const float FRIEND_CLEARANCE = 16; /* a friend may walk this far into the line */
static const float WATCHED_DISTANCE = 260;

struct burst {
    rkt_vec position;
    float radius;
    rkt_id struck; /* zero for a wall, or for nothing */
    bool on_wizard;
    rkt_vec if_dodged; /* where the wall behind would stop it */
};

static rkt_box grown(rkt_box box, float by) {
    return (rkt_box){rkt_sub(box.min, rkt_xy(by, by)), rkt_add(box.max, rkt_xy(by, by))};
}

static struct burst foresee_burst(const struct bot *bot, const struct game *game,
                                  const rkt_weapon *weapon, float angle) {
    const rkt_box shot = rkt_box_around(bot->position, rkt_scale(weapon->size, 0.5F));
    const rkt_box tip = rkt_box_around(bot->position, rkt_xy(2, 2));
    const rkt_vec flight = rkt_polar(angle, min_float(weapon->def.reach, WATCHED_DISTANCE));
    rkt_touch touch;
    float first = terrain_sweep(game_terrain(game), tip, flight, &touch) ? touch.time : 1;
    const rkt_vec at_wall = rkt_add(bot->position, rkt_scale(flight, first));
    rkt_id struck = 0;
    bool on_wizard = false;
    const struct actor_list near = actors_along(game, FIGHTER_LAYERS | RKT_LAYER_BIT(RKT_PROP),
                                                shot, rkt_scale(flight, first));
    for (size_t i = 0; i < near.count; i++) {
        const struct actor *actor = near.items[i];
        const rkt_layer layer = actor->kind->layer;
        if ((layer == RKT_PROP || !bot_is_friend(bot, game, actor)) &&
            rkt_box_sweep(shot, flight, rkt_bounds(game->scene.world, actor->id), &touch) &&
            is_less(touch.time, actor->id, first, struck)) {
            first = touch.time;
            struck = actor->id;
            on_wizard = layer == RKT_WIZARD;
        }
    }
    return (struct burst){rkt_add(bot->position, rkt_scale(flight, first)),
                          weapon->def.blast_radius, struck, on_wizard, at_wall};
}

/* The bot may stop, or it may keep walking while the shot flies. */
static bool is_caught(const struct bot *bot, const rkt_weapon *weapon, rkt_vec centre,
                      float radius) {
    const float seconds = rkt_distance(bot->position, centre) / weapon->def.speed;
    const rkt_vec later =
        rkt_add(bot->position, rkt_scale(bot->command.move, WALK_SPEED * seconds));
    return min_float(rkt_distance(bot->position, centre), rkt_distance(later, centre)) <
           radius + SPARE_PIXELS;
}

static bool sets_something_off(const struct bot *bot, const struct game *game,
                               const rkt_weapon *weapon, struct burst burst) {
    const float reach = burst.radius + weapon->size.x;
    const struct actor_list near =
        actors_in_box(game, ~FLEETING_LAYERS, square_around(burst.position, reach));
    for (size_t i = 0; i < near.count; i++) {
        const struct actor *actor = near.items[i];
        const float radius = bot_death_radius(bot, actor->kind);
        if (radius == 0 || (actor->kind->layer != RKT_PROP && bot_is_friend(bot, game, actor))) {
            continue;
        }
        const rkt_box box = rkt_bounds(game->scene.world, actor->id);
        if (rkt_distance(burst.position, rkt_box_nearest(box, burst.position)) < reach &&
            is_caught(bot, weapon, rkt_box_centre(box), radius)) {
            return true;
        }
    }
    return false;
}

static bool endangers_friend(const struct bot *bot, const struct game *game, struct burst burst) {
    const struct match_record *match = &game->scene.match;
    const struct actor *own = actor_of(game->scene.world, bot->wizard);
    const rkt_box tip = rkt_box_around(bot->position, rkt_xy(1, 1));
    const rkt_vec flight = rkt_sub(burst.position, bot->position);
    for (int i = 0; i < match->player_count; i++) {
        const struct actor *other = actor_of(game->scene.world, match->players[i].wizard);
        if (i == bot->player || !other || !bot_is_friend(bot, game, other) ||
            sides_spare(game, &own->origin, other)) {
            continue;
        }
        const rkt_box box = rkt_bounds(game->scene.world, other->id);
        const rkt_vec there = rkt_box_centre(box);
        rkt_touch touch;
        const bool in_line = rkt_dot(rkt_sub(there, bot->position), flight) > 0 &&
                             rkt_box_sweep(tip, flight, grown(box, FRIEND_CLEARANCE), &touch);
        if (in_line || rkt_distance(there, burst.position) < burst.radius + SPARE_PIXELS) {
            return true;
        }
    }
    return false;
}

/* Whether a shot at this angle would hurt the bot itself or a friend, or break its cover. */
static bool would_regret(const struct bot *bot, const struct game *game, const rkt_weapon *weapon,
                         float angle) {
    const struct burst burst = foresee_burst(bot, game, weapon, angle);
    /* With no other weapon, a singeing is a fair price for a direct hit on a wizard. */
    const bool worth_it = burst.on_wizard && !bot_is_hurt(bot, game) &&
                          game->scene.match.players[bot->player].weapon_count == 1;
    const rkt_vec feared = worth_it ? burst.if_dodged : burst.position;
    return (burst.radius > 0 && is_caught(bot, weapon, feared, burst.radius)) ||
           sets_something_off(bot, game, weapon, burst) ||
           (bot->plan == PLAN_COVER && burst.struck == bot->errand) ||
           (game->rules.friendly_fire && endangers_friend(bot, game, burst));
}

/* ---- Choosing a weapon, aiming and firing ---- */

static const float ON_TARGET_RADIANS = 0.08F;
static const float GREATEST_RATE = 100000; /* damage a second */
static const float HABIT = 1.15F;
static const float ERROR_WHEN_BUSY = 0.14F; /* radians more */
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
        const float seconds = rkt_distance(bot->position, then) / weapon->def.speed;
        then = rkt_add(now, rkt_scale(velocity, min_float(seconds, LONGEST_LEAD_SECONDS)));
    }
    return then;
}

/* Whatever has ammunition was picked up to be used, and the newer, the better. Between endless
 * ones it goes by how they have done, and keeps the one in hand unless another is clearly better.
 */
static float rate_weapon(const struct bot *bot, const struct game *game, int slot) {
    const struct player_record *record = &game->scene.match.players[bot->player];
    const rkt_weapon *weapon = inventory_weapon(game, bot->player, slot);
    if (!weapon) {
        return 0;
    }
    if (weapon->def.hint == RKT_SHIELD && bot->around.shots.count > 0) {
        return MAX_WEAPONS + 2;
    }
    const rkt_vec offset = rkt_sub(rkt_position(game->scene.world, bot->enemy), bot->position);
    if (rkt_length(offset) >= weapon->def.reach ||
        would_regret(bot, game, weapon, rkt_angle(offset))) {
        return 0;
    }
    if (record->weapons[slot].ammo != ENDLESS) {
        return (float)slot + 2;
    }
    const float rate = min_float(bot_damage_rate(bot, game, weapon), GREATEST_RATE);
    return (1 + rate) * (slot == record->held ? HABIT : 1) / GREATEST_RATE;
}

void bot_choose_weapon(struct bot *bot, const struct game *game) {
    const struct player_record *record = &game->scene.match.players[bot->player];
    if (!rkt_alive(game->scene.world, bot->enemy) || game_now(game) < bot->rearm_at ||
        bot->charging) {
        return;
    }
    float best_rating = 0;
    for (int slot = 0; slot < record->weapon_count; slot++) {
        const float rating = rate_weapon(bot, game, slot);
        if (rating > best_rating) {
            best_rating = rating;
            bot->command.swap = slot - record->held;
        }
    }
    if (best_rating == 0 && bot->around.monsters.count > 1) {
        bot_spurn_enemy(bot, game);
    }
    bot->rearm_at = game_now(game) + ticks_in(2 * bot->skill->reaction);
}

/* A shield is for when a shot is coming, and a trap for anywhere that an enemy may yet walk. */
static bool is_wanted_anyway(const struct bot *bot, const rkt_weapon *weapon) {
    return weapon->def.hint == RKT_TRAP ||
           (weapon->def.hint == RKT_SHIELD && bot->around.shots.count > 0);
}

static bool worth_firing(const struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    const float distance = rkt_distance(bot->position, rkt_position(game->scene.world, bot->enemy));
    return (distance < weapon->def.reach || is_wanted_anyway(bot, weapon)) &&
           !(look_of(game->scene.world, bot->enemy)->statuses & STATUS_SHIELDED) &&
           !would_regret(bot, game, weapon, bot->command.aim);
}

/* Turns no faster than the bot's skill allows, and returns how far there is still to go. */
static float turn_toward(struct bot *bot, float angle) {
    const float most = bot->skill->turn_rate * SECONDS_PER_TICK;
    const float wanted = rkt_turn_between(bot->command.aim, angle);
    const float turn = clamp_float(wanted, -most, most);
    bot->command.aim = rkt_turn_between(0, bot->command.aim + turn);
    return fabsf(wanted - turn);
}

/* It waits for the weapon to reload, hesitates, and is off by something else next time. */
static void follow_through(struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    bot->on_spot_since = game_now(game);
    bot_note_shot(bot, game, weapon);
    const float wait = 1 + random_float(&bot->random, 0, bot->skill->hesitation);
    const float rate = max_float(1, game->players[bot->player].traits.fire_rate);
    bot->fire_at = game_now(game) + (uint32_t)((float)weapon->cooldown_ticks * wait / rate);
    const float error = bot->skill->aim_error + ERROR_WHEN_BUSY * bot_distraction(bot);
    bot->aim_error = random_float(&bot->random, -error, error);
}

static void pull_trigger(struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    bot->command.fire = true;
    if (weapon->def.charge > 0) {
        bot->charging = weapon->number;
        /* A tick to spare, so that rounding never leaves it short of a full charge. */
        bot->charged_at = game_now(game) + ticks_in(weapon->def.charge) + 1;
    } else {
        follow_through(bot, game, weapon);
    }
}

/* Letting go is what fires, so it holds on for as long as the shot would do it harm. */
static void hold_trigger(struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    bot->command.fire =
        game_now(game) < bot->charged_at || would_regret(bot, game, weapon, bot->command.aim);
    if (!bot->command.fire) {
        bot->charging = 0;
        follow_through(bot, game, weapon);
    }
}

/* At its enemy, or with none the way that it is going. True if it is on target. */
static bool take_aim(struct bot *bot, const struct game *game, const rkt_weapon *weapon) {
    if (!weapon || !rkt_alive(game->scene.world, bot->enemy)) {
        if (rkt_length(bot->command.move) > 0) {
            turn_toward(bot, rkt_angle(bot->command.move));
        }
        return false;
    }
    const rkt_vec offset = rkt_sub(lead_target(bot, game, weapon), bot->position);
    return turn_toward(bot, rkt_angle(offset) + bot->aim_error) < ON_TARGET_RADIANS;
}

/* ---- The spell ---- */

static bool has_use_for(const struct bot *bot, const struct game *game, const rkt_kind *sort) {
    const rkt_world *world = game->scene.world;
    const bool is_near =
        rkt_alive(world, bot->enemy) && bot->enemy != bot->obstacle &&
        !(look_of(world, bot->enemy)->statuses & STATUS_SHIELDED) &&
        rkt_distance(bot->position, rkt_position(world, bot->enemy)) < sort->def.reach;
    return is_near || (sort->def.hint == RKT_SHIELD && bot->is_cornered);
}

/* It takes a while to think of its spell. Only an attack has to be aimed. */
static void consider_spell(struct bot *bot, const struct game *game, bool on_target) {
    const rkt_kind *sort = player_sort(game, bot->player);
    if (!sort || game_now(game) < game->scene.match.players[bot->player].spell.until) {
        bot->cast_at = 0;
    } else if (!has_use_for(bot, game, sort)) {
        return;
    } else if (bot->cast_at == 0) {
        bot->cast_at = game_now(game) + ticks_in(bot->skill->spell_delay);
    } else if (game_now(game) >= bot->cast_at) {
        bot->command.spell = on_target || sort->def.hint != RKT_ATTACK;
    }
}

void bot_aim(struct bot *bot, const struct game *game) {
    const rkt_weapon *weapon = inventory_held(game, bot->player);
    const bool on_target = take_aim(bot, game, weapon);
    consider_spell(bot, game, on_target);
    if (weapon && weapon->number == bot->charging) {
        hold_trigger(bot, game, weapon);
    } else if (bot->charging) {
        bot->charging = 0; /* something else has been put in its hand */
    } else if (on_target && bot->command.swap == 0 && game_now(game) >= bot->fire_at &&
               worth_firing(bot, game, weapon)) {
        pull_trigger(bot, game, weapon);
    }
}
