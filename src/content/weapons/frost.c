/* The frost shard shows a timed status, and a new way to die. */
#include "weapon.h"

static const float CHILL_SECONDS = 1.6F;
static float against_monsters = 1.1F;

static void chill(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_apply_status(harm->world, harm->target, "chilled", CHILL_SECONDS, harm->source);
}

void add_frost(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "frost",
        .description = "Shards of ice that slow whoever they hit.",
        .cooldown = 0.33F,
        .speed = 350,
        .range = 400,
        .size = 5,
        .damage = 31,
        .knockback = 30,
        .cause = "frost",
        .ammo = 20,
        .sprite = "shot-frost",
        .trail = "trail-frost",
        .icon = "icon-frost",
        .held = "held-frost",
        .sound = "frost",
        .death_animation = "ice-shatter",
        .death_sound = "ice-shatter",
        .glow = 0x70C0FF,
    };
    rkt_weapon *frost = rkt_add_weapon(mod, &def);
    rkt_on_damaged(frost, chill, NULL);
    rkt_on_hit(frost, weapon_pass_through_the_slain, NULL);
    rkt_on_modify_damage(frost, weapon_scale_against_monsters, &against_monsters);
    rkt_add_status(mod, &(rkt_status_def){.name = "chilled", .sprite = "chilled", .speed = 0.55F});
    rkt_add_death(
        mod, &(rkt_death_def){
                 .kind = "wizard", .cause = "frost", .animation = "frozen", .sound = "frozen"});
    rkt_add_sprite(mod, "wizard-horned-frozen");
    rkt_add_sprite(mod, "card-frost");
}
