/* Trade places with whoever you hit, and leave them a parting gift where you stood. */
#include <rocketmancer/mod.h>

static const uint32_t GLOW = 0xD080FF;

static void trade_places(rkt_hit *hit, void *user) {
    (void)user;
    rkt_world *world = hit->world;
    const rkt_id wizard = rkt_owner(world, hit->shot);
    if (hit->from_blast || !rkt_alive(world, wizard) ||
        !rkt_is_enemy(world, hit->shot, hit->target)) {
        return;
    }
    const rkt_vec here = rkt_position(world, wizard);
    const rkt_vec there = rkt_position(world, hit->target);
    rkt_teleport(world, wizard, there);
    rkt_teleport(world, hit->target, here);
    rkt_effect(world,
               &(rkt_effect_def){
                   .position = here, .to = there, .sprite = "swap", .sound = "swap", .glow = GLOW});

    /* The knockback lands after this callback, so it throws them onward from where you stood. With
     * your back to a pit, that is into it. */
    hit->direction = rkt_unit(rkt_sub(here, there));
    rkt_blast(world,
              &(rkt_blast_def){.source = hit->shot, .position = here, .radius = 20, .damage = 20});
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "swap",
        .description = "Trade places. Stand with your back to a pit.",
        .cooldown = 0.8F,
        .speed = 380,
        .size = 8,
        .damage = 20,
        .knockback = 330,
        .ammo = 6,
        .sprite = "swap",
        .icon = "icon-swap",
        .death_animation = "zap",
        .glow = GLOW,
    };
    rkt_on_hit(rkt_add_weapon(mod, &def), trade_places, NULL);
    rkt_add_sound(mod, "swap");
}
