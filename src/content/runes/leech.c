/* Leech is an observer. It runs after every modifier, so it sees the final damage. */
#include "rune.h"

static const float SHARE_PER_LEVEL = 0.4F;
static const float SIPS_A_SECOND = 0.6F; /* for each level; a horde would make a wizard immortal */

static void drink(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (!harm->attacker || !rkt_is_enemy(world, harm->source, harm->target)) {
        return;
    }
    const float level = rune_level_on(world, harm->source);
    float draught = harm->amount * SHARE_PER_LEVEL * level;
    if (rkt_side_of(world, harm->target) == RKT_MONSTERS) {
        draught = rune_keeps_pace(world, harm->source, SIPS_A_SECOND * level) ? 1 : 0;
    }
    if (rkt_heal(world, harm->attacker, draught) > 0 && rune_is_ready(world, harm->source, 0.3F)) {
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, harm->target),
                                            .to = rkt_position(world, harm->attacker),
                                            .sprite = "beam-blood"});
    }
}

void add_leech(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "leech",
        .description = "Hurting monsters heals you slowly. From a wizard you drink a share.",
        .levels = {"0.6 a second, or 40%", "1.2 a second, or 80%", "1.8 a second, or 120%"},
    };
    rkt_on_damaged(rune_add(mod, def), drink, NULL);
    rkt_add_sprite(mod, "beam-blood");
}
