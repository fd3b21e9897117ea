/* Rime shows both halves of damage: an observer that chills, and a modifier that asks who is
 * chilled. The status is the frost shard's, so either can feed the other. */
#include "rune.h"

static const float SECONDS_PER_LEVEL = 1;
static const float BONUS_PER_LEVEL = 0.15F;

static void chill(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        const float seconds = SECONDS_PER_LEVEL * rune_level_on(harm->world, harm->source);
        rkt_apply_status(harm->world, harm->target, "chilled", seconds, harm->source);
    }
}

static void bite(rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target) &&
        rkt_has_status(harm->world, harm->target, "chilled")) {
        harm->amount *= 1 + BONUS_PER_LEVEL * rune_level_on(harm->world, harm->source);
    }
}

void add_rime(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "rime",
        .description = "Whoever you hurt is chilled and slow. The chilled take more damage.",
        .tags = "elite",
        .levels = {"1 s, +15% damage", "2 s, +30% damage", "3 s, +45% damage"},
    };
    rkt_kind *rime = rune_add(mod, def);
    rkt_on_damaged(rime, chill, NULL);
    rkt_on_modify_damage(rime, bite, NULL);
}
