#include "blasts.h"

#include "credit.h"
#include "damage.h"
#include "game_state.h"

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
    if (!def->source && is_left_out(def->position)) {
        return mod_warn(game, "a blast needs a source or a position");
    }
    struct origin origin = source ? origin_of(game, source) : origin_of_nobody(game);
    if ((def->source && !source) || !origin_beget(game, &origin, RKT_BLAST) ||
        !action_enter(game)) {
        return 0;
    }
    const struct spawn spawn = {
        .kind = &game->kinds.blast,
        .position = origin_position(world, def->position, def->source),
        .size = {2 * def->radius, 2 * def->radius},
        .origin = &origin,
        .maker = mod_running(world),
    };
    struct actor *blast = actor_prepare(game, &spawn);
    blast->blast = *def;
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
    const rkt_blast_def *def = &blast->blast;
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

void blasts_install(struct game *game) {
    rkt_world *world = game->scene.world;
    game->kinds.blast = (rkt_kind){.name = rkt_intern(world, "blast"), .layer = RKT_BLAST};
    kinds_add_own(game, &game->kinds.blast);
    scene_add_death_style(&game->scene, game->kinds.blast.name, NULL, "shockwave", NULL);
    rkt_on_begin(world, "blast-wizard", on_blast_meets_target, game);
    rkt_on_begin(world, "blast-monster", on_blast_meets_target, game);
    rkt_on_begin(world, "blast-prop", on_blast_meets_target, game);
    LABEL_CALLBACK(&game->scene, on_blast_meets_target);
}
