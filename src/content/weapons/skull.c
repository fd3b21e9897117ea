/* The homing skull shows the tick callback: sixty times a second, it turns a little. */
#include "weapon.h"

static const float TURN_PER_TICK = 0.04F; /* radians; slow enough to be dodged */
static const float SCENT_RADIUS = 200;
static const float BLAST_RADIUS = 26;
static float against_monsters = 1.9F;

static void home_in(rkt_world *world, rkt_id skull, void *user) {
    (void)user;
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = skull, .radius = SCENT_RADIUS});
    if (prey) {
        const rkt_vec toward = rkt_sub(rkt_position(world, prey), rkt_position(world, skull));
        rkt_set_velocity(world, skull,
                         rkt_steer(rkt_velocity(world, skull), toward, TURN_PER_TICK));
    }
}

static void burst(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BLAST_RADIUS, .damage = 22, .knockback = 180});
}

void add_skull(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "skull",
        .description = "Slow, but it follows the nearest enemy.",
        .cooldown = 0.85F,
        .speed = 165,
        .range = 520,
        .size = 7,
        .damage = 30,
        .blast_radius = BLAST_RADIUS,
        .ammo = 8,
        .sprite = "shot-skull",
        .trail = "trail-skull",
        .icon = "icon-homing-skull",
        .held = "held-skull",
        .sound = "skull",
        .death_animation = "skull-burst",
        .death_sound = "skull-burst",
        .glow = 0xB060F0,
    };
    rkt_weapon *skull = rkt_add_weapon(mod, &def);
    rkt_on_tick(skull, home_in, NULL);
    rkt_on_die(skull, burst, NULL);
    rkt_on_modify_damage(skull, weapon_scale_against_monsters, &against_monsters);
    rkt_add_sprite(mod, "card-homing-skull");
}
