#include "wizards.h"

#include "game_state.h"
#include "hazards.h"
#include "shots.h"

enum {
    WIZARD_HEALTH = 100,
    SHIELD_TICKS = 90
};

/* Beyond this every spawn point is safe enough, and chance decides. */
static const float SAFE_DISTANCE = 260;
static const float SPAWN_CHANCE_PIXELS = 50;
static const float TRESPASS_PIXELS = 1000; /* so the other team's are only a last resort */
static const float STORM_PIXELS = 2000;    /* and those in the storm are worse still */
static const float COMPANY_WORTH = 0.5F;   /* of a pixel nearer a friend, to one from an enemy */

void wizards_install(struct game *game) {
    struct scene *scene = &game->scene;
    const rkt_name name = rkt_intern(scene->world, "wizard");
    game->kinds.wizard = (rkt_kind){
        .name = name,
        .layer = RKT_WIZARD,
        .size = {WIZARD_SIZE, WIZARD_SIZE},
        .look = {.figure = FIGURE_WIZARD, .max_health = WIZARD_HEALTH},
        .hurt_sound = scene_sound(scene, "hurt"),
    };
    kinds_add_own(game, &game->kinds.wizard);
    scene_add_death_style(scene, name, NULL, "blown-apart", "blown-apart");
    scene_add_death_style(scene, name, "fire", "burnt", "burnt");
    scene_add_death_style(scene, name, "fall", "fallen", "fallen");
}

float wizards_distance_to_nearest(const struct game *game, rkt_vec point) {
    float nearest = INFINITY;
    for (int i = 0; i < game->scene.match.player_count; i++) {
        const rkt_id wizard = game->scene.match.players[i].wizard;
        if (wizard) {
            nearest =
                min_float(nearest, rkt_distance(point, rkt_position(game->scene.world, wizard)));
        }
    }
    return nearest;
}

/* The higher the better: far from enemies, and near a friend without being on top of one. */
static float rate_spawn_point(const struct game *game, int player, rkt_vec point) {
    const struct match_record *match = &game->scene.match;
    float to_enemy = SAFE_DISTANCE;
    float to_friend = SAFE_DISTANCE;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard) {
            const rkt_vec there = rkt_position(game->scene.world, match->players[i].wizard);
            float *nearest = match_are_allies(match, player, i) ? &to_friend : &to_enemy;
            *nearest = min_float(*nearest, rkt_distance(point, there));
        }
    }
    const float company =
        to_friend < WIZARD_SIZE ? -SPAWN_CHANCE_PIXELS : SAFE_DISTANCE - to_friend;
    return to_enemy + COMPANY_WORTH * company;
}

rkt_vec wizard_safe_spawn_point(struct game *game, int player) {
    const struct arena *arena = game->scene.arena;
    /* Dummies may be standing on the others. */
    const bool take_the_first = game->mode->needs_dummies && game->scene.match.player_count == 1;
    const int team = game->scene.match.players[player].team;
    rkt_vec best = rkt_scale(arena_size(arena), 0.5F);
    float best_rating = -INFINITY;
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *place = &arena->placements.items[i];
        if (place->type != PLACE_SPAWN) {
            continue;
        }
        const bool trespass = team != NO_TEAM && place->side && place->side != team + 1;
        const bool stormy = storm_covers(game, place->position);
        const float rating = rate_spawn_point(game, player, place->position) -
                             (trespass ? TRESPASS_PIXELS : 0) - (stormy ? STORM_PIXELS : 0) +
                             rkt_random(game->scene.world) * SPAWN_CHANCE_PIXELS;
        if (rating > best_rating) {
            best_rating = rating;
            best = place->position;
        }
        if (take_the_first) {
            break;
        }
    }
    return movement_clear_of_walls(&arena->terrain, best);
}

