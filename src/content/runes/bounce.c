/* Bounce changes what a wall does by default, once the weapon has had its own say. */
#include "rune.h"

static const float SIGHT_RADIUS = 160;

struct bounces {
    int off_walls;
    bool off_enemy;
};

static void rebound(rkt_wall *wall, void *user) {
    (void)user;
    rkt_world *world = wall->world;
    struct bounces *bounces = rkt_state(world, wall->id);
    if (!wall->spent || bounces->off_walls >= 2 * rkt_level(world, wall->id)) {
        return;
    }
    bounces->off_walls++;
    wall->spent = false;
    wall->velocity = rkt_reflect(rkt_velocity(world, wall->id), wall->normal);
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = wall->id, .radius = SIGHT_RADIUS});
    const rkt_vec aimed =
        rkt_polar(angle_between(world, wall->id, prey), rkt_length(wall->velocity));
    wall->velocity = prey && rkt_dot(aimed, wall->normal) > 0 ? aimed : wall->velocity;
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, wall->id),
                                        .sprite = "rune-glint",
                                        .sound = "bounce"});
}

/* The shot itself ends as its weapon says, and a weaker twin goes on to the next enemy. */
static void glance_off(rkt_hit *hit, void *user) {
    (void)user;
    rkt_world *world = hit->world;
    struct bounces *bounces = rkt_state(world, hit->shot);
    if (bounces->off_enemy || !rkt_is_enemy(world, hit->shot, hit->target) ||
        !rune_takes_shot(world, hit->shot, 4)) {
        return;
    }
    bounces->off_enemy = true;
    const rkt_vec here = rkt_position(world, hit->target);
    rkt_id near[2]; /* the first is the one that was hit */
    if (rkt_find(world, &(rkt_query){.from = hit->shot, .position = here, .radius = SIGHT_RADIUS},
                 near, 2) == 2) {
        rkt_spawn_child(world,
                        &(rkt_child_def){.parent = hit->shot,
                                         .position = here,
                                         .angle = angle_between(world, hit->target, near[1]),
                                         .power = 0.2F + 0.2F * rune_level_on(world, hit->shot)});
    }
}

void add_bounce(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "bounce",
        .description = "Your shots bounce off walls toward enemies. A hit sends a twin onward.",
        .levels = {"2 walls; twin at 40%", "4 walls; twin at 60%", "6 walls; twin at 80%"},
    };
    rkt_kind *bounce = rune_add(mod, def);
    rkt_on_wall(bounce, rebound, NULL);
    rkt_on_hit(bounce, glance_off, NULL);
    rkt_add_sprite(mod, "rune-glint");
    rkt_add_sound(mod, "bounce");
}
