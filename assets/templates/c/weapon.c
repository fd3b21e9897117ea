/* A bolt that bursts where it lands.
 * Run make while you play, and it reloads. */
#include <rocketmancer/mod.h>

static void burst(const rkt_death *death, void *user) {
    (void)user;
    const rkt_blast_def blast = {.source = death->id, .radius = 24, .damage = 10, .knockback = 120};
    rkt_blast(death->world, &blast);
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "@NAME@",
        .description = "A bolt that bursts where it lands",
        .cooldown = 0.4F, /* seconds */
        .speed = 300,     /* pixels a second */
        .damage = 15,
        .glow = 0x66CCFF,
        .sound = "rocket", /* the game's, unless this folder has a sounds/rocket.wav */
        .death_animation = "small-explosion",
    };
    rkt_weapon *weapon = rkt_add_weapon(mod, &def);
    rkt_on_die(weapon, burst, NULL);
}
