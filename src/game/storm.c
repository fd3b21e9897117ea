#include "storm.h"

#include "damage.h"
#include "game_state.h"

enum {
    SHRINK_TICKS = 25 * TICKS_PER_SECOND,
    PULSE_TICKS = TICKS_PER_SECOND / 2,
    DOUBLING_TICKS = 10 * TICKS_PER_SECOND /* of the damage */
};

static const float FIRST_PULSE_DAMAGE = 4;

void storm_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->storm.kind = (rkt_kind){.name = rkt_intern(scene->world, "arena-storm"),
                                  .layer = RKT_HAZARD,
                                  .icon = scene_sprite(scene, "icon-storm"),
                                  .sound = scene_sound(scene, "storm"),
                                  .harm_sound = scene_sound(scene, "sizzle")};
    kinds_add_own(game, &game->storm.kind);
}

static float farthest_wizard(const struct game *game, rkt_vec point) {
    float farthest = 0;
    for (int i = 0; i < game->scene.match.player_count; i++) {
        const rkt_id wizard = game->scene.match.players[i].wizard;
        if (wizard) {
            farthest =
                max_float(farthest, rkt_distance(point, rkt_position(game->scene.world, wizard)));
        }
    }
    return farthest;
}

/* A spawn point is safe floor that can be walked to. The fairest is the one with the shortest way
 * for whoever has farthest to come. */
static rkt_vec choose_eye(const struct game *game) {
    const struct arena *arena = game->scene.arena;
    rkt_vec eye = rkt_scale(arena_size(arena), 0.5F);
    float shortest = INFINITY;
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *place = &arena->placements.items[i];
        const float way =
            place->type == PLACE_SPAWN ? farthest_wizard(game, place->position) : INFINITY;
        if (way < shortest) {
            shortest = way;
            eye = place->position;
        }
    }
    return eye;
}

bool storm_covers(const struct game *game, rkt_vec point) {
    const struct match_record *match = &game->scene.match;
    return match->closing_in && !rkt_box_overlaps((rkt_box){point, point}, match->safe);
}

static void hurt_those_outside(struct game *game, float amount) {
    const struct origin origin = plain_origin(&game->storm.kind, NO_CREDIT);
    for (size_t i = 0; i < game->actors.body_count; i++) {
        const struct actor *actor = game->actors.bodies[i];
        if ((actor->kind->layer == RKT_WIZARD || actor->kind->layer == RKT_MONSTER) &&
            storm_covers(game, rkt_position(game->scene.world, actor->id))) {
            damage_deal(game, &(struct damage){.target = actor->id,
                                               .origin = &origin,
                                               .amount = amount,
                                               .cause = game->causes.fire});
        }
    }
}

void storm_rage(struct game *game) {
    struct match_record *match = &game->scene.match;
    struct storm *storm = &game->storm;
    if (!match->closing_in) {
        match->closing_in = true;
        storm->began = game_now(game);
        storm->eye = choose_eye(game);
        scene_send_cue(&game->scene, &(struct cue){.type = CUE_EFFECT,
                                                   .sound = storm->kind.sound,
                                                   .position = storm->eye,
                                                   .player = NO_PLAYER});
    }
    const uint32_t age = game_now(game) - storm->began;
    const float left = max_float(0, 1 - (float)age / SHRINK_TICKS);
    match->safe = (rkt_box){rkt_lerp(storm->eye, rkt_xy(0, 0), left),
                            rkt_lerp(storm->eye, arena_size(game->scene.arena), left)};
    if (age % PULSE_TICKS == 0) {
        hurt_those_outside(game, FIRST_PULSE_DAMAGE * exp2f((float)age / DOUBLING_TICKS));
    }
}
