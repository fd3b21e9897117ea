/* Pierce changes what a hit does by default. It needs to know nothing about the weapon. */
#include "rune.h"

enum {
    TARGETS_PER_LEVEL = 2
};

static const float BONUS_PER_LEVEL = 0.2F;

/* A bomb that is about to kill has found a crowd, and does more good going off in it. */
static bool should_explode(const rkt_hit *hit) {
    return hit->damage >= rkt_health(hit->world, hit->target) &&
           rkt_definition(hit->world, rkt_kind_name(hit->world, hit->shot)).blast_radius > 0;
}

static void pass_through(rkt_hit *hit, void *user) {
    (void)user;
    const int level = rkt_level(hit->world, hit->shot);
    if (hit->damage == 0 || hit->target == rkt_owner(hit->world, hit->shot)) {
        return;
    }
    int *pierced = rkt_state(hit->world, hit->shot);
    hit->damage *= 1 + BONUS_PER_LEVEL * (float)level;
    if (hit->spent && *pierced < TARGETS_PER_LEVEL * level && !should_explode(hit)) {
        ++*pierced;
        hit->spent = false;
        if (rune_keeps_pace(hit->world, hit->shot, 8)) {
            rune_flash(hit->world, hit->target, "rune-glint", 0);
        }
    }
}

void add_pierce(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "pierce",
        .description = "Your shots hit harder, and carry on through.",
        .levels = {"Pierce 2, +20% damage", "Pierce 4, +40% damage", "Pierce 6, +60% damage"},
    };
    rkt_on_hit(rune_add(mod, def), pass_through, NULL);
    rkt_add_sprite(mod, "rune-glint");
}
