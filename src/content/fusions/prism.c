/* The prism shows a ray's normal. Its spawn callback traces a beam from wall to wall, all in one
 * tick, and each reflection is brighter than the last. */
#include "weapons/weapon.h"

static const char *const BEAMS[] = {"beam-prism-gold", "beam-prism-green", "beam-prism-blue",
                                    "beam-prism-violet"};

enum {
    LEGS = sizeof BEAMS / sizeof *BEAMS
};

static const float LEG_PIXELS = 420;
static const float HALF_WIDTH = 5;
static const float DAMAGE = 90;
static const float BONUS_FOR_EACH_REFLECTION = 0.25F;
static const uint32_t GLOW = 0xFFF0B0;
static float against_monsters = 1.6F;

static void shine(rkt_world *world, rkt_id beam, void *user) {
    (void)user;
    const rkt_query props = {.from = beam, .radius = LEG_PIXELS, .layers = RKT_LAYER_BIT(RKT_PROP)};
    float angle = rkt_facing(world, beam);
    for (int leg = 0; leg < LEGS && rkt_alive(world, beam); leg++) {
        const rkt_ray ray = rkt_raycast(world, &props, angle);
        rkt_strike_def strike = {.source = beam,
                                 .damage = DAMAGE * (1 + BONUS_FOR_EACH_REFLECTION * (float)leg),
                                 .knockback = 60,
                                 .ray = true};
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, beam),
                                            .to = ray.point,
                                            .sprite = BEAMS[leg],
                                            .glow = GLOW});
        weapon_strike_along(world, strike, ray.point, HALF_WIDTH);
        rkt_teleport(world, beam, ray.point);
        if (ray.id) {
            strike.target = ray.id;
            rkt_strike(world, &strike);
        }
        if (!ray.wall) {
            break;
        }
        angle = rkt_angle(rkt_reflect(rkt_polar(angle, 1), ray.normal));
    }
    rkt_kill(world, beam, rkt_intern(world, "impact"), 0);
}

void add_prism(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "prism",
        .description = "A beam that crosses the room at once, and glances off walls.",
        .tags = "special fuses:lance+bounce",
        .cooldown = 0.7F,
        .speed = 5000, /* only so that bots don't lead it */
        .range = LEG_PIXELS,
        .ammo = 8,
        .sprite = "",
        .icon = "icon-prism",
        .held = "held-prism",
        .sound = "prism",
        .death_animation = "lance-shatter",
        .glow = GLOW,
    };
    rkt_weapon *prism = rkt_add_weapon(mod, &def);
    rkt_on_spawn(prism, shine, NULL);
    rkt_on_modify_damage(prism, weapon_scale_against_monsters, &against_monsters);
    for (int leg = 0; leg < LEGS; leg++) {
        rkt_add_sprite(mod, BEAMS[leg]);
    }
    rkt_add_sprite(mod, "card-prism");
}
