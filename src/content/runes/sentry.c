/* Sentry listens to the wall callback and changes nothing in it. What it plants carries the
 * wizard's other runes, and hands them on to every bolt. */
#include "rune.h"

static const float WALL_REST_SECONDS = 2;
static const float OTHER_REST_SECONDS = 4; /* for a weapon that seldom reaches a wall */
static const float RELOAD_SECONDS = 0.5F;

static void shoot(rkt_world *world, rkt_id crystal, void *user) {
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = crystal, .radius = 260});
    if (prey) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = crystal,
                                                .kind = "sentry-bolt",
                                                .angle = angle_between(world, crystal, prey)});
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
        .description = "A crystal grows where your shot ends, and fires for you. Walls grow more.",
        .levels = {"10 bolts of 12", "10 bolts of 18", "10 bolts of 24"},
    };
    rkt_kind *sentry = rune_add(mod, def);
    rkt_on_wall(sentry, on_wall, NULL);
    rkt_on_die(sentry, on_die, NULL);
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
