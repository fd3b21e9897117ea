/* Wild hears of each shot as it spawns, and asks the game what other weapons there are. So a mod's
 * weapon turns up too. */
#include "rune.h"

static const float REST_SECONDS[RKT_MAX_LEVEL] = {1.5F, 0.9F, 0.5F};
static const float WORTH_SECONDS = 0.7F; /* of that weapon's fire, be it quick or slow */

static const char *any_other_weapon(rkt_world *world, rkt_id shot) {
    const char *choice = NULL;
    for (int i = 0, seen = 0; rkt_list(world, RKT_WEAPONS, i); i++) {
        const char *weapon = rkt_list(world, RKT_WEAPONS, i);
        if (!is_a(world, shot, weapon) && !rkt_has_tag(world, weapon, "special") &&
            rkt_definition(world, weapon).hint == RKT_ATTACK && random_below(world, ++seen) == 0) {
            choice = weapon;
        }
    }
    return choice;
}

static void bring_a_friend(rkt_world *world, rkt_id shot, void *user) {
    (void)user;
    const rkt_id wizard = rkt_owner(world, shot);
    if (!rkt_alive(world, wizard) || !is_weapons_shot(world, shot) ||
        !rune_is_ready(world, shot, REST_SECONDS[rkt_level(world, shot) - 1])) {
        return;
    }
    const char *weapon = any_other_weapon(world, shot);
    if (weapon) {
        const float reload = rkt_max(0.1F, rkt_definition(world, weapon).cooldown);
        rkt_spawn_child(world, &(rkt_child_def){.parent = wizard,
                                                .kind = weapon,
                                                .angle = rkt_facing(world, wizard),
                                                .power = WORTH_SECONDS / reload});
        rune_flash(world, wizard, NULL, SPIRIT_GLOW);
    }
}

void add_wild(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "wild",
        .description = "Now and then your shot is joined by one from any other weapon.",
        .tags = "rare",
        .levels = {"Every 1.5 s", "Every 0.9 s", "Every 0.5 s"},
    };
    rkt_on_spawn(rune_add(mod, def), bring_a_friend, NULL);
}
