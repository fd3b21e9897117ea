#include "shots.h"

#include "damage.h"
#include "game_state.h"

static const float LONGEST_FLIGHT_SECONDS = 600;

struct thing *shots_launch(struct game *game, const rkt_weapon *weapon, rkt_vec position,
                           float angle, struct credit credit) {
    struct thing *shot =
        thing_spawn(game, &(struct spawn){.kind = &weapon->shot,
                                          .position = position,
                                          .velocity = rkt_polar(angle, weapon->speed),
                                          .facing = angle,
                                          .credit = credit});
    if (shot) {
        const float seconds = min_float(weapon->range / weapon->speed, LONGEST_FLIGHT_SECONDS);
        shot->expires_at = game_now(game) + 1 + ticks_in(seconds);
        shot->expiry_cause = game->causes.expired;
    }
    return shot;
}

void shots_fire(struct game *game, const rkt_weapon *weapon, const struct thing *wizard) {
    const rkt_vec position = rkt_position(game->scene.world, wizard->id);
    const float aim = rkt_facing(game->scene.world, wizard->id);
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_FIRE,
                                               .id = wizard->id,
                                               .name = weapon->shot.name,
                                               .sound = weapon->sound,
                                               .position = position,
                                               .direction = rkt_polar(aim, 1),
                                               .player = wizard->credit.player});

    /* From the wizard's middle. Any further out, it could start inside a crate that the wizard is
     * leaning on, and a shot ignores whatever it was spawned inside. */
    shots_launch(game, weapon, position, aim, wizard->credit);
}

static void fly(struct game *game, rkt_id shot) {
    rkt_world *world = game->scene.world;
    const rkt_vec from = rkt_position(world, shot);
    const rkt_vec step = rkt_scale(rkt_velocity(world, shot), SECONDS_PER_TICK);
    rkt_touch wall;
    if (!terrain_sweep(game_terrain(game), rkt_bounds(world, shot), step, &wall)) {
        rkt_move(world, shot, rkt_add(from, step));
        return;
    }
    /* The wall has to wait its turn: something nearer may stop the shot first. */
    const rkt_vec stop = rkt_add(from, rkt_scale(step, wall.time));
    rkt_move(world, shot, rkt_add(stop, rkt_scale(wall.normal, WALL_GAP)));
    rkt_hit_wall(world, shot, wall.time, wall.normal);
}

void shots_move(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->things.live_count; i++) {
        const struct thing *thing = game->things.live[i];
        /* A new shot can't collide until the next tick, so it mustn't fly until then either. */
        if (thing->kind->layer == RKT_SHOT && thing->born != now) {
            fly(game, thing->id);
        }
    }
}

static void spend(struct game *game, const rkt_contact *contact) {
    rkt_stop_at_impact(contact, contact->a);
    rkt_kill(contact->world, contact->a, game->causes.impact, 0);
}

static void on_shot_meets_wall(const rkt_contact *contact, void *game) {
    spend(game, contact);
}

static void on_shot_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct thing *shot = thing_of(contact->world, contact->a);
    if (contact->b == shot->credit.wizard) {
        return; /* a dash can outrun a rocket, and shouldn't be punished for it */
    }
    rkt_hit hit = {
        .world = contact->world,
        .shot = contact->a,
        .target = contact->b,
        .touch = contact->touch,
        .damage = shot->kind->damage,
        .knockback = shot->kind->knockback,
        .direction = rkt_unit(rkt_velocity(contact->world, contact->a)),
        .spent = true,
    };
    damage_land_hit(game, &hit, shot->kind, shot->credit);
    if (hit.spent) {
        spend(game, contact);
    }
}

void shots_install(struct game *game) {
    rkt_on_begin(game->scene.world, "shot-wizard", on_shot_meets_target, game);
    rkt_on_begin(game->scene.world, "shot-prop", on_shot_meets_target, game);
    rkt_on_begin(game->scene.world, "shot-wall", on_shot_meets_wall, game);
}
