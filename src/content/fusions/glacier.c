/* The glacier shows a timer that sets itself again. It grinds through everything in its way, and
 * calves splinters to both sides as it goes. */
#include "weapons/weapon.h"

static const float CALVE_SECONDS = 0.16F;
static const float SPLINTER_RADIANS = 1.1F; /* from its heading */
static const float CHILL_SECONDS = 2.5F;

static void calve(rkt_world *world, rkt_id glacier, void *user) {
    const float heading = rkt_angle(rkt_velocity(world, glacier));
    for (int side = -1; side <= 1; side += 2) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = glacier,
                                                .kind = "glacier-splinter",
                                                .angle = heading + (float)side * SPLINTER_RADIANS});
    }
    rkt_after(world, glacier, CALVE_SECONDS, calve, user);
}

static void start_calving(rkt_world *world, rkt_id glacier, void *user) {
    rkt_after(world, glacier, CALVE_SECONDS, calve, user);
}

static void chill(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_apply_status(harm->world, harm->target, "chilled", CHILL_SECONDS, harm->source);
}

void add_glacier(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "glacier",
        .description = "A wall of ice that stops for nobody, and sheds splinters.",
        .tags = "special fuses:frost+pierce",
        .cooldown = 0.45F,
        .speed = 270,
        .range = 330,
        .size = 22,
        .damage = 76,
        .knockback = 110,
        .pierces = true,
        .cause = "frost",
        .ammo = 20,
        .sprite = "shot-glacier",
        .trail = "trail-glacier",
        .icon = "icon-glacier",
        .held = "held-glacier",
        .sound = "glacier",
        .death_animation = "ward-shatter",
        .death_sound = "ice-shatter",
        .glow = 0x70C0FF,
    };
    const rkt_kind_def splinter = {
        .name = "glacier-splinter",
        .size = 5,
        .speed = 240,
        .range = 64,
        .damage = 16,
        .cause = "frost",
        .sprite = "glacier-splinter",
        .death_animation = "",
    };
    rkt_weapon *glacier = rkt_add_weapon(mod, &def);
    rkt_on_spawn(glacier, start_calving, NULL);
    rkt_on_damaged(glacier, chill, NULL);
    rkt_on_damaged(rkt_add_kind(mod, &splinter), chill, NULL);
    rkt_add_sprite(mod, "card-glacier");
}
