/* Reap is a modifier: it sees the damage before it is dealt, and may make it enough to kill. */
#include "rune.h"

static const char *const STATUSES[] = {"burning", "chilled", "cursed"};
static const float SHARE_PER_STATUS = 0.04F;
static const float BOSS_SHARE = 0.5F; /* or it would never see its last phase */
static const float ALWAYS_UNDER = 15; /* health, so that the smallest monsters are reaped too */

static void swing(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (!harm->attacker || !rkt_is_enemy(world, harm->source, harm->target)) {
        return;
    }
    const float health = rkt_health(world, harm->target);
    float share = 0.17F + 0.08F * rune_level_on(world, harm->source);
    for (size_t i = 0; i < sizeof STATUSES / sizeof *STATUSES; i++) {
        share += rkt_has_status(world, harm->target, STATUSES[i]) ? SHARE_PER_STATUS : 0;
    }
    if (rkt_has_tag(world, rkt_kind_name(world, harm->target), "boss")) {
        share *= BOSS_SHARE;
    }
    const float left = health - harm->amount;
    if (left > 0 && left < rkt_max(ALWAYS_UNDER, share * rkt_max_health(world, harm->target))) {
        harm->amount = health;
        if (rune_keeps_pace(world, harm->source, 6)) {
            rune_flash(world, harm->target, "reap-slash", SPIRIT_GLOW);
        }
    }
}

void add_reap(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "reap",
        .description = "The weak die: a boss at half this. Fire, chill and a curse each add 4%.",
        .tags = "rare",
        .levels = {"Under 25% health", "Under 33% health", "Under 41% health"},
    };
    rkt_on_modify_damage(rune_add(mod, def), swing, NULL);
    rkt_add_sprite(mod, "reap-slash");
}
