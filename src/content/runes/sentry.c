/* Sentry listens to the wall callback and changes nothing in it. What it plants carries the
 * wizard's other runes, and hands them on to every bolt. */
#include "rune.h"

enum {
    MOST_IN_SIGHT = 512
};

static const float RAY_REACH = 14; /* to either side */
static const float RAY_DAMAGE_PER_LEVEL = 20;
static const float WIZARD_SHARE = 0.2F;
static const float WALL_REST_SECONDS = 2;
static const float OTHER_REST_SECONDS = 4; /* for a weapon that seldom reaches a wall */
static const float RELOAD_SECONDS = 0.5F;

static float distance_to_line(rkt_vec point, rkt_vec from, rkt_vec to) {
    const rkt_vec way = rkt_unit(rkt_sub(to, from));
    const float along =
        rkt_max(0, rkt_min(rkt_dot(rkt_sub(point, from), way), rkt_distance(from, to)));
    return rkt_distance(point, rkt_add(from, rkt_scale(way, along)));
}

/* A ray runs from the crystal to its wizard, who can sweep it through a crowd by walking. */
static void pulse(rkt_world *world, rkt_id crystal, rkt_id wizard) {
    const rkt_vec from = rkt_position(world, crystal);
    const rkt_vec to = rkt_position(world, wizard);
    const rkt_query around = {.from = wizard, .radius = rkt_distance(from, to) + RAY_REACH};
    const float damage = RAY_DAMAGE_PER_LEVEL * rune_level_on(world, wizard);
    rkt_id enemies[MOST_IN_SIGHT];
    const int count = rkt_find(world, &around, enemies, MOST_IN_SIGHT);
    for (int i = 0; i < count; i++) {
        if (distance_to_line(rkt_position(world, enemies[i]), from, to) < RAY_REACH) {
            const float share = rkt_layer_of(world, enemies[i]) == RKT_WIZARD ? WIZARD_SHARE : 1;
            rkt_damage(world, &(rkt_damage_def){.source = wizard,
                                                .target = enemies[i],
                                                .amount = damage * share});
        }
    }
    rkt_effect(world, &(rkt_effect_def){.position = from, .to = to, .sprite = "beam-prism-green"});
}

static void shoot(rkt_world *world, rkt_id crystal, void *user) {
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = crystal, .radius = 260});
    if (prey) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = crystal,
                                                .kind = "sentry-bolt",
                                                .angle = angle_between(world, crystal, prey)});
    }
    const rkt_id wizard = rkt_owner(world, crystal);
    if (prey && rkt_alive(world, wizard)) {
        pulse(world, crystal, wizard);
    }
    rkt_after(world, crystal, RELOAD_SECONDS, shoot, user);
}

static void plant(rkt_world *world, rkt_id shot, float rest_seconds) {
    const rkt_id wizard = rkt_owner(world, shot);
    float *planted_at = rkt_state(world, wizard);
    if (rkt_alive(world, wizard) && rune_clock(world) >= *planted_at + rest_seconds &&
        is_weapons_shot(world, shot)) {
        *planted_at = rune_clock(world);
        const rkt_child_def crystal = {.parent = wizard,
                                       .kind = "sentry-crystal",
                                       .position = rkt_position(world, shot),
                                       .power = 1 + rune_level_on(world, shot)};
        rkt_after(world, rkt_spawn_child(world, &crystal), RELOAD_SECONDS / 2, shoot, NULL);
    }
}

static void on_wall(rkt_wall *wall, void *user) {
    (void)user;
    plant(wall->world, wall->id, WALL_REST_SECONDS);
}

static void on_die(const rkt_death *death, void *user) {
    (void)user;
    plant(death->world, death->id, OTHER_REST_SECONDS);
}

void add_sentry(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "sentry",
        .description =
            "A crystal grows where your shot ends. It fires, and burns a line back to you.",
        .levels = {"Bolts do 12, line 20", "Bolts do 18, line 40", "Bolts do 24, line 60"},
    };
    rkt_kind *sentry = rune_add(mod, def);
    rkt_on_wall(sentry, on_wall, NULL);
    rkt_on_die(sentry, on_die, NULL);
    rkt_add_sprite(mod, "beam-prism-green");
    rkt_add_kind(mod, &(rkt_kind_def){.name = "sentry-crystal",
                                      .layer = RKT_HAZARD,
                                      .lifetime = 5,
                                      .sprite = "sentry-crystal",
                                      .pose = RKT_STANDING,
                                      .glow = 0x307040});
    rune_add_shot(mod, &(rkt_kind_def){.name = "sentry-bolt",
                                       .speed = 380,
                                       .range = 300,
                                       .damage = 6,
                                       .sprite = "shot-sentry"});
}
