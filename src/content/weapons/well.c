/* The gravity well shows `begin`, `stay` and `end` together. Its vortex seizes whoever comes in,
 * drags at them while they stay, and when they leave, or it collapses, lets go. */
#include "weapon.h"

static const float VORTEX_SECONDS = 1.8F;
static const float PULL_PER_TICK = 11; /* pixels a second */
static const float CRUSH_DAMAGE = 50;
static float against_monsters = 2.5F;

static void open_vortex(const rkt_death *death, void *user) {
    (void)user;
    rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id, .kind = "vortex"});
    rkt_effect(death->world, &(rkt_effect_def){.position = death->position, .sound = "vortex"});
}

static void seize(const rkt_contact *contact, void *user) {
    (void)user;
    if (rkt_is_enemy(contact->world, contact->a, contact->b)) {
        rkt_apply_status(contact->world, contact->b, "heavy", VORTEX_SECONDS, contact->a);
        rkt_strike(contact->world,
                   &(rkt_strike_def){.source = contact->a, .target = contact->b, .damage = 6});
    }
}

static void drag(const rkt_contact *contact, void *user) {
    (void)user;
    if (rkt_is_enemy(contact->world, contact->a, contact->b)) {
        weapon_pull(contact->world, contact->a, contact->b, PULL_PER_TICK);
    }
}

/* The end says why it ended. Whoever is still inside when the vortex dies is crushed. */
static void let_go(const rkt_contact *contact, void *user) {
    (void)user;
    if (!rkt_is_enemy(contact->world, contact->a, contact->b)) {
        return;
    }
    rkt_apply_status(contact->world, contact->b, "heavy", 0, contact->a);
    if (contact->reason == RKT_DIED) {
        rkt_strike(contact->world, &(rkt_strike_def){.source = contact->a,
                                                     .target = contact->b,
                                                     .damage = CRUSH_DAMAGE,
                                                     .knockback = 260});
    }
}

void add_well(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "well",
        .description = "Opens a vortex that drags enemies in, and then collapses.",
        .cooldown = 1.6F,
        .speed = 210,
        .range = 140,
        .size = 6,
        .ammo = 4,
        .sprite = "shot-well",
        .icon = "icon-well",
        .held = "held-well",
        .sound = "well",
        .death_animation = "fizzle",
        .glow = 0x8040D0,
    };
    const rkt_kind_def vortex_def = {
        .name = "vortex",
        .size = 80,
        .lifetime = VORTEX_SECONDS,
        .pierces = true,
        .sprite = "vortex",
        .pose = RKT_FLAT,
        .death_animation = "well-collapse",
        .death_sound = "well-collapse",
        .glow = 0x8040D0,
    };
    rkt_on_die(rkt_add_weapon(mod, &def), open_vortex, NULL);
    rkt_kind *vortex = rkt_add_kind(mod, &vortex_def);
    rkt_on_touch(vortex, RKT_BEGIN, seize, NULL);
    rkt_on_touch(vortex, RKT_STAY, drag, NULL);
    rkt_on_touch(vortex, RKT_END, let_go, NULL);
    rkt_on_modify_damage(vortex, weapon_scale_against_monsters, &against_monsters);
    rkt_add_status(mod, &(rkt_status_def){.name = "heavy", .speed = 0.8F});
    rkt_add_sound(mod, "vortex");
    rkt_add_sprite(mod, "card-well");
}
