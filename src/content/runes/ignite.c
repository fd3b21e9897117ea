/* Ignite applies a status that has a tick callback of its own. Other runes light the same fire. */
#include "rune.h"

enum {
    BURN_INTERVAL_TICKS = 24
};

static const float SECONDS_PER_LEVEL = 1.6F;
static const float DAMAGE_PER_LEVEL = 6; /* in each interval */
static const float DAMAGE_TO_WIZARDS = 3;

/* The state holds how hot the victim's fire is. */
static void set_alight(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        const float level = rune_level_on(harm->world, harm->source);
        *(float *)rkt_state(harm->world, harm->target) = level;
        rkt_apply_status(harm->world, harm->target, "burning", SECONDS_PER_LEVEL * level,
                         harm->source);
    }
}

/* With no source this is to the credit of whoever lit it, and has no runes to light it again. */
static void burn(rkt_world *world, rkt_id victim, void *user) {
    (void)user;
    if ((rkt_tick(world) + rkt_serial(victim)) % BURN_INTERVAL_TICKS == 0) {
        const float heat = rkt_max(1, *(const float *)rkt_state(world, victim));
        const bool is_wizard = rkt_layer_of(world, victim) == RKT_WIZARD;
        const float amount = is_wizard ? DAMAGE_TO_WIZARDS : DAMAGE_PER_LEVEL * heat;
        rkt_damage(world, &(rkt_damage_def){.target = victim, .amount = amount, .cause = "fire"});
    }
}

void add_ignite(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "ignite",
        .description = "Whoever you hurt catches fire. Wizards burn more slowly.",
        .tags = "elite",
        .levels = {"Burns 15/s for 1.6 s", "Burns 30/s for 3.2 s", "Burns 45/s for 4.8 s"},
    };
    rkt_on_damaged(rune_add(mod, def), set_alight, NULL);
    rkt_on_tick(rkt_add_status(mod, &(rkt_status_def){.name = "burning", .sprite = "burning"}),
                burn, NULL);
}
