/* A firework that slides to a stop and spins. */
#include <rocketmancer/mod.h>

static const float SPEED_KEPT_PER_TICK = 0.95F;

static void slow_down(rkt_world *world, rkt_id wheel, void *user) {
    (void)user;
    rkt_set_velocity(world, wheel, rkt_scale(rkt_velocity(world, wheel), SPEED_KEPT_PER_TICK));
}

static const float SPRAY_SECONDS = 0.05F;
static const float RADIANS_PER_SECOND = 6;

static void spray(rkt_world *world, rkt_id wheel, void *user) {
    const float angle = rkt_age(world, wheel) * RADIANS_PER_SECOND;
    rkt_child_def spark = {.parent = wheel, .kind = "spark", .angle = angle};
    rkt_spawn_child(world, &spark);
    spark.angle += RKT_PI;
    rkt_spawn_child(world, &spark);
    rkt_after(world, wheel, SPRAY_SECONDS, spray, user);
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "pinwheel",
        .description = "A firework that slides to a stop and spins.",
        .cooldown = 2,    /* seconds */
        .lifetime = 1.8F, /* seconds */
        .speed = 400,     /* pixels a second */
        .damage = 10,
        .pierces = true,
        .ammo = 4,
        .sprite = "shot-cluster",
        .sound = "cluster",
        .death_animation = "small-explosion",
        .glow = 0x402040,
    };
    rkt_weapon *pinwheel = rkt_add_weapon(mod, &def);
    rkt_on_tick(pinwheel, slow_down, NULL);

    const rkt_kind_def spark = {
        .name = "spark",
        .speed = 75,
        .lifetime = 0.9F,
        .damage = 10,
        .sprite = "shot-wand",
        .death_animation = "",
    };
    rkt_add_kind(mod, &spark);
    rkt_on_spawn(pinwheel, spray, NULL);
}
