/* Powder gives every weapon the rocket's on-die callback. Of all the runes it alone does not spare
 * its wizard, and that is its price. */
#include "rune.h"

static const float SHOTS_PER_RELOAD = 4;

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    if (!rune_takes_shot(world, death->id, SHOTS_PER_RELOAD)) {
        return;
    }
    const float level = rune_level_on(world, death->id);
    const float reload = rune_reload(world, death->id);
    rkt_blast(world, &(rkt_blast_def){.source = death->id,
                                      .radius = 34 + 6 * level,
                                      .damage = (60 + 50 * level) * reload,
                                      .knockback = 200 * reload});
    rune_flash(world, death->id, "small-explosion", 0);
}

void add_powder(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "powder",
        .description = "Your shots all explode. But the blasts hurt you too.",
        .icon = "icon-powder",
        .art = "card-powder",
        .tags = "cursed",
        .levels = {"110 damage a second", "160 damage a second", "210 damage a second"},
    };
    rkt_on_die(rkt_add_rune(mod, &def), explode, NULL);
    rkt_add_sprite(mod, "small-explosion");
}
