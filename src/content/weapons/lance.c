/* The lance shows that a hit counts once for each contact.
 *
 * It is never spent, so it overlaps each wizard in its way for several ticks. The hit callback
 * still runs only once for each, which is how it can count them. */
#include "weapon.h"

static const float BONUS_FOR_EACH_PIERCED = 0.5F;
static float against_monsters = 2;

static void skewer(rkt_hit *hit, void *user) {
    (void)user;
    int *pierced = rkt_state(hit->world, hit->shot);
    hit->damage *= 1 + BONUS_FOR_EACH_PIERCED * (float)*pierced;
    *pierced += rkt_is_enemy(hit->world, hit->shot, hit->target);
}

void add_lance(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "lance",
        .description = "Goes through everyone in a row, and hits each one harder.",
        .cooldown = 0.85F,
        .speed = 520,
        .size = 6,
        .damage = 45,
        .knockback = 120,
        .pierces = true,
        .ammo = 8,
        .sprite = "shot-lance",
        .trail = "trail-lance",
        .icon = "icon-lance",
        .held = "held-lance",
        .sound = "lance",
        .death_animation = "lance-shatter",
        .death_sound = "lance-shatter",
        .glow = 0xFFF0B0,
    };
    rkt_weapon *lance = rkt_add_weapon(mod, &def);
    rkt_on_hit(lance, skewer, NULL);
    rkt_on_modify_damage(lance, weapon_scale_against_monsters, &against_monsters);
    rkt_add_sprite(mod, "card-lance");
}
