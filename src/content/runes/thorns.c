/* Thorns answers the hurt callback with shots, and not with damage. Two wizards who both had it
 * would otherwise hurt each other for ever, within one call. */
#include "rune.h"

static const float REST_SECONDS = 0.8F;
static const float HEALTH_PER_THORN = 3;

/* The state holds how much of the blow is still to be won back. If that could be all of it, a
 * wizard could stand still and let the monsters kill themselves. */
static void bristle(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (harm->amount > 0 && rune_is_ready(world, harm->target, REST_SECONDS)) {
        *(float *)rkt_state(world, harm->target) = ceilf(harm->amount / 2);
        const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = harm->target});
        const rkt_child_def thorn = {.parent = harm->target,
                                     .kind = "thorn",
                                     .angle = prey ? angle_between(world, harm->target, prey) : 0};
        rune_ring(world, thorn, 4 + 6 * rkt_level(world, harm->target));
    }
}

static void win_back(const rkt_harm *harm, void *user) {
    (void)user;
    float *owed = rkt_state(harm->world, harm->attacker);
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        *owed -=
            rkt_heal(harm->world, harm->attacker, rkt_max(0, rkt_min(*owed, HEALTH_PER_THORN)));
    }
}

void add_thorns(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "thorns",
        .description = "When you are hurt, thorns fly out. Those that strike win up to half back.",
        .levels = {"10 thorns, 25 damage", "16 thorns, 25 damage", "22 thorns, 25 damage"},
    };
    const rkt_kind_def thorn = {.name = "thorn",
                                .size = 8,
                                .speed = 320,
                                .range = 200,
                                .damage = 25,
                                .knockback = 90,
                                .pierces = true,
                                .sprite = "shot-thorn",
                                .death_animation = "rune-spark"};
    rkt_on_hurt(rune_add(mod, def), bristle, NULL);
    rkt_on_damaged(rune_add_shot(mod, &thorn), win_back, NULL);
}
