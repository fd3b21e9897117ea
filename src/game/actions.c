/* The actions of <rocketmancer/actions.h>. Each checks what a mod has handed it, charges the mod's
 * budget, and passes the work to the part of the rules that does it. */
#include "damage.h"
#include "game_state.h"
#include "origins.h"
#include "shots.h"

static bool is_in_range(rkt_vec v) {
    return fabsf(v.x) <= LARGEST_FIGURE && fabsf(v.y) <= LARGEST_FIGURE;
}

static float or_one(float power) {
    return power > 0 ? power : 1;
}

rkt_id rkt_spawn_child(rkt_world *world, const rkt_child_def *def) {
    struct game *game = game_of(world);
    const struct thing *parent = thing_of(world, def->parent);
    if (!is_in_range(def->position) || !is_in_range(rkt_xy(def->angle, def->speed))) {
        return game_blame_mod(world, false,
                              "a child's position, angle and speed must be numbers within 100000");
    }
    if (!parent) {
        return 0;
    }
    struct origin origin = origin_for_child(game, parent);
    const char *name = def->kind ? def->kind : rkt_name_text(world, origin.kind->name);
    origin.kind = game_find_kind(game, name, ROLE_BIT(ROLE_ENTITY) | ROLE_BIT(ROLE_WEAPON));
    origin.power *= or_one(def->power);
    if (!origin.kind || !origin_beget(game, &origin) || !action_enter(game)) {
        return 0;
    }
    const struct thing *child = thing_spawn(
        game,
        &(struct spawn){
            .kind = origin.kind,
            .position = origin_position(world, def->position, def->parent),
            .velocity = rkt_polar(def->angle, def->speed != 0 ? def->speed : origin.kind->speed),
            .facing = def->angle,
            .origin = &origin,
            .maker = mod_running(world),
        });
    action_leave(game);
    return child ? child->id : 0;
}

bool rkt_fire(rkt_world *world, rkt_id wizard, const char *weapon, float power) {
    struct game *game = game_of(world);
    const rkt_kind *kind = game_find_kind(game, weapon, ROLE_BIT(ROLE_WEAPON));
    if (!kind || !rkt_alive(world, wizard) || rkt_layer_of(world, wizard) != RKT_WIZARD ||
        !action_enter(game)) {
        return false;
    }
    struct origin origin = inventory_origin(game, thing_of(world, wizard), kind);
    origin.power = or_one(power);
    origin_drop_running_rune(game, &origin);
    shots_fire(game, thing_of(world, wizard), origin);
    action_leave(game);
    return true;
}

bool rkt_strike(rkt_world *world, const rkt_strike_def *def) {
    struct game *game = game_of(world);
    const struct thing *source = thing_of(world, def->source);
    if (!source || !rkt_alive(world, def->target) ||
        sides_let_pass(game, source, thing_of(world, def->target)) || !action_enter(game)) {
        return true;
    }
    const struct origin origin = origin_of(game, source);
    const bool spent = damage_strike(game, def, &origin);
    action_leave(game);
    return spent;
}

/* With no source, it is the doing of whoever applied the status that is running, or of nobody. */
static struct origin sourceless_origin(const struct game *game) {
    const struct affliction *affliction = game->running_affliction;
    struct origin origin = plain_origin(&game->kinds.blast, NO_CREDIT);
    if (affliction && affliction->status->name == kinds_running(game)) {
        origin.credit = affliction->credit;
        origin.icon = affliction->icon;
    }
    return origin;
}

float rkt_damage(rkt_world *world, const rkt_damage_def *def) {
    struct game *game = game_of(world);
    const struct thing *source = thing_of(world, def->source);
    if (!action_enter(game)) {
        return 0;
    }
    const struct origin origin = source ? origin_of(game, source) : sourceless_origin(game);
    const rkt_name cause = def->cause ? rkt_intern(world, def->cause) : origin.kind->cause;
    const int lost =
        damage_deal(game, &(struct damage){.target = def->target,
                                           .source = source ? def->source : 0,
                                           .blamed = source ? def->source : origin.credit.wizard,
                                           .origin = &origin,
                                           .amount = def->amount,
                                           .cause = cause ? cause : game->causes.impact});
    action_leave(game);
    return (float)lost;
}

float rkt_heal(rkt_world *world, rkt_id id, float amount) {
    return (float)damage_heal(game_of(world), thing_of(world, id), amount, 0);
}

void rkt_push(rkt_world *world, rkt_id id, rkt_vec velocity) {
    if (!rkt_alive(world, id) || !is_in_range(velocity)) {
        return;
    }
    struct thing *thing = thing_of(world, id);
    if (thing->kind->layer == RKT_WIZARD) {
        movement_throw(&thing->wizard.motion, velocity);
    } else if (thing->monster.breed) {
        movement_throw(&thing->monster.motion,
                       rkt_scale(velocity, thing->monster.breed->lightness));
    } else if (thing->kind->layer == RKT_SHOT) {
        rkt_set_velocity(world, id, rkt_add(rkt_velocity(world, id), velocity));
    }
}

static struct thing *other_than_wizard(const rkt_world *world, rkt_id id) {
    return rkt_alive(world, id) && rkt_layer_of(world, id) != RKT_WIZARD ? thing_of(world, id)
                                                                         : NULL;
}

void rkt_set_lifetime(rkt_world *world, rkt_id id, float seconds) {
    struct thing *thing = other_than_wizard(world, id);
    if (thing) {
        thing->expires_at =
            seconds > 0 ? rkt_tick(world) + 1 + ticks_in(min_float(seconds, LARGEST_FIGURE)) : 0;
    }
}

void rkt_set_owner(rkt_world *world, rkt_id id, rkt_id other) {
    struct thing *thing = other_than_wizard(world, id);
    if (thing && rkt_exists(world, other)) {
        thing->origin.credit = thing_of(world, other)->origin.credit;
        thing->origin.of_monsters = thing_of(world, other)->origin.of_monsters;
        thing->look.player = thing->origin.credit.player;
        thing->look.owner = thing->origin.credit.wizard;
    }
}

void rkt_effect(rkt_world *world, const rkt_effect_def *def) {
    struct game *game = game_of(world);
    const bool beam = def->to.x != 0 || def->to.y != 0;
    struct cue cue = {.type = CUE_EFFECT,
                      .position = def->position,
                      .direction = beam ? rkt_sub(def->to, def->position) : rkt_xy(0, 0),
                      .player = NO_PLAYER,
                      .glow = def->glow & 0xFFFFFFU};
    if (is_in_range(def->position) && is_in_range(def->to) &&
        mod_find_art(game, ART_SPRITE, def->sprite, &cue.name) &&
        mod_find_art(game, ART_SOUND, def->sound, &cue.sound) && action_enter(game)) {
        scene_send_cue(&game->scene, &cue);
        action_leave(game);
    }
}
