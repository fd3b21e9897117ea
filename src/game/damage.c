#include "damage.h"

#include "credit.h"
#include "game_state.h"
#include "hooks.h"

enum {
    /* Throw a wizard into a pit, and it is your kill if they fall within this time. */
    CREDIT_TICKS = 3 * TICKS_PER_SECOND
};

static const float MOST_DAMAGE = 1000000;

/* Health is shown in whole numbers, and what rounding leaves over is kept for the next time. So a
 * poison of half a point a tick does what it says. Gives the whole points of that much damage. */
static int round_damage(struct actor *actor, float amount) {
    const int whole = round_int(actor->unshown_damage + amount);
    actor->unshown_damage += amount - (float)whole;
    return whole;
}

static float exact_health(const struct actor *actor) {
    return (float)actor->look.health - actor->unshown_damage;
}

bool damage_throw(struct game *game, struct actor *actor, rkt_vec velocity) {
    rkt_world *world = game->scene.world;
    if (actor_walks(actor)) {
        movement_throw(&actor->walker.motion,
                       rkt_scale(velocity, actor->kind->def.knockback_scale));
    } else if (actor->kind->layer == RKT_SHOT) {
        rkt_set_velocity(world, actor->id, rkt_add(rkt_velocity(world, actor->id), velocity));
    } else {
        return false;
    }
    return true;
}

static bool can_be_hurt(const struct game *game, const struct actor *actor) {
    const enum match_phase phase = game->scene.match.phase;
    return actor && rkt_alive(game->scene.world, actor->id) && actor->look.health > 0 &&
           game_now(game) >= actor->shielded_until && phase != MATCH_INTERVAL &&
           phase != MATCH_OVER;
}

rkt_id damage_behind(const struct game *game, rkt_id source) {
    const struct actor *actor = actor_of(game->scene.world, source);
    const bool is_attack =
        actor && (actor->kind->layer == RKT_BLAST || actor->kind->layer == RKT_MELEE);
    return is_attack ? actor->attack.source : source;
}

/* Lets the origin's kind and runes change a blow, and notes what each rune has added. */
static void let_origin_raise(struct game *game, const struct origin *origin, enum hook hook,
                             void *event, struct claims *claims) {
    struct claims *outer = game->claims;
    game->claims = claims;
    hooks_run_origin(game, origin, hook, event);
    game->claims = outer;
}

void damage_land_hit(struct game *game, rkt_hit *hit, const struct origin *of_shot, rkt_id blamed) {
    const rkt_hit before = *hit;
    /* A copy, since a rune that keeps the shot flying gets the credit only for its later hits. */
    const struct origin copy = *of_shot;
    const struct origin *origin = &copy;
    spellbook_of(game, origin->credit.player)->hits += before.target != origin->credit.wizard;
    struct claims claims;
    claims.count = 0;
    let_origin_raise(game, origin, HOOK_HIT, hit, &claims);
    hooks_run_party(game, before.shot, origin, HOOK_HIT, hit);
    if (origin->credit.wizard != before.shot) {
        hooks_run_party(game, origin->credit.wizard, origin, HOOK_HIT, hit);
    }
    struct actor *target = actor_of(before.world, before.target);
    const rkt_vec knock = rkt_scale(hit->direction, hit->knockback);
    if (can_be_hurt(game, target) && isfinite(rkt_length(knock))) {
        damage_throw(game, target, knock);
    }
    const rkt_name usual_cause = before.from_blast ? game->causes.blast : game->causes.impact;
    damage_deal(game, &(struct damage){
                          .target = before.target,
                          .source = before.shot,
                          .blamed = blamed,
                          .origin = origin,
                          .amount = hit->damage,
                          .cause = origin->kind->cause ? origin->kind->cause : usual_cause,
                          .direction = before.direction,
                          .claims = &claims,
                      });
}

bool damage_strike(struct game *game, const rkt_strike_def *def, const struct origin *origin) {
    rkt_world *world = game->scene.world;
    const rkt_vec there = rkt_position(world, def->target);
    const rkt_vec direction = rkt_unit(rkt_sub(there, rkt_position(world, def->source)));
    rkt_hit hit = {
        .world = world,
        .shot = def->source,
        .target = def->target,
        .touch = {.normal = rkt_scale(direction, -1), .point = there, .time = 1},
        .damage = def->damage,
        .knockback = def->knockback,
        .direction = direction,
        .spent = !origin->kind->def.pierces,
    };
    damage_land_hit(game, &hit, origin, def->ray ? origin->credit.wizard : def->source);
    return hit.spent;
}

static void kill_or_light_fuse(struct game *game, struct actor *victim,
                               const struct damage *damage) {
    const rkt_name cause = damage->cause;
    if (!rkt_alive(game->scene.world, victim->id)) {
        return;
    }
    if (game_now(game) - victim->attacked_at > CREDIT_TICKS) {
        victim->attacker = NO_CREDIT;
    }
    victim->deaths_before = damage->origin->chain;
    victim->killed_by = damage->origin->author;
    victim->killed_by_icon = damage->origin->icon;
    victim->killed_by_weapon = damage->origin->weapon;
    if (victim->kind->def.fuse > 0) {
        victim->expires_at =
            game_now(game) + ticks_in(max_float(victim->kind->def.fuse, SECONDS_PER_TICK));
        victim->expiry_cause = cause;
        lists_wake(game, victim);
    } else {
        rkt_kill(game->scene.world, victim->id, cause, victim->attacker.wizard);
    }
}

