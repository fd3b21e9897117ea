/* The actions of <rocketmancer/actions.h>. Each checks what a mod has handed it, charges the mod's
 * budget, and passes the work to the part of the rules that does it. */
#include <string.h>

#include "credit.h"
#include "damage.h"
#include "game_state.h"
#include "shots.h"

static const float MOST_HEALTH = 10000000;

static float power_of(struct game *game, float given) {
    if (!(given >= 0)) {
        mod_warn(game, "a power can't be below zero, and is taken as 1");
        return 1;
    }
    return given_or(given, 1);
}

static void take_side(struct origin *origin, rkt_side side) {
    origin->credit = NO_CREDIT;
    origin->of_monsters = side == RKT_MONSTERS;
}

/* False, with the mod told why, if there can be no such child. */
static bool check_child(struct game *game, const rkt_child_def *def) {
    if (!is_in_range(def->position) || !is_in_range(rkt_xy(def->angle, def->speed))) {
        return game_blame_mod(game->scene.world, false,
                              "a child's position, angle and speed must be numbers within 100000");
    }
    if (!is_in_range(def->size) || def->size.x < 0 || def->size.y < 0 || !(def->toughness >= 0) ||
        (unsigned)def->side > RKT_MONSTERS) {
        return game_blame_mod(game->scene.world, false,
                              "a child can't have that size, toughness or side");
    }
    if (!def->parent && (!def->kind || is_left_out(def->position))) {
        return mod_warn(game, "a child needs a parent, or else a kind and a position");
    }
    return game_has_started(game) ||
           mod_warn(game, "nothing can be spawned before the match starts; see later and on_stage");
}

/* Its `kind` is NULL if there is none of that name. */
static struct origin origin_of_child(struct game *game, const rkt_child_def *def,
                                     const struct actor *parent) {
    struct origin origin = parent ? origin_for_child(game, parent) : origin_of_nobody(game);
    if (def->kind || origin.kind->role == ROLE_ENGINE) {
        origin.kind = game_find_kind(game, def->kind ? def->kind : origin.kind->def.name,
                                     ROLE_BIT(ROLE_ENTITY) | ROLE_BIT(ROLE_WEAPON));
    }
    if (!origin.kind) {
        return origin;
    }
    const rkt_kind *rune = def->rune ? game_find_kind(game, def->rune, ROLE_BIT(ROLE_RUNE)) : NULL;
    if (rune) {
        runes_set(&origin.runes, rune->number, max_int(1, def->level));
    }
    if (!parent || origin.kind->layer == RKT_MONSTER) {
        origin.author = origin.kind->number;
    }
    origin.power *= power_of(game, def->power);
    origin.icon =
        origin.kind->role == ROLE_ENTITY && origin.kind->icon ? origin.kind->icon : origin.icon;
    if (def->side || (!parent && origin.kind->def.walks)) {
        take_side(&origin, def->side ? def->side : RKT_MONSTERS);
    }
    return origin;
}

rkt_id rkt_spawn_child(rkt_world *world, const rkt_child_def *def) {
    struct game *game = game_of(world);
    const struct actor *parent = actor_of(world, def->parent);
    if (!check_child(game, def) || (def->parent && !parent)) {
        return 0;
    }
    struct origin origin = origin_of_child(game, def, parent);
    const rkt_kind *kind = origin.kind;
    if (!kind || !origin_beget(game, &origin, kind->layer) || !action_enter(game)) {
        return 0;
    }
    const struct spawn spawn = {
        .kind = kind,
        .position = origin_position(world, def->position, def->parent),
        .velocity =
            rkt_polar(def->angle, given_or(def->speed, kind->def.walks ? 0 : kind->def.speed)),
        .size = def->size,
        .facing = def->angle,
        .origin = &origin,
    };
    struct actor *child = actor_prepare(game, &spawn);
    if (def->toughness > 0 && kind->def.health > 0) {
        const float health = min_float(kind->def.health * def->toughness, MOST_HEALTH);
        child->look.health = child->look.max_health = max_int(1, round_int(health));
    }
    if (kind->def.walks) {
        movement_throw(&child->walker.motion, spawn.velocity);
        child->expires_at = kind->def.lifetime > 0 ? child->expires_at : 0;
    }
    child = actor_release(game, &spawn);
    action_leave(game);
    return child ? child->id : 0;
}

/* Two weapons may have one name, and a rune that fires "the same again" means the wizard's own. */
static const rkt_kind *weapon_meant(struct game *game, rkt_id wizard, const char *name) {
    const int player = game_find_player(game, wizard);
    const rkt_mod *mod = mod_running(game->scene.world);
    const rkt_kind *found = game_find_kind(game, name, ROLE_BIT(ROLE_WEAPON));
    const rkt_kind *held = player == NO_PLAYER ? NULL : inventory_held(game, player);
    return found && held && held->name == found->name && found->mod != mod && !strchr(name, '/')
               ? held
               : found;
}

