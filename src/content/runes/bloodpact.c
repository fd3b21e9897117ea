/* Bloodpact hurts its own wizard from the fire callback. That is real damage, so it sets off the
 * runes that wait for it, such as Thorns. */
#include "rune.h"

static const float REST_SECONDS = 1.5F;
static const float PRICE = 1;
static const float LEAST_HEALTH = 10;
static const float GAP_RADIANS = 0.08F;

static void bleed(rkt_volley *volley, void *user) {
    (void)user;
    rkt_world *world = volley->world;
    if (rkt_health(world, volley->wizard) <= LEAST_HEALTH ||
        !rune_is_ready(world, volley->wizard, REST_SECONDS)) {
        return;
    }
    const int each_side = rkt_level(world, volley->wizard);
    for (int i = -each_side; i <= each_side; i++) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = volley->wizard,
                                                .kind = "blood-spear",
                                                .angle = volley->angle + GAP_RADIANS * (float)i});
    }
    rkt_damage(world, &(rkt_damage_def){.target = volley->wizard, .amount = PRICE});
}

void add_bloodpact(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "bloodpact",
        .description = "As you fire, you hurl spears every 1.5 s. But each throw costs 1 health.",
        .tags = "cursed",
        .levels = {"3 spears, 45 damage", "5 spears, 45 damage", "7 spears, 45 damage"},
    };
    const rkt_kind_def spear = {.name = "blood-spear",
                                .size = 7,
                                .speed = 440,
                                .range = 360,
                                .damage = 45,
                                .knockback = 60,
                                .pierces = true,
                                .sprite = "shot-blood",
                                .death_animation = "rune-ember",
                                .glow = 0x802020};
    rkt_on_fire(rune_add(mod, def), bleed, NULL);
    rune_add_shot(mod, &spear);
}