static void lose_health(struct game *game, struct actor *target, const struct damage *damage,
                        int amount) {
    const struct credit credit = damage->origin->credit;
    const rkt_name hit_sound = damage->origin->kind->hit_sound;
    if (credit.player != NO_PLAYER && credit.player != target->origin.credit.player) {
        target->attacker = credit;
        target->attacked_at = game_now(game);
    }
    if (amount == 0) {
        return;
    }
    target->look.health = max_int(0, target->look.health - amount);
    scene_send_cue(&game->scene, &(struct cue){
                                     .type = CUE_DAMAGE,
                                     .id = target->id,
                                     .source = damage_behind(game, damage->blamed),
                                     .name = damage->cause,
                                     .sound = hit_sound ? hit_sound : target->kind->hurt_sound,
                                     .position = rkt_position(game->scene.world, target->id),
                                     .direction = damage->direction,
                                     .amount = amount,
                                     .player = credit.player,
                                 });
}

static bool is_own_wizard(const struct origin *origin, const struct actor *target) {
    return target->kind->layer == RKT_WIZARD &&
           origin->credit.player == target->origin.credit.player;
}

float damage_deal(struct game *game, const struct damage *damage) {
    rkt_world *world = game->scene.world;
    struct actor *target = actor_of(world, damage->target);
    if (!can_be_hurt(game, target) || !(damage->amount > 0) ||
        sides_spare(game, damage->origin, target) ||
        (damage->origin->spares_wizard && is_own_wizard(damage->origin, target))) {
        return 0;
    }
    rkt_harm harm = {.world = world,
                     .source = damage->source,
                     .target = target->id,
                     .attacker = damage->origin->credit.wizard,
                     .cause = rkt_name_text(world, damage->cause),
                     .amount = damage->amount * damage->origin->power};
    struct claims own_claims;
    own_claims.count = 0;
    struct claims *claims = damage->claims ? damage->claims : &own_claims;
    let_origin_raise(game, damage->origin, HOOK_MODIFY_DAMAGE, &harm, claims);
    claims->offered = harm.amount;
    hooks_run_party(game, target->id, damage->origin, HOOK_MODIFY_DAMAGE, &harm);
    if (target->kind->layer == RKT_WIZARD && target->origin.credit.player != NO_PLAYER &&
        harm.amount > 0) {
        hooks_run_player(game, target->origin.credit.player, HOOK_HURT, &harm);
    }

    harm.amount = clamp_float(harm.amount, 0, MOST_DAMAGE); /* NaN comes out as zero */
    if (!can_be_hurt(game, target) || harm.amount == 0) {
        return 0;
    }
    const float lost = min_float(harm.amount, exact_health(target));
    if (!is_own_wizard(damage->origin, target)) {
        spellbook_count_damage(game, damage->origin, harm.amount, claims);
    }
    lose_health(game, target, damage, round_damage(target, harm.amount));
    hooks_run_origin(game, damage->origin, HOOK_DAMAGED, &harm);
    hooks_run_party(game, target->id, damage->origin, HOOK_DAMAGED, &harm);
    if (target->look.health == 0) {
        kill_or_light_fuse(game, target, damage);
    }
    return lost;
}

float damage_heal(struct game *game, struct actor *actor, float amount, rkt_id source) {
    if (!actor || !rkt_alive(game->scene.world, actor->id)) {
        return 0;
    }
    const float gained =
        clamp_float(amount, 0, max_float(0, (float)actor->look.max_health - exact_health(actor)));
    const int healed = -round_damage(actor, -gained);
    if (healed > 0) {
        actor->look.health += healed;
        scene_send_cue(&game->scene,
                       &(struct cue){.type = CUE_HEAL,
                                     .id = actor->id,
                                     .source = source,
                                     .position = rkt_position(game->scene.world, actor->id),
                                     .amount = healed,
                                     .player = actor->origin.credit.player});
    }
    return gained;
}

bool rkt_slay(rkt_world *world, rkt_id id, rkt_id source, const char *cause) {
    struct game *game = game_of(world);
    struct actor *victim = actor_of(world, id);
    const struct actor *slayer = actor_of(world, source);
    if (!rkt_alive(world, id) || victim->expiry_cause != game->causes.expired) {
        return false;
    }
    const struct origin origin = slayer ? origin_of(game, slayer) : origin_of_nobody(game);
    const struct damage damage = {.origin = &origin,
                                  .cause = cause ? rkt_intern(world, cause) : game->causes.impact};
    lose_health(game, victim, &damage, 0);
    kill_or_light_fuse(game, victim, &damage);
    return true;
}
