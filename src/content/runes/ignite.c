/* Ignite applies a status that has a tick callback of its own. */
#include "content.h"

enum {
    BURN_INTERVAL_TICKS = 24
};

static const float SECONDS_PER_LEVEL = 1.6F;
static const float BURN_DAMAGE = 4;

static void set_alight(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        const float seconds = SECONDS_PER_LEVEL * (float)rkt_level(harm->world, harm->source);
        rkt_apply_status(harm->world, harm->target, "burning", seconds, harm->source);
    }
}

/* With no source this is to the credit of whoever lit it, and has no runes to light it again. */
static void burn(rkt_world *world, rkt_id victim, void *user) {
    (void)user;
    if (rkt_tick(world) % BURN_INTERVAL_TICKS == 0) {
        rkt_damage(world,
                   &(rkt_damage_def){.target = victim, .amount = BURN_DAMAGE, .cause = "fire"});
    }
}

void add_ignite(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "ignite", .description = "Whoever you hurt catches fire.", .icon = "icon-ignite"};
    rkt_on_damaged(rkt_add_rune(mod, &def), set_alight, NULL);
    rkt_on_tick(rkt_add_status(mod, &(rkt_status_def){.name = "burning", .sprite = "burning"}),
                burn, NULL);
}
