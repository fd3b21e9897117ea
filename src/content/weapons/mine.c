/* The rune mine shows a sensor: a box that harms nothing by itself, and waits for a `begin`. */
#include "weapon.h"

static const float BLAST_RADIUS = 46;
static float against_monsters = 2.2F;

static void arm(const rkt_death *death, void *user) {
    (void)user;
    rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id, .kind = "armed-mine"});
}

static void trip(const rkt_contact *contact, void *user) {
    (void)user;
    if (rkt_is_enemy(contact->world, contact->a, contact->b)) {
        rkt_blast(contact->world, &(rkt_blast_def){.source = contact->a,
                                                   .radius = BLAST_RADIUS,
                                                   .damage = 49,
                                                   .knockback = 340});
        rkt_kill(contact->world, contact->a, rkt_intern(contact->world, "tripped"), 0);
    }
}

void add_mine(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "mine",
        .description = "Toss it down. It waits for an enemy to come near.",
        .cooldown = 0.8F,
        .speed = 170,
        .range = 70,
        .size = 6,
        .hint = RKT_TRAP,
        .reach = 170,
        .blast_radius = BLAST_RADIUS,
        .ammo = 5,
        .sprite = "shot-mine",
        .icon = "icon-mine",
        .held = "held-mine",
        .sound = "mine",
        .death_animation = "fizzle",
        .glow = 0xC03030,
    };
    const rkt_kind_def armed = {
        .name = "armed-mine",
        .size = 34,
        .lifetime = 20,
        .pierces = true,
        .sprite = "shot-mine",
        .pose = RKT_FLAT,
        .death_animation = "fizzle",
        .glow = 0x902020,
    };
    rkt_on_die(rkt_add_weapon(mod, &def), arm, NULL);
    rkt_kind *mine = rkt_add_kind(mod, &armed);
    rkt_on_touch(mine, RKT_BEGIN, trip, NULL);
    rkt_on_modify_damage(mine, weapon_scale_against_monsters, &against_monsters);
    rkt_add_death(mod, &(rkt_death_def){.kind = "armed-mine",
                                        .cause = "tripped",
                                        .animation = "rune-burst",
                                        .sound = "rune-burst"});
    rkt_add_sprite(mod, "card-mine");
}
