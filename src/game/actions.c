/* The actions of <rocketmancer/actions.h>. Each checks what a mod has handed it, charges the mod's
 * budget, and passes the work to the part of the rules that does it. */
#include "credit.h"
#include "damage.h"
#include "game_state.h"
#include "shots.h"

static bool is_in_range(rkt_vec v) {
    return fabsf(v.x) <= LARGEST_FIGURE && fabsf(v.y) <= LARGEST_FIGURE;
}

static float power_of(struct game *game, float given) {
    if (!(given >= 0)) {
        mod_warn(game, "a power can't be below zero, and is taken as 1");
        return 1;
    }
    return given_or(given, 1);
}

rkt_id rkt_spawn_child(rkt_world *world, const rkt_child_def *def) {
    struct game *game = game_of(world);
    const struct actor *parent = actor_of(world, def->parent);
    if (!is_in_range(def->position) || !is_in_range(rkt_xy(def->angle, def->speed))) {
        return game_blame_mod(world, false,
                              "a child's position, angle and speed must be numbers within 100000");
    }
    if (!def->parent && (!def->kind || is_left_out(def->position))) {
        return mod_warn(game, "a child needs a parent, or else a kind and a position");
    }
    if (def->parent && !parent) {
        return 0;
    }
    struct origin origin = parent ? origin_for_child(game, parent) : origin_of_nobody(game);
    const char *name = def->kind ? def->kind : rkt_name_text(world, origin.kind->name);
    origin.kind = game_find_kind(game, name, ROLE_BIT(ROLE_ENTITY) | ROLE_BIT(ROLE_WEAPON));
    origin.power *= power_of(game, def->power);
    if (!origin.kind || !origin_beget(game, &origin, origin.kind->layer) || !action_enter(game)) {
        return 0;
    }
    const struct actor *child = actor_spawn(
        game, &(struct spawn){
                  .kind = origin.kind,
                  .position = origin_position(world, def->position, def->parent),
                  .velocity = rkt_polar(def->angle, given_or(def->speed, origin.kind->speed)),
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
    if (rkt_exists(world, wizard) && rkt_layer_of(world, wizard) != RKT_WIZARD) {
        return mod_warn(game, "only a wizard can fire; for a %s, use spawn_child",
                        rkt_kind_name(world, wizard));
    }
    if (!kind || !rkt_alive(world, wizard) || !action_enter(game)) {
        return false;
    }
    struct origin origin = inventory_origin(game, actor_of(world, wizard), kind);
    origin.power = power_of(game, power);
    origin_drop_running_rune(game, &origin);
    shots_fire(game, actor_of(world, wizard), origin);
    action_leave(game);
    return true;
}

/* Warns if this much health could never be taken from the target, or given to it. */
static bool check_amount(struct game *game, const char *action, rkt_id target, float amount) {
    const struct look *look = look_of(game->scene.world, target);
    if (!(amount >= 0)) {
        return mod_warn(game, "%s needs an amount of zero or more", action);
    }
    return !look || look->max_health > 0 || amount == 0 ||
           mod_warn(game, "%s does nothing to a %s, which has no health", action,
                    rkt_kind_name(game->scene.world, target));
}

bool rkt_strike(rkt_world *world, const rkt_strike_def *def) {
    struct game *game = game_of(world);
    const struct actor *source = actor_of(world, def->source);
    if (!def->source || !def->target) {
        mod_warn(game, "a strike needs a source and a target");
    }
    if (!source || !rkt_alive(world, def->target) ||
        sides_let_pass(game, source, actor_of(world, def->target)) || !action_enter(game)) {
        return true;
    }
    const struct origin origin = origin_of(game, source);
    const bool spent = damage_strike(game, def, &origin);
    action_leave(game);
    return spent;
}

float rkt_damage(rkt_world *world, const rkt_damage_def *def) {
    struct game *game = game_of(world);
    const struct actor *source = actor_of(world, def->source);
    if (!def->target) {
        mod_warn(game, "damage needs a target");
    }
    if (!check_amount(game, "damage", def->target, def->amount) || !action_enter(game)) {
        return 0;
    }
    const struct origin origin = source ? origin_of(game, source) : origin_of_nobody(game);
    const rkt_name cause = def->cause ? rkt_intern(world, def->cause) : origin.kind->cause;
    const float lost =
        damage_deal(game, &(struct damage){.target = def->target,
                                           .source = source ? def->source : 0,
                                           .blamed = source ? def->source : origin.credit.wizard,
                                           .origin = &origin,
                                           .amount = def->amount,
                                           .cause = cause ? cause : game->causes.impact});
    action_leave(game);
    return lost;
}

float rkt_heal(rkt_world *world, rkt_id id, float amount) {
    struct game *game = game_of(world);
    return check_amount(game, "heal", id, amount)
               ? damage_heal(game, actor_of(world, id), amount, 0)
               : 0;
}

void rkt_push(rkt_world *world, rkt_id id, rkt_vec velocity) {
    struct game *game = game_of(world);
    if (!is_in_range(velocity)) {
        mod_warn(game, "a push must be numbers within 100000");
    } else if (rkt_alive(world, id) && !damage_throw(game, actor_of(world, id), velocity)) {
        mod_warn(game, "a %s stands firm against a push; set_velocity moves it",
                 rkt_kind_name(world, id));
    }
}

static struct actor *other_than_wizard(rkt_world *world, rkt_id id, const char *action) {
    if (rkt_exists(world, id) && rkt_layer_of(world, id) == RKT_WIZARD) {
        mod_warn(game_of(world), "%s is not for wizards", action);
        return NULL;
    }
    return rkt_alive(world, id) ? actor_of(world, id) : NULL;
}

void rkt_set_lifetime(rkt_world *world, rkt_id id, float seconds) {
    struct actor *actor = other_than_wizard(world, id, "set_lifetime");
    if (!(seconds >= 0)) {
        mod_warn(game_of(world), "a lifetime below zero is taken as zero, which is for ever");
    }
    if (actor) {
        actor->expires_at =
            seconds > 0 ? rkt_tick(world) + 1 + ticks_in(min_float(seconds, LARGEST_FIGURE)) : 0;
    }
}

void rkt_set_owner(rkt_world *world, rkt_id id, rkt_id other) {
    struct actor *actor = other_than_wizard(world, id, "set_owner");
    if (!other) {
        mod_warn(game_of(world), "set_owner needs an entity whose side to take");
    }
    if (actor && rkt_exists(world, other)) {
        actor->origin.credit = actor_of(world, other)->origin.credit;
        actor->origin.of_monsters = actor_of(world, other)->origin.of_monsters;
        actor->look.player = actor->origin.credit.player;
        actor->look.owner = actor->origin.credit.wizard;
    }
}

void rkt_effect(rkt_world *world, const rkt_effect_def *def) {
    struct game *game = game_of(world);
    const bool beam = !is_left_out(def->to);
    if (!is_in_range(def->position) || !is_in_range(def->to) || is_left_out(def->position)) {
        mod_warn(game, "an effect needs a position within 100000");
    } else if (!def->sprite && (beam || (!def->sound && !def->glow))) {
        mod_warn(game,
                 beam ? "a beam needs a sprite" : "an effect needs a sprite, a sound or a glow");
    }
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