void wizard_spawn(struct game *game, int player, rkt_vec position, float share) {
    const rkt_vec middle = rkt_scale(arena_size(game->scene.arena), 0.5F);
    const struct origin origin =
        plain_origin(&game->kinds.wizard, (struct credit){.player = player});
    const struct spawn spawn = {.kind = &game->kinds.wizard,
                                .position = position,
                                .facing = rkt_angle(rkt_sub(middle, position)),
                                .origin = &origin};
    struct player_record *record = &game->scene.match.players[player];
    record->reload = record->dash = (struct recharge){0};
    inventory_reset(game, player);

    struct actor *wizard = actor_prepare(game, &spawn);
    const rkt_kind *weapon = inventory_held(game, player);
    wizard->look.health = round_int((float)wizard->look.max_health * share);
    wizard->look.held = weapon ? weapon->held : 0;
    wizard->look.statuses = STATUS_SHIELDED;
    wizard->wizard.last_footing = position;
    if (!actor_release(game, &spawn)) {
        return; /* the match tries again on the next tick */
    }
    /* Only now, so that a spawn callback can change its health. */
    wizard->shielded_until = game_now(game) + SHIELD_TICKS;
    record->respawn_at = 0;
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_SUMMON,
                                               .id = wizard->id,
                                               .position = position,
                                               .player = player});
}

static void fire(struct game *game, int player) {
    struct player_record *record = &game->scene.match.players[player];
    struct actor *wizard = actor_of(game->scene.world, record->wizard);
    const rkt_kind *weapon = inventory_held(game, player);
    if (weapon) {
        record->reload = (struct recharge){game_now(game), game_now(game) + weapon->cooldown_ticks};
        wizard->shielded_until = 0;
        shots_fire(game, wizard, inventory_origin(game, wizard, weapon));
        inventory_spend_ammo(game, player);
    }
}

void wizards_obey(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        struct command *command = &game->commands[i];
        const bool picks_slot = command->slot >= 1 && command->slot <= record->weapon_count;
        const int swap = (picks_slot ? command->slot - 1 - record->held : 0) + command->swap;
        command->swap = command->slot = 0;
        if (!rkt_alive(game->scene.world, record->wizard)) {
            continue;
        }
        actor_face(game, record->wizard, command->aim);
        inventory_swap(game, i, swap);
        if (command->fire && match->phase == MATCH_PLAYING &&
            game_now(game) >= record->reload.until) {
            fire(game, i);
        }
    }
}

static void announce_dash(struct game *game, const struct actor *wizard, rkt_vec from) {
    const uint32_t now = game_now(game);
    game->scene.match.players[wizard->origin.credit.player].dash =
        (struct recharge){now, now + DASH_RECHARGE_TICKS};
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_DASH,
                                               .id = wizard->id,
                                               .position = from,
                                               .direction = wizard->wizard.motion.dash_direction,
                                               .player = wizard->origin.credit.player});
}

static void move_wizard(struct game *game, struct actor *wizard, const struct command *command) {
    struct motion *motion = &wizard->wizard.motion;
    const struct obstacles obstacles = {game_terrain(game), &game->solids};
    const rkt_vec from = actor_footing(game, wizard, wizard->wizard.last_footing);
    const float pace = actor_obey_velocity(game, wizard, motion) ? 0 : statuses_pace(wizard);
    const rkt_vec to = movement_step(motion, from, command, pace, &obstacles);
    wizard->wizard.last_footing = to;
    actor_walk(game, wizard->id, from, to);
    if (motion->recharge_ticks == DASH_RECHARGE_TICKS) {
        announce_dash(game, wizard, from);
    }

    const uint32_t now = game_now(game);
    wizard->look.height = movement_height(motion);
    wizard->look.statuses = (movement_is_dashing(motion) ? STATUS_DASHING : 0U) |
                            (now < wizard->shielded_until ? STATUS_SHIELDED : 0U) |
                            (hazards_is_burning(wizard, now) ? STATUS_BURNING : 0U);
}

void wizards_move(struct game *game) {
    static const struct command STAND_STILL = {0};
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (rkt_alive(game->scene.world, match->players[i].wizard)) {
            move_wizard(game, actor_of(game->scene.world, match->players[i].wizard),
                        match->phase == MATCH_PLAYING ? &game->commands[i] : &STAND_STILL);
        }
    }
}