bool rkt_fire(rkt_world *world, rkt_id wizard, const char *weapon, float power) {
    struct game *game = game_of(world);
    const rkt_kind *kind = weapon_meant(game, wizard, weapon);
    if (rkt_exists(world, wizard) && rkt_layer_of(world, wizard) != RKT_WIZARD) {
        return mod_warn(game, "only a wizard can fire; for the %s, use spawn_child",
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
           mod_warn(game, "%s does nothing to the %s, which has no health", action,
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
               ? damage_heal(game, actor_of(world, id), amount, game->toucher)
               : 0;
}

void rkt_push(rkt_world *world, rkt_id id, rkt_vec velocity) {
    struct game *game = game_of(world);
    if (!is_in_range(velocity)) {
        mod_warn(game, "a push must be numbers within 100000");
    } else if (rkt_alive(world, id) && !damage_throw(game, actor_of(world, id), velocity)) {
        mod_warn(game, "the %s stands firm against a push; set_velocity moves it",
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
        lists_wake(game_of(world), actor);
    }
}

void rkt_set_owner(rkt_world *world, rkt_id id, rkt_id other) {
    struct actor *actor = other_than_wizard(world, id, "set_owner");
    if (!other) {
        mod_warn(game_of(world), "set_owner needs an entity whose side to take");
    }
    const int player = game_find_player(game_of(world), other);
    const struct actor *owner = actor_of(world, other);
    if (actor && (owner || player != NO_PLAYER)) {
        actor->origin.credit =
            owner ? owner->origin.credit
                  : (struct credit){player, game_of(world)->players[player].last_wizard};
        actor->origin.of_monsters = owner && owner->origin.of_monsters;
        actor->look.player = actor->origin.credit.player;
        actor->look.owner = actor->origin.credit.wizard;
    }
}

/* The dead can change sides too, for the sake of what they leave behind. */
void rkt_set_side(rkt_world *world, rkt_id id, rkt_side side) {
    struct actor *actor = actor_of(world, id);
    if (side != RKT_NOBODY && side != RKT_MONSTERS) {
        mod_warn(game_of(world),
                 "set_side takes nobody or monsters; for a player's, see set_owner");
    } else if (actor && actor->kind->layer == RKT_WIZARD) {
        mod_warn(game_of(world), "set_side is not for wizards");
    } else if (actor) {
        take_side(&actor->origin, side);
        actor->look.player = NO_PLAYER;
        actor->look.owner = 0;
    }
}

void rkt_set_sprite(rkt_world *world, rkt_id id, const char *sprite) {
    struct actor *actor = actor_of(world, id);
    rkt_name name = 0;
    if (mod_find_art(game_of(world), ART_SPRITE, sprite, &name) && actor) {
        actor->look.sprite = sprite ? name : actor->kind->look.sprite;
    }
}

void rkt_set_tint(rkt_world *world, rkt_id id, uint32_t colour) {
    if (rkt_exists(world, id)) {
        actor_of(world, id)->look.tint = colour & 0xFFFFFFU;
    }
}

void rkt_set_glow(rkt_world *world, rkt_id id, uint32_t colour) {
    if (rkt_exists(world, id)) {
        actor_of(world, id)->look.glow = colour & 0xFFFFFFU;
    }
}

void rkt_set_badge(rkt_world *world, rkt_id id, const char *item) {
    const rkt_kind *kind =
        game_find_kind(game_of(world), item, ROLE_BIT(ROLE_WEAPON) | ROLE_BIT(ROLE_RUNE));
    struct actor *actor = actor_of(world, id);
    if (actor && actor->look.figure != FIGURE_HOVERING) {
        mod_warn(game_of(world), "only a hovering pose shows a badge");
    } else if (actor && kind) {
        actor->look.held = kind->icon;
        actor->look.label = kind->name;
        actor->badge = kind->number;
    }
}

const char *rkt_badge(const rkt_world *world, rkt_id id) {
    const struct actor *actor = actor_of(world, id);
    const rkt_kind *item = actor ? game_kind(game_of(world), actor->badge) : NULL;
    return item ? kind_name_for(mod_running(world), item) : "";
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
                      .player = game_find_player(game, game->acting_for),
                      .glow = def->glow & 0xFFFFFFU};
    if (is_in_range(def->position) && is_in_range(def->to) &&
        mod_find_art(game, ART_SPRITE, def->sprite, &cue.name) &&
        mod_find_art(game, ART_SOUND, def->sound, &cue.sound) && action_enter(game)) {
        scene_send_cue(&game->scene, &cue);
        action_leave(game);
    }
}
