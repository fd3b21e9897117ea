/* The mirror ward shows a new collision event. Shots ignore each other until somebody defines one
 * between them, and then any shot can be turned back. */
#include "weapon.h"

static const uint32_t GLOW = 0x90B8E0;
static float against_monsters = 2.5F;

/* The other shot goes back the way that it came, and is now ours. */
static void reflect(const rkt_contact *contact, rkt_id mirror, rkt_id shot) {
    rkt_world *world = contact->world;
    const rkt_vec velocity = rkt_velocity(world, shot);
    const rkt_id owner = rkt_owner(world, shot);
    const bool from_friend = rkt_alive(world, owner) && !rkt_is_enemy(world, mirror, owner);
    if (owner == rkt_owner(world, mirror) || from_friend || rkt_length(velocity) == 0) {
        return;
    }
    rkt_stop_at_impact(contact, shot);
    rkt_set_owner(world, shot, mirror);
    rkt_set_velocity(world, shot, rkt_scale(velocity, -1));
    rkt_effect(world, &(rkt_effect_def){.position = contact->touch.point,
                                        .sprite = "zap",
                                        .sound = "reflect",
                                        .glow = GLOW});
}

/* Here `a` is always the ward. Two wards pass through each other. */
static void on_touch(const rkt_contact *contact, void *user) {
    (void)user;
    if (rkt_layer_of(contact->world, contact->b) == RKT_SHOT &&
        rkt_kind_of(contact->world, contact->b) != rkt_kind_of(contact->world, contact->a)) {
        reflect(contact, contact->a, contact->b);
    }
}

void add_ward(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "ward",
        .description = "A drifting mirror that sends shots back, and shoves wizards.",
        .cooldown = 0.9F,
        .speed = 125,
        .range = 150,
        .size = 22,
        .damage = 33,
        .knockback = 300,
        .pierces = true,
        .hint = RKT_SHIELD,
        .ammo = 8,
        .sprite = "shot-ward",
        .icon = "icon-ward",
        .held = "held-ward",
        .sound = "ward",
        .death_animation = "ward-shatter",
        .death_sound = "ward-shatter",
        .glow = GLOW,
    };
    rkt_add_event(mod, "shot-shot", RKT_SHOT, RKT_SHOT);
    rkt_weapon *ward = rkt_add_weapon(mod, &def);
    rkt_on_touch(ward, RKT_BEGIN, on_touch, NULL);
    rkt_on_modify_damage(ward, weapon_scale_against_monsters, &against_monsters);
    rkt_add_sprite(mod, "zap");
    rkt_add_sound(mod, "reflect");
    rkt_add_sprite(mod, "card-ward");
}
