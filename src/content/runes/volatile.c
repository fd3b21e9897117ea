/* Volatile injects an on-die callback into somebody else's entity, just as the sprite manager does.
 * The victim knows nothing about it. */
#include "content.h"

static const float CURSE_SECONDS = 3600;

static void detonate(const rkt_death *death, void *user) {
    (void)user;
    const float level = (float)*(const int *)rkt_state(death->world, death->id);
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id,
                                             .radius = 36 + 10 * level,
                                             .damage = 25 + 20 * level,
                                             .knockback = 300});
}

/* The state holds the level of the curse, and so also says whether there is one already. */
static void curse(const rkt_harm *harm, void *user) {
    (void)user;
    if (harm->target == harm->attacker) {
        return;
    }
    int *level = rkt_state(harm->world, harm->target);
    if (*level == 0) {
        rkt_inject_on_die(harm->world, harm->target, detonate, NULL);
        rkt_apply_status(harm->world, harm->target, "cursed", CURSE_SECONDS, harm->source);
    }
    const int ours = rkt_level(harm->world, harm->source);
    *level = ours > *level ? ours : *level;
}

void add_volatile(rkt_mod *mod) {
    const rkt_rune_def def = {.name = "volatile",
                              .description = "Whatever you hurt explodes when it dies.",
                              .icon = "icon-volatile"};
    rkt_on_damaged(rkt_add_rune(mod, &def), curse, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "cursed", .sprite = "cursed"});
}
