/* The rocketeer shows the cast callback, which is all that a spell is. The game watches the button
 * and the recharge, and the missiles inherit the caster's runes as any child does. */
#include "weapons/weapon.h"

enum {
    MISSILES = 8
};

static const float FAN_RADIANS = 2.6F;
static const float LOCK_RADIUS = 260;
static const float TURN_PER_TICK = 0.11F; /* radians */
static const float FAN_SECONDS = 0.12F;   /* they spread out for this long before they turn */
static const float BLAST_RADIUS = 24;
static float against_monsters = 3;

/* Each missile is dealt a target of its own, for as long as there are enough to go round. */
static void salvo(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    rkt_id enemies[MISSILES];
    const int count =
        rkt_find(world, &(rkt_query){.from = wizard, .radius = LOCK_RADIUS}, enemies, MISSILES);
    for (int i = 0; i < MISSILES; i++) {
        const float across = (float)i / (MISSILES - 1) - 0.5F;
        const rkt_id missile = rkt_spawn_child(
            world, &(rkt_child_def){.parent = wizard,
                                    .kind = "missile",
                                    .angle = rkt_facing(world, wizard) + across * FAN_RADIANS});
        *(rkt_id *)rkt_state(world, missile) = count > 0 ? enemies[i % count] : 0;
    }
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, wizard),
                                        .sprite = "salvo",
                                        .sound = "salvo",
                                        .glow = 0xFF9040});
}

static void hunt(rkt_world *world, rkt_id missile, void *user) {
    (void)user;
    rkt_id *prey = rkt_state(world, missile);
    if (!rkt_is_enemy(world, missile, *prey)) {
        *prey = rkt_nearest(world, &(rkt_query){.from = missile, .radius = LOCK_RADIUS});
    }
    if (rkt_age(world, missile) > FAN_SECONDS) {
        weapon_steer(world, missile, *prey, TURN_PER_TICK);
    }
}

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BLAST_RADIUS, .damage = 14, .knockback = 70});
}

void add_rocketeer(rkt_mod *mod) {
    const rkt_wizard_def def = {
        .name = "rocketeer",
        .description = "Salvo: eight missiles, each after an enemy of its own.",
        .icon = "icon-salvo",
        .art = "portrait-rocketeer",
        .weapon = "rocket",
        .spell_cooldown = 8,
        .spell_hint = RKT_ATTACK,
        .spell_reach = 200,
    };
    const rkt_kind_def missile_def = {
        .name = "missile",
        .speed = 230,
        .range = 340,
        .damage = 10,
        .sprite = "missile",
        .trail = "trail-missile",
        .icon = "icon-salvo",
        .death_animation = "small-explosion",
        .death_sound = "small-explosion",
        .glow = 0x804820,
    };
    rkt_on_cast(rkt_add_wizard(mod, &def), salvo, NULL);
    rkt_kind *missile = rkt_add_kind(mod, &missile_def);
    rkt_on_tick(missile, hunt, NULL);
    rkt_on_die(missile, explode, NULL);
    rkt_on_modify_damage(missile, weapon_halve_against_wizards, NULL);
    rkt_on_modify_damage(missile, weapon_scale_against_monsters, &against_monsters);
    rkt_add_sprite(mod, "salvo");
    rkt_add_sound(mod, "salvo");
}
