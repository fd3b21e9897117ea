/* The rocket shows the two commonest callbacks: one for a hit, and then one for its death.
 *
 * The explosion belongs in on-die, because a rocket explodes however it ends: on a wizard, on a
 * wall, or at the end of its range. */
#include "content.h"

static const float BLAST_RADIUS = 40;

/* A direct hit throws harder than the blast that follows it. */
static void shove(rkt_hit *hit, void *user) {
    (void)user;
    if (!hit->from_blast) {
        hit->knockback *= 2;
    }
}

static void blast(rkt_world *world, rkt_id rocket) {
    rkt_blast(world, &(rkt_blast_def){
                         .source = rocket, .radius = BLAST_RADIUS, .damage = 50, .knockback = 320});
}

static void explode(const rkt_death *death, void *user) {
    (void)user;
    blast(death->world, death->id);
}

/* If something lets it come out of the far side of an enemy, it goes off there as well. That makes
 * up for the blast that they were spared, so one that the hit has killed gets none. */
static void explode_in_passing(const rkt_contact *contact, void *user) {
    (void)user;
    if (contact->reason == RKT_PARTED && rkt_is_enemy(contact->world, contact->a, contact->b)) {
        blast(contact->world, contact->a);
    }
}

void add_rocket(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "rocket",
        .description = "A direct hit hurts, and the blast hurts more.",
        .ammo = 15,
        .cooldown = 0.7F,
        .speed = 260,
        .damage = 25,
        .knockback = 50,
        .blast_radius = BLAST_RADIUS,
        .sprite = "rocket",
        .trail = "trail",
        .icon = "icon-rocket",
        .sound = "rocket",
        .death_animation = "explosion",
        .death_sound = "explosion",
        .glow = 0xFF9040,
    };
    rkt_weapon *rocket = rkt_add_weapon(mod, &def);
    rkt_on_hit(rocket, shove, NULL);
    rkt_on_die(rocket, explode, NULL);
    rkt_on_touch(rocket, RKT_END, explode_in_passing, NULL);
    rkt_add_sprite(mod, "card-rocket");
}
