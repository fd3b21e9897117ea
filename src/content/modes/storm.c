/* The storm is an unseen entity at its own eye. It shrinks the safe area, which the game draws and
 * the bots heed, and twice a second it hurts whatever is outside. */
#include "parts.h"

enum {
    MOST_VICTIMS = 1024
};

static const float SHRINK_SECONDS = 25;
static const float PULSE_SECONDS = 0.5F;
static const float FIRST_PULSE_DAMAGE = 4;
static const float DOUBLING_SECONDS = 10; /* of the damage */

static float farthest_wizard(const rkt_world *world, rkt_vec point) {
    const struct roster roster = roster_of(world);
    float farthest = 0;
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        if (wizard) {
            farthest = rkt_max(farthest, rkt_distance(point, rkt_position(world, wizard)));
        }
    }
    return farthest;
}

/* A spawn point is safe floor that can be walked to. The fairest is the one with the shortest way
 * for whoever has farthest to come. */
static rkt_vec choose_eye(rkt_world *world) {
    rkt_vec eye = rkt_scale(rkt_arena_size(world), 0.5F);
    float shortest = INFINITY;
    for (int i = 0; rkt_find_object(world, "spawn", i); i++) {
        const rkt_vec spawn = rkt_find_object(world, "spawn", i)->position;
        const float way = farthest_wizard(world, spawn);
        if (way < shortest) {
            shortest = way;
            eye = spawn;
        }
    }
    return eye;
}

static rkt_box calm_of(const rkt_world *world, rkt_id storm) {
    const rkt_vec eye = rkt_position(world, storm);
    const float left = rkt_max(0, 1 - rkt_age(world, storm) / SHRINK_SECONDS);
    return (rkt_box){rkt_lerp(eye, rkt_xy(0, 0), left), rkt_lerp(eye, rkt_arena_size(world), left)};
}

static void close_in(rkt_world *world, rkt_id storm, void *user) {
    (void)user;
    if (rkt_this_match(world).stage == RKT_PLAYING) {
        rkt_set_safe_area(world, calm_of(world, storm));
    } else {
        rkt_remove(world, storm);
    }
}

static void pulse(rkt_world *world, rkt_id storm, void *user) {
    const rkt_box calm = calm_of(world, storm);
    const float amount = FIRST_PULSE_DAMAGE * rkt_pow(2, rkt_age(world, storm) / DOUBLING_SECONDS);
    rkt_id found[MOST_VICTIMS];
    const int count = rkt_find_all(world, RKT_LAYER_BIT(RKT_WIZARD) | RKT_LAYER_BIT(RKT_MONSTER),
                                   found, MOST_VICTIMS);
    for (int i = 0; i < count; i++) {
        const rkt_vec at = rkt_position(world, found[i]);
        if (rkt_max_health(world, found[i]) > 0 && !rkt_box_overlaps((rkt_box){at, at}, calm)) {
            rkt_damage(world,
                       &(rkt_damage_def){.source = storm, .target = found[i], .amount = amount});
        }
    }
    rkt_after(world, storm, PULSE_SECONDS, pulse, user);
}

static void break_out(rkt_world *world, rkt_id storm, void *user) {
    sound_at(world, storm, "storm");
    close_in(world, storm, user);
    rkt_after(world, storm, PULSE_SECONDS, pulse, user);
}

rkt_id storm_gather(rkt_world *world) {
    return rkt_spawn_child(world,
                           &(rkt_child_def){.kind = "arena-storm", .position = choose_eye(world)});
}

void add_storm(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "arena-storm",
        .layer = RKT_HAZARD,
        .cause = "fire",
        .pose = RKT_UNSEEN,
        .icon = "icon-storm",
        .hit_sound = "sizzle",
        .death_animation = "",
    };
    rkt_kind *storm = rkt_add_kind(mod, &def);
    rkt_on_spawn(storm, break_out, NULL);
    rkt_on_tick(storm, close_in, NULL);
    rkt_add_sound(mod, "storm");
}
