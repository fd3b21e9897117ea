/* Leech is an observer. It runs after every modifier, so it sees the final damage. */
#include "content.h"

static const float SHARE_PER_LEVEL = 0.4F;

static void drink(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        const float share = SHARE_PER_LEVEL * (float)rkt_level(harm->world, harm->source);
        rkt_heal(harm->world, harm->attacker, harm->amount * share);
    }
}

void add_leech(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "leech", .description = "Hurting an enemy heals you.", .icon = "icon-leech"};
    rkt_on_damaged(rkt_add_rune(mod, &def), drink, NULL);
}
