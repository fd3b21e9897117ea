/* Volatile injects an on-die callback into somebody else's entity, just as the sprite manager does.
 * The victim knows nothing about it. */
#include "rune.h"

static const float CURSE_SECONDS = 3600;
/* More than any room holds. It bounds a chain through a horde that is fed as fast as it dies. */
static const float BLASTS_A_SECOND = 400;

struct curse {
    float level; /* zero until there is one */
    rkt_player caster;
};

/* The blast is its killer's. If nobody killed it, it would be the monsters' own. */
static void detonate(const rkt_death *death, void *user) {
    (void)user;
    const struct curse *curse = rkt_state(death->world, death->id);
    if (!rune_keeps_pace(death->world, curse->caster, BLASTS_A_SECOND)) {
        return;
    }
    const rkt_id blast = rkt_blast(death->world, &(rkt_blast_def){.source = death->id,
                                                                  .radius = 36 + 10 * curse->level,
                                                                  .damage = 25 + 20 * curse->level,
                                                                  .knockback = 120});
    if (rkt_side_of(death->world, blast) != RKT_A_PLAYER) {
        rkt_set_owner(death->world, blast, curse->caster);
    }
}

static void lay_curse(const rkt_harm *harm, void *user) {
    (void)user;
    const rkt_player caster = rkt_player_of(harm->world, harm->source);
    if (!caster || harm->target == harm->attacker) {
        return;
    }
    struct curse *curse = rkt_state(harm->world, harm->target);
    if (curse->level == 0) {
        rkt_inject_on_die(harm->world, harm->target, detonate, NULL);
        rkt_apply_status(harm->world, harm->target, "cursed", CURSE_SECONDS, harm->source);
    }
    *curse =
        (struct curse){rkt_max(curse->level, rune_level_on(harm->world, harm->source)), caster};
}

void add_volatile(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "volatile",
        .description = "Whatever you hurt explodes when it dies.",
        .levels = {"Blasts of 45", "Wider blasts of 65", "Huge blasts of 85"},
    };
    rkt_on_damaged(rune_add(mod, def), lay_curse, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "cursed", .sprite = "cursed"});
}
