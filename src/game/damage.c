#include "damage.h"

#include "game_state.h"

enum {
    /* Throw a wizard into a pit, and it is your kill if they fall within this time. */
    CREDIT_TICKS = 3 * TICKS_PER_SECOND
};

static const float MOST_DAMAGE = 1000000;

static bool can_be_hurt(const struct game *game, const struct thing *thing) {
    return thing && rkt_alive(game->scene.world, thing->id) && thing->look.health > 0 &&
           game_now(game) >= thing->wizard.shielded_until && game->scene.match.phase != MATCH_OVER;
}

void damage_land_hit(struct game *game, rkt_hit *hit, const struct kind *kind,
                     struct credit credit) {
    struct thing *target = thing_of(hit->world, hit->target);
    struct callback_loop loop = callbacks_loop(&game->kind_callbacks, kind->on_hit);
    while (callbacks_next(&loop)) {
        ((rkt_hit_fn *)loop.fn)(hit, loop.user);
    }

    const rkt_vec knockback = rkt_scale(hit->direction, hit->knockback);
    if (can_be_hurt(game, target) && isfinite(rkt_length(knockback))) {
        movement_throw(&target->wizard.motion, knockback);
    }
    damage_deal(game, &(struct damage){
                          .target = target->id,
                          .source = hit->shot,
                          .source_kind = kind,
                          .credit = credit,
                          .amount = hit->damage,
                          .cause = hit->from_blast ? game->causes.blast : game->causes.impact,
                          .direction = hit->direction,
                      });
}

void damage_kill(struct game *game, struct thing *victim, const struct kind *by, rkt_name cause) {
    if (!rkt_alive(game->scene.world, victim->id)) {
        return;
    }
    if (game_now(game) - victim->attacked_at > CREDIT_TICKS) {
        victim->attacker = NO_CREDIT;
    }
    victim->killed_by_icon = by->icon;
    if (victim->kind->fuse_ticks) {
        victim->expires_at = game_now(game) + victim->kind->fuse_ticks;
        victim->expiry_cause = cause;
    } else {
        rkt_kill(game->scene.world, victim->id, cause, victim->attacker.wizard);
    }
}

void damage_deal(struct game *game, const struct damage *damage) {
    struct thing *target = thing_of(game->scene.world, damage->target);
    const int amount = round_int(clamp_float(damage->amount, 0, MOST_DAMAGE));
    if (!can_be_hurt(game, target) || amount == 0) {
        return;
    }
    if (damage->credit.player != NO_PLAYER && damage->credit.player != target->credit.player) {
        target->attacker = damage->credit;
        target->attacked_at = game_now(game);
    }
    target->look.health = max_int(0, target->look.health - amount);

    scene_send_cue(&game->scene,
                   &(struct cue){
                       .type = CUE_DAMAGE,
                       .id = target->id,
                       .source = damage->source,
                       .name = damage->cause,
                       .sound = damage->source_kind->harm_sound ? damage->source_kind->harm_sound
                                                                : target->kind->hurt_sound,
                       .position = rkt_position(game->scene.world, target->id),
                       .direction = damage->direction,
                       .amount = amount,
                       .player = damage->credit.player,
                   });
    if (target->look.health == 0) {
        damage_kill(game, target, damage->source_kind, damage->cause);
    }
}
