/* The witch shows a cast callback that sets up the next blow. Her cold snap clears the air of shots
 * and binds enemies in ice, and that status has a damage modifier of its own. */
#include "weapons/weapon.h"

enum {
    MOST_CAUGHT = 128
};

static const float RADIUS = 76;
static const float MONSTER_SECONDS = 2.5F;
static const float BRIEF_SECONDS = 0.8F; /* for a wizard or a boss */
static const float BRITTLENESS = 1.5F;

static void shatter_shots(rkt_world *world, rkt_id snap) {
    const rkt_query query = {.from = snap, .radius = RADIUS, .layers = RKT_LAYER_BIT(RKT_SHOT)};
    rkt_id shots[MOST_CAUGHT];
    const int count = rkt_find(world, &query, shots, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, shots[i]),
                                            .sprite = "ice-shatter"});
        rkt_remove(world, shots[i]); /* not a death, so a rocket doesn't go off */
    }
}

static void bind_enemies(rkt_world *world, rkt_id snap) {
    rkt_id enemies[MOST_CAUGHT];
    const int count =
        rkt_find(world, &(rkt_query){.from = snap, .radius = RADIUS}, enemies, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        const bool resists = rkt_layer_of(world, enemies[i]) == RKT_WIZARD ||
                             rkt_has_tag(world, rkt_kind_name(world, enemies[i]), "boss");
        rkt_strike(world, &(rkt_strike_def){.source = snap, .target = enemies[i], .damage = 30});
        rkt_apply_status(world, enemies[i], "icebound", resists ? BRIEF_SECONDS : MONSTER_SECONDS,
                         snap);
    }
}

static void cold_snap(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const rkt_id snap =
        rkt_spawn_child(world, &(rkt_child_def){.parent = wizard, .kind = "cold-snap"});
    if (snap) {
        shatter_shots(world, snap);
        bind_enemies(world, snap);
        rkt_kill(world, snap, rkt_intern(world, "impact"), 0);
    }
}

static void crack(rkt_harm *harm, void *user) {
    (void)user;
    harm->amount *= BRITTLENESS;
}

void add_witch(rkt_mod *mod) {
    const rkt_wizard_def def = {
        .name = "witch",
        .description = "Cold snap: shatter shots, and bind enemies in brittle ice.",
        .icon = "icon-cold-snap",
        .art = "portrait-witch",
        .sprite = "witch-idle",
        .weapon = "frost",
        .spell_cooldown = 8,
        .spell_hint = RKT_SHIELD,
        .spell_reach = 64,
    };
    const rkt_kind_def snap = {
        .name = "cold-snap",
        .cause = "frost",
        .pose = RKT_UNSEEN,
        .icon = "icon-cold-snap",
        .death_animation = "cold-snap",
        .death_sound = "cold-snap",
        .glow = 0x70C0FF,
    };
    const rkt_status_def icebound = {.name = "icebound", .sprite = "icebound", .speed = RKT_ZERO};
    rkt_on_cast(rkt_add_wizard(mod, &def), cold_snap, NULL);
    rkt_on_modify_damage(rkt_add_kind(mod, &snap), weapon_halve_against_wizards, NULL);
    rkt_on_modify_damage(rkt_add_status(mod, &icebound), crack, NULL);
    rkt_add_sprite(mod, "ice-shatter");
    rkt_add_sprite(mod, "witch-walk");
    rkt_add_sprite(mod, "witch-dash");
    rkt_add_sprite(mod, "witch-blown-apart");
    rkt_add_sprite(mod, "witch-burnt");
    rkt_add_sprite(mod, "witch-fallen");
    rkt_add_sprite(mod, "witch-frozen");
    rkt_add_sprite(mod, "witch-zapped");
}
