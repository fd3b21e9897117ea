/* Chain lightning shows ray casts and queries.
 *
 * Its shot never flies: it does all its work as it spawns, and dies where the chain ends. It hits
 * with rkt_strike, which runs the same callbacks as a collision would, so runes still reach it. */
#include "weapon.h"

enum {
    LINKS = 3,
    MOST_LINKS = 12
};

static const float REACH = 160;
static const float JUMP = 70;
static const float DAMAGE = 30;
static const uint32_t GLOW = 0x80D8FF;
static float against_monsters = 1.25F;

static void arc_to(rkt_world *world, rkt_id bolt, rkt_vec to) {
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, bolt),
                                        .to = to,
                                        .sprite = "beam-lightning",
                                        .glow = GLOW});
    rkt_teleport(world, bolt, to);
}

static rkt_id next_victim(rkt_world *world, rkt_id bolt, const rkt_id *struck, int count) {
    rkt_id near[MOST_LINKS + 1];
    const int found =
        rkt_find(world, &(rkt_query){.from = bolt, .radius = JUMP}, near, MOST_LINKS + 1);
    for (int i = 0; i < found; i++) {
        bool fresh = true;
        for (int earlier = 0; earlier < count; earlier++) {
            fresh = fresh && struck[earlier] != near[i];
        }
        if (fresh) {
            return near[i];
        }
    }
    return 0;
}

static void discharge(rkt_world *world, rkt_id bolt, void *user) {
    (void)user;
    const unsigned solid =
        RKT_LAYER_BIT(RKT_WIZARD) | RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_PROP);
    const rkt_ray ray =
        rkt_raycast(world, &(rkt_query){.from = bolt, .radius = REACH, .layers = solid},
                    rkt_facing(world, bolt));
    arc_to(world, bolt, ray.point);

    rkt_id struck[MOST_LINKS];
    rkt_id victim = ray.id;
    for (int count = 0, links = LINKS; victim && links > 0 && count < MOST_LINKS;) {
        if (count > 0) {
            arc_to(world, bolt, rkt_position(world, victim));
        }
        /* A hit that isn't spent, thanks to Pierce, doesn't use up a link. */
        links -= rkt_strike(
            world,
            &(rkt_strike_def){
                .source = bolt, .target = victim, .damage = DAMAGE, .knockback = 40, .ray = true});
        struck[count++] = victim;
        victim = next_victim(world, bolt, struck, count);
    }
    rkt_kill(world, bolt, rkt_intern(world, "impact"), 0);
}

void add_lightning(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "lightning",
        .description = "Strikes at once, and jumps to enemies nearby.",
        .cooldown = 0.5F,
        .speed = 5000, /* only so that bots don't lead it */
        .range = REACH,
        .cause = "lightning",
        .ammo = 12,
        .sprite = "",
        .icon = "icon-lightning",
        .held = "held-lightning",
        .sound = "lightning",
        .death_animation = "zap",
        .glow = GLOW,
    };
    rkt_weapon *lightning = rkt_add_weapon(mod, &def);
    rkt_on_spawn(lightning, discharge, NULL);
    rkt_on_modify_damage(lightning, weapon_scale_against_monsters, &against_monsters);
    rkt_add_sprite(mod, "beam-lightning");
    rkt_add_death(
        mod, &(rkt_death_def){
                 .kind = "wizard", .cause = "lightning", .animation = "zapped", .sound = "zapped"});
    rkt_add_sprite(mod, "wizard-horned-zapped");
    rkt_add_sprite(mod, "card-lightning");
}
