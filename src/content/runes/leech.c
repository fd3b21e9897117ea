/* Leech is an observer. It runs after every modifier, so it sees the final damage. */
#include "rune.h"

static const float SHARE_PER_LEVEL = 0.4F;
static const float SIPS_A_SECOND = 0.6F; /* for each level; a horde would make a wizard immortal */
static const float SIP_HEALTH = 0.25F;

/* The blood comes home as a spear, through the victim and whoever is in the way. */
static void sip(rkt_world *world, rkt_id wizard, rkt_id monster) {
    const float angle = angle_between(world, monster, wizard);
    const rkt_vec here = rkt_position(world, monster);
    const rkt_vec behind = rkt_sub(here, rkt_polar(angle, 40));
    rkt_heal(world, wizard, SIP_HEALTH);
    if (rkt_ground_at(world, here) == RKT_SOLID) { /* some monsters walk through walls */
        return;
    }
    const bool has_room = rkt_is_clear(world, here, behind, 8);
    rkt_spawn_child(world, &(rkt_child_def){.parent = wizard,
                                            .kind = "leech-spear",
                                            .position = has_room ? behind : here,
                                            .angle = angle});
}

static void drink(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (!rkt_alive(world, harm->attacker) || !rkt_is_enemy(world, harm->source, harm->target)) {
        return;
    }
    const float level = rune_level_on(world, harm->source);
    if (rkt_side_of(world, harm->target) != RKT_MONSTERS) {
        rkt_heal(world, harm->attacker, harm->amount * SHARE_PER_LEVEL * level);
    } else if (rune_keeps_pace(world, harm->source, SIPS_A_SECOND * level)) {
        sip(world, harm->attacker, harm->target);
    }
}

void add_leech(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "leech",
        .description = "Hurting enemies heals you. A monster's blood flies back as a spear of 35.",
        .levels = {"Heals 1 every 7 s", "Heals 1 every 3.3 s", "Heals 1 every 2.2 s"},
    };
    const rkt_kind_def spear = {.name = "leech-spear",
                                .size = 12,
                                .speed = 360,
                                .range = 220,
                                .damage = 35,
                                .pierces = true,
                                .sprite = "shot-blood",
                                .death_animation = "rune-ember"};
    rkt_on_damaged(rune_add(mod, def), drink, NULL);
    rune_add_shot(mod, &spear);
}
