/* A blast is an unseen box that lives for one tick, and a melee attack one that follows the
 * attacker. Whatever either touches gets a begin, like any other collision. So neither keeps a list
 * of whom it has hit, and neither can hurt anybody twice. */
#include "credit.h"
#include "damage.h"
#include "events.h"
#include "game_state.h"
#include "shots.h"

static const float LARGEST_RADIUS = 512;
static const float STRENGTH_AT_RIM = 0.3F;
static const float OWN_DAMAGE = 0.5F; /* the throw stays whole, so you can ride your own blast */
static const float SIGHT_WIDTH = 0.02F;

rkt_id rkt_blast(rkt_world *world, const rkt_blast_def *def) {
    struct game *game = game_of(world);
    const struct actor *source = actor_of(world, def->source);
    if (!(def->radius > 0 && def->radius <= LARGEST_RADIUS)) {
        return game_blame_mod(world, false, "a blast's radius must be above 0 and at most 512");
    }
    if ((!def->source && is_left_out(def->position)) || !game_has_started(game)) {
        return mod_warn(game, "a blast needs a source or a position, and a match that has started");
    }
    struct origin origin = source ? origin_of(game, source) : origin_of_nobody(game);
    if ((def->source && !source) || !origin_beget(game, &origin, RKT_BLAST) ||
        !action_enter(game)) {
        return 0;
    }
    const struct spawn spawn = {
        .kind = game->kinds.blast,
        .position = origin_position(world, def->position, def->source),
        .size = {2 * def->radius, 2 * def->radius},
        .origin = &origin,
    };
    struct actor *blast = actor_prepare(game, &spawn);
    blast->attack = (struct attack){damage_behind(game, def->source), def->damage, def->knockback,
                                    def->radius, 0};
    blast->expires_at = game_now(game) + 2; /* just after the tick in which it collides */
    blast = actor_release(game, &spawn);
    action_leave(game);
    if (!blast) {
        return 0;
    }
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_BLAST,
                                               .id = blast->id,
                                               .position = spawn.position,
                                               .amount = round_int(def->radius),
                                               .player = origin.credit.player,
                                               .glow = origin.kind->look.glow});
    return blast->id;
}

/* From 1 at the centre down to STRENGTH_AT_RIM, and zero outside the circle or behind a wall. */
static float strength_at(const struct game *game, rkt_vec centre, float radius, rkt_box target) {
    const rkt_vec nearest = rkt_box_nearest(target, centre);
    const float distance = rkt_distance(centre, nearest);
    const bool reached =
        distance < radius &&
        (terrain_is_clear(game_terrain(game), centre, nearest, SIGHT_WIDTH) ||
         terrain_is_clear(game_terrain(game), centre, rkt_box_centre(target), SIGHT_WIDTH));
    return reached ? 1 - (1 - STRENGTH_AT_RIM) * distance / radius : 0;
}

static void on_blast_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct actor *blast = actor_of(contact->world, contact->a);
    const struct attack *def = &blast->attack;
    const rkt_vec centre = rkt_position(contact->world, contact->a);
    const rkt_box target = rkt_bounds(contact->world, contact->b);
    const float strength = strength_at(game, centre, def->radius, target);
    const struct actor *victim = actor_of(contact->world, contact->b);
    if (strength == 0 || sides_spare(game, &blast->origin, victim)) {
        return;
    }
    const bool own = sides_relation(game, &blast->origin, &victim->origin) == RELATION_SELF;
    rkt_hit hit = {
        .world = contact->world,
        .shot = contact->a,
        .target = contact->b,
        .touch = contact->touch,
        .from_blast = true,
        .damage = def->damage * strength * (own ? OWN_DAMAGE : 1),
        .knockback = def->knockback * strength,
        .direction = rkt_unit(rkt_sub(rkt_box_centre(target), centre)),
    };
    damage_land_hit(game, &hit, &blast->origin, def->source);
}

rkt_id rkt_melee(rkt_world *world, const rkt_melee_def *def) {
    struct game *game = game_of(world);
    if (!def->source || !(def->seconds > 0 && def->seconds <= LARGEST_FIGURE) ||
        !(def->size >= 0 && def->size <= LARGEST_RADIUS)) {
        return game_blame_mod(world, false,
                              "a melee attack needs a source, some seconds, and a size up to 512");
    }
    if (!rkt_alive(world, def->source)) {
        return 0;
    }
    const struct actor *source = actor_of(world, def->source);
    struct origin origin = origin_of(game, source);
    if (!origin_beget(game, &origin, RKT_MELEE) || !action_enter(game)) {
        return 0;
    }
    const struct spawn spawn = {
        .kind = game->kinds.melee,
        .position = rkt_position(world, def->source),
        .size = def->size > 0 ? rkt_xy(def->size, def->size) : source->kind->size,
        .origin = &origin,
    };
    actor_prepare(game, &spawn)->attack = (struct attack){
        .source = def->source,
        .damage = def->damage,
        .knockback = def->knockback,
        .ends_at = game_now(game) + ticks_in(max_float(def->seconds, SECONDS_PER_TICK))};
    const struct actor *melee = actor_release(game, &spawn);
    action_leave(game);
    return melee ? melee->id : 0;
}

void melee_follow(struct game *game) {
    rkt_world *world = game->scene.world;
    const struct actor_list *attacks = &game->lists.by_layer[RKT_MELEE];
    for (size_t i = 0; i < attacks->count; i++) {
        const struct actor *melee = attacks->items[i];
        if (rkt_alive(world, melee->attack.source) && game_now(game) <= melee->attack.ends_at) {
            rkt_move(world, melee->id, rkt_position(world, melee->attack.source));
        } else {
            rkt_remove(world, melee->id);
        }
    }
}

static void on_melee_meets_target(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const struct actor *melee = actor_of(contact->world, contact->a);
    const struct attack *def = &melee->attack;
    if (contact->b != def->source && rkt_alive(contact->world, def->source) &&
        !terrain_shields(game_terrain(game), rkt_position(contact->world, contact->a),
                         rkt_bounds(contact->world, contact->b)) &&
        !sides_let_pass(game, melee, actor_of(contact->world, contact->b))) {
        const rkt_strike_def strike = {.source = def->source,
                                       .target = contact->b,
                                       .damage = def->damage,
                                       .knockback = def->knockback};
        damage_strike(game, &strike, &melee->origin);
    }
}

void blasts_install(struct game *game) {
    rkt_world *world = game->scene.world;
    game->kinds.blast = definitions_add_own(game, &(rkt_kind_def){.name = "blast",
                                                                  .layer = RKT_BLAST,
                                                                  .pose = RKT_UNSEEN,
                                                                  .death_animation = "shockwave"});
    rkt_on_begin(world, "blast-wizard", on_blast_meets_target, game);
    rkt_on_begin(world, "blast-monster", on_blast_meets_target, game);
    rkt_on_begin(world, "blast-prop", on_blast_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_blast_meets_target);

    game->kinds.melee = definitions_add_own(
        game, &(rkt_kind_def){.name = "melee-attack", .layer = RKT_MELEE, .pose = RKT_UNSEEN});
    /* An attack can throw a wizard clear and then catch up with them, and must still hit once. */
    world_never_part(world, "melee-wizard");
    world_never_part(world, "melee-monster");
    rkt_on_begin(world, "melee-wizard", on_melee_meets_target, game);
    rkt_on_begin(world, "melee-monster", on_melee_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_melee_meets_target);
}
