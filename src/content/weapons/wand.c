/* The spark wand shows the least that a weapon can be: a definition, and no callback at all. */
#include "content.h"

void add_wand(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "wand",
        .description = "Quick little sparks. It never runs out.",
        .cooldown = 0.18F,
        .speed = 340,
        .range = 280,
        .damage = 11,
        .knockback = 15,
        .ammo = 60,
        .sprite = "shot-wand",
        .icon = "icon-wand",
        .held = "held-wand",
        .sound = "wand",
        .death_animation = "fizzle",
        .death_sound = "fizzle",
        .glow = 0xB0A040,
    };
    rkt_add_weapon(mod, &def);
    rkt_add_sprite(mod, "card-wand");
}
