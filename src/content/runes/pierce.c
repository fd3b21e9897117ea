/* Pierce changes what a hit does by default. It needs to know nothing about the weapon. */
#include "content.h"

enum {
    TARGETS_PER_LEVEL = 2
};

static const float BONUS_PER_LEVEL = 0.2F;

static void pass_through(rkt_hit *hit, void *user) {
    (void)user;
    const int level = rkt_level(hit->world, hit->shot);
    if (hit->from_blast || hit->damage == 0) {
        return;
    }
    int *pierced = rkt_state(hit->world, hit->shot);
    hit->damage *= 1 + BONUS_PER_LEVEL * (float)level;
    if (hit->spent && *pierced < TARGETS_PER_LEVEL * level) {
        ++*pierced;
        hit->spent = false;
    }
}

void add_pierce(rkt_mod *mod) {
    const rkt_rune_def def = {.name = "pierce",
                              .description = "Your shots hit harder, and carry on through.",
                              .icon = "icon-pierce"};
    rkt_on_hit(rkt_add_rune(mod, &def), pass_through, NULL);
}
