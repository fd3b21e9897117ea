#include "shots.h"

#include "credit.h"
#include "damage.h"
#include "game_state.h"
#include "hooks.h"

struct actor *shots_launch(struct game *game, struct origin origin, rkt_vec position, float angle) {
    if (!budget_make_room(game, RKT_SHOT)) {
        return NULL;
    }
    return actor_spawn(game, &(struct spawn){.kind = origin.kind,
                                             .position = position,
                                             .velocity = rkt_polar(angle, origin.kind->def.speed),
                                             .facing = angle,
                                             .origin = &origin});
}

void shots_fire(struct game *game, const struct actor *wizard, struct origin origin) {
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
    spellbook_of(game, origin.credit.player)->volleys++;
    struct past_volley *past = volleys_begin(game, &origin, &volley);
    hooks_run_origin(game, &origin, HOOK_FIRE, &volley);
    hooks_run_party(game, wizard->id, &origin, HOOK_FIRE, &volley);
    origin.power = volley.power;
    const int count = volley.count;
    /* When it is a player who fires, the shots count against the budget of the weapon's mod. */
    rkt_kind *running = world_running_owner(world);
    const struct caller outer = game_act_as(game, running ? running : &origin.kind->mod->self);
    for (int i = 0; i < count; i++) {
        const float angle = volley.angle + shots_fan_angle(i, count, volley.spread);
        volleys_note_shot(past, &volley, shots_launch(game, origin, position, angle));
    }
    game_resume(game, outer);
}

static void on_shot_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct actor *shot = actor_of(contact->world, contact->a);
    if (sides_let_pass(game, shot, actor_of(contact->world, contact->b))) {
        return; /* a dash can outrun a rocket, and shouldn't be punished for it */
    }
    if (shot->kind->size.x > WALL_CORE_PIXELS &&
        terrain_shields(game_terrain(game), rkt_position(contact->world, contact->a),
                        rkt_bounds(contact->world, contact->b))) {
        return; /* only its rim has reached through a thin wall */
    }
    rkt_hit hit = {
        .world = contact->world,
        .shot = contact->a,
        .target = contact->b,
        .touch = contact->touch,
        .damage = shot->kind->def.damage,
        .knockback = shot->kind->def.knockback,
        .direction = rkt_unit(rkt_velocity(contact->world, contact->a)),
        .spent = !shot->kind->def.pierces,
    };
    damage_land_hit(game, &hit, &shot->origin, contact->a);
    if (hit.spent) {
        rkt_stop_at_impact(contact, contact->a);
        rkt_kill(contact->world, contact->a, game->causes.impact, 0);
    }
}

/* ---- Flight ---- */

/* A child that is bigger than its parent may start with an edge in a wall, and could then never
 * leave it. There is room close by, unless its middle is in the wall too. */
static bool pull_clear(struct game *game, rkt_id id, float width) {
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec position = rkt_position(game->scene.world, id);
    if (terrain_under(terrain, position) & GROUND_WALL) {
        return false;
    }
    const rkt_vec room = terrain_find_room(terrain, position, width);
    return rkt_distance(room, position) > 0 && rkt_teleport(game->scene.world, id, room);
}

static void fly(struct game *game, const struct actor *actor, rkt_vec velocity) {
    rkt_world *world = game->scene.world;
    const rkt_vec from = rkt_position(world, actor->id);
    const rkt_vec step = rkt_scale(velocity, SECONDS_PER_TICK * statuses_pace(actor));
    const float half = min_float(actor->kind->size.x, WALL_CORE_PIXELS) / 2;
    rkt_touch wall;
    if (!terrain_sweep(game_terrain(game), rkt_box_around(from, rkt_xy(half, half)), step, &wall)) {
        rkt_move(world, actor->id, rkt_add(from, step));
        return;
    }
    if (wall.depth > 0 && pull_clear(game, actor->id, 2 * half)) {
        return;
    }
    /* The wall has to wait its turn: something nearer may stop the shot first. */
    const rkt_vec stop = rkt_add(from, rkt_scale(step, wall.time));
    rkt_move(world, actor->id, rkt_add(stop, rkt_scale(wall.normal, WALL_GAP)));
    rkt_hit_wall(world, actor->id, wall.time, wall.normal);
}

void shots_move(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->lists.awake.count; i++) {
        const struct actor *actor = game->lists.awake.items[i];
        /* A new shot can't collide until the next tick, so it mustn't fly until then either. */
        if (!actor_walks(actor) && actor->born != now) {
            const rkt_vec velocity = rkt_velocity(game->scene.world, actor->id);
            if (velocity.x != 0 || velocity.y != 0) {
                fly(game, actor, velocity);
            }
        }
    }
}

static void on_meets_wall(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct actor *actor = actor_of(contact->world, contact->a);
    rkt_wall wall = {.world = contact->world,
                     .id = contact->a,
                     .normal = contact->touch.normal,
                     .spent = actor->kind->layer == RKT_SHOT};
    rkt_stop_at_impact(contact, contact->a);
    hooks_run_actor(game, actor, HOOK_WALL, &wall);
    if (wall.spent) {
        rkt_kill(contact->world, contact->a, game->causes.impact, 0);
    } else {
        rkt_set_velocity(contact->world, contact->a, wall.velocity);
    }
}

void shots_install(struct game *game) {
    rkt_world *world = game->scene.world;
    rkt_on_begin(world, "shot-wizard", on_shot_meets_target, game);
    rkt_on_begin(world, "shot-monster", on_shot_meets_target, game);
    rkt_on_begin(world, "shot-prop", on_shot_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_shot_meets_target);
    rkt_on_begin(world, "shot-wall", on_meets_wall, game);
    rkt_on_begin(world, "monster-wall", on_meets_wall, game);
    rkt_on_begin(world, "prop-wall", on_meets_wall, game);
    rkt_on_begin(world, "hazard-wall", on_meets_wall, game);
    rkt_on_begin(world, "pickup-wall", on_meets_wall, game);
    LABEL_CALLBACK(&game->scene, on_meets_wall);
    volleys_install(game);
}
