/* Place a turret that shoots at the nearest enemy in sight, until it expires or is destroyed. */
#include <rocketmancer/mod.h>

static const uint32_t GLOW = 0xFFB040;
static const float RELOAD = 0.4F;
static const float SIGHT = 170;

static void shoot(rkt_world *world, rkt_id turret, void *user) {
    const rkt_id enemy = rkt_nearest(world, &(rkt_query){.from = turret, .radius = SIGHT});
    if (enemy) {
        const rkt_vec here = rkt_position(world, turret);
        const float angle = rkt_angle(rkt_sub(rkt_position(world, enemy), here));
        rkt_spawn_child(world,
                        &(rkt_child_def){.parent = turret, .kind = "turret-bolt", .angle = angle});
        rkt_effect(world, &(rkt_effect_def){.position = here, .sound = "turret"});
    }
    rkt_after(world, turret, RELOAD, shoot, user);
}

static void arm(rkt_world *world, rkt_id turret, void *user) {
    rkt_after(world, turret, RELOAD, shoot, user);
}

/* The weapon's shot is a kit, which unfolds wherever it stops. */
static void unfold(const rkt_death *death, void *user) {
    (void)user;
    rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id, .kind = "turret-tower"});
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_weapon_def kit = {
        .name = "turret",
        .description = "Places a turret that fights for you.",
        .cooldown = 1.8F,
        .ammo = 3,
        .speed = 200,
        .range = 50,
        .reach = SIGHT,
        .size = 8,
        .sprite = "icon-turret",
        .icon = "icon-turret",
        .sound = "mine",
        .glow = GLOW,
    };
    const rkt_kind_def tower = {
        .name = "turret-tower",
        .layer = RKT_MONSTER,
        .size = 12,
        .health = 50,
        .lifetime = 6,
        .sprite = "turret",
        .pose = RKT_STANDING,
        .death_animation = "turret-wreck",
        .death_sound = "small-explosion",
    };
    const rkt_kind_def bolt = {
        .name = "turret-bolt",
        .speed = 440,
        .range = 220,
        .damage = 20,
        .knockback = 30,
        .sprite = "shot-bolt",
        .death_animation = "fizzle",
        .glow = GLOW,
    };
    rkt_on_die(rkt_add_weapon(mod, &kit), unfold, NULL);
    rkt_on_spawn(rkt_add_kind(mod, &tower), arm, NULL);
    rkt_add_kind(mod, &bolt);
    rkt_add_sound(mod, "turret");
}
