#include "shots.h"

#include "damage.h"
#include "dispatch.h"
#include "game_state.h"

struct thing *shots_launch(struct game *game, struct origin origin, rkt_vec position, float angle) {
    if (!budget_make_room(game, RKT_SHOT)) {
        return NULL;
    }
    return thing_spawn(game, &(struct spawn){.kind = origin.kind,
                                             .position = position,
                                             .velocity = rkt_polar(angle, origin.kind->speed),
                                             .facing = angle,
                                             .origin = &origin,
                                             .maker = mod_running(game->scene.world)});
}

void shots_fire(struct game *game, const struct thing *wizard, struct origin origin) {
    rkt_world *world = game->scene.world;
    /* A shot starts at the wizard's centre, so never beyond a wall or inside a crate. */
    const rkt_vec position = rkt_position(world, wizard->id);
    rkt_volley volley = {.world = world,
                         .wizard = wizard->id,
                         .weapon = rkt_name_text(world, origin.weapon),
                         .angle = rkt_facing(world, wizard->id),
                         .count = 1,
                         .power = origin.power};
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_FIRE,
                                               .id = wizard->id,
                                               .name = origin.weapon,
                                               .sound = origin.kind->sound,
                                               .position = position,
                                               .direction = rkt_polar(volley.angle, 1),
                                               .player = origin.credit.player,
                                               .glow = origin.kind->look.glow});
    hooks_run_origin(game, &origin, HOOK_FIRE, &volley);

    hooks_run_party(game, wizard->id, &origin, HOOK_FIRE, &volley);
    origin.power = volley.power;
    const int count = volley.count;
    /* When it is a player who fires, the shots count against the budget of the weapon's mod. */
    rkt_kind *running = world_running_owner(world);
    const struct caller outer = game_act_as(game, running ? running : &origin.kind->mod->self);
    for (int i = 0; i < count; i++) {
        const float across = count > 1 ? (float)i / (float)(count - 1) - 0.5F : 0;
        shots_launch(game, origin, position, volley.angle + across * volley.spread);
    }
    game_resume(game, outer);
}

static void on_shot_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct thing *shot = thing_of(contact->world, contact->a);
    if (sides_let_pass(game, shot, thing_of(contact->world, contact->b))) {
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
        .spent = !shot->kind->pierces,
    };
    damage_land_hit(game, &hit, &shot->origin, contact->a);
    if (hit.spent) {
        rkt_stop_at_impact(contact, contact->a);
        rkt_kill(contact->world, contact->a, game->causes.impact, 0);
    }
}

void shots_install(struct game *game) {
    rkt_world *world = game->scene.world;
    rkt_on_begin(world, "shot-wizard", on_shot_meets_target, game);
    rkt_on_begin(world, "shot-monster", on_shot_meets_target, game);
    rkt_on_begin(world, "shot-prop", on_shot_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_shot_meets_target);
}
