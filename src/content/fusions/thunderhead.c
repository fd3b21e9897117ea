/* The thunderhead shows timers. Its bolt strikes at once, and leaves a cloud that goes on striking
 * by itself. */
#include "weapons/weapon.h"

enum {
    STRIKES_PER_PEAL = 4
};

static const float REACH = 210;
static const float CLOUD_REACH = 72;
static const float CLOUD_HEIGHT = 22; /* at which its sprite is drawn */
static const float PEAL_SECONDS = 0.4F;
static const uint32_t GLOW = 0x80D8FF;

static void peal(rkt_world *world, rkt_id cloud, void *user) {
    rkt_id enemies[STRIKES_PER_PEAL];
    const int count = rkt_find(world, &(rkt_query){.from = cloud, .radius = CLOUD_REACH}, enemies,
                               STRIKES_PER_PEAL);
    const rkt_vec sky = rkt_add(rkt_position(world, cloud), rkt_xy(0, -CLOUD_HEIGHT));
    for (int i = 0; i < count; i++) {
        rkt_effect(world, &(rkt_effect_def){.position = sky,
                                            .to = rkt_position(world, enemies[i]),
                                            .sprite = "beam-lightning"});
        rkt_strike(world, &(rkt_strike_def){.source = cloud, .target = enemies[i], .damage = 22});
    }
    rkt_after(world, cloud, PEAL_SECONDS, peal, user);
}

static void discharge(rkt_world *world, rkt_id bolt, void *user) {
    const unsigned solid =
        RKT_LAYER_BIT(RKT_WIZARD) | RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_PROP);
    const rkt_ray ray =
        rkt_raycast(world, &(rkt_query){.from = bolt, .radius = REACH, .layers = solid},
                    rkt_facing(world, bolt));
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, bolt),
                                        .to = ray.point,
                                        .sprite = "beam-thunder",
                                        .glow = GLOW});
    rkt_teleport(world, bolt, ray.point);
    if (ray.id) {
        rkt_strike(
            world,
            &(rkt_strike_def){
                .source = bolt, .target = ray.id, .damage = 45, .knockback = 40, .ray = true});
    }
    const rkt_vec room = rkt_find_space(world, ray.point); /* the ray may end against a wall */
    const rkt_id cloud = is_nowhere(room)
                             ? 0
                             : rkt_spawn_child(world, &(rkt_child_def){.parent = bolt,
                                                                       .kind = "thunderhead-cloud",
                                                                       .position = room});
    rkt_after(world, cloud, PEAL_SECONDS / 4, peal, user);
    rkt_kill(world, bolt, rkt_intern(world, "impact"), 0);
}

void add_thunderhead(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "thunderhead",
        .description = "Each bolt leaves a storm cloud that strikes all round it.",
        .tags = "special fuses:lightning+echo",
        .cooldown = 0.55F,
        .speed = 5000, /* only so that bots don't lead it */
        .range = REACH,
        .cause = "lightning",
        .ammo = 12,
        .sprite = "",
        .icon = "icon-thunderhead",
        .held = "held-thunderhead",
        .sound = "thunderhead",
        .death_animation = "zap",
        .glow = GLOW,
    };
    const rkt_kind_def cloud = {
        .name = "thunderhead-cloud",
        .lifetime = 1,
        .pierces = true,
        .cause = "lightning",
        .sprite = "thunderhead-cloud",
        .pose = RKT_HOVERING,
        .death_animation = "",
    };
    rkt_on_spawn(rkt_add_weapon(mod, &def), discharge, NULL);
    rkt_add_kind(mod, &cloud);
    rkt_add_sprite(mod, "beam-lightning");
    rkt_add_sprite(mod, "beam-thunder");
    rkt_add_sprite(mod, "card-thunderhead");
}
