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

void wizards_install(struct game *game) {
    struct scene *scene = &game->scene;
    const rkt_name name = rkt_intern(scene->world, "wizard");
    game->kinds.wizard = (struct kind){
        .name = name,
        .layer = RKT_WIZARD,
        .size = {WIZARD_SIZE, WIZARD_SIZE},
        .look = {.figure = FIGURE_WIZARD, .max_health = WIZARD_HEALTH},
        .hurt_sound = scene_sound(scene, "hurt"),
    };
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

/* A spawn point is only a point, and may be too near a wall for a wizard to fit round it. */
static rkt_vec clear_of_walls(const struct terrain *terrain, rkt_vec point) {
    const rkt_box box = rkt_box_around(point, rkt_xy(WIZARD_SIZE / 2, WIZARD_SIZE / 2));
    return terrain_in_box(terrain, box) & GROUND_WALL
               ? rkt_box_centre(terrain_tile_box(terrain, terrain_tile(terrain, point)))
               : point;
}

rkt_vec wizard_safe_spawn_point(struct game *game) {
    const struct arena *arena = game->scene.arena;
    rkt_vec best = {0, 0};
    float best_rating = -1;
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *place = &arena->placements.items[i];
        if (place->type != PLACE_SPAWN) {
            continue;
        }
        const float rating =
            min_float(SAFE_DISTANCE, wizards_distance_to_nearest(game, place->position)) +
            rkt_random(game->scene.world) * SPAWN_CHANCE_PIXELS;
        if (rating > best_rating) {
            best_rating = rating;
            best = place->position;
        }
    }
    return clear_of_walls(&arena->terrain, best);
}

void wizard_spawn(struct game *game, int player, rkt_vec position) {
    const rkt_vec middle = rkt_scale(arena_size(game->scene.arena), 0.5F);
    struct thing *wizard = thing_spawn(game, &(struct spawn){
                                                 .kind = &game->kinds.wizard,
                                                 .position = position,
                                                 .facing = rkt_angle(rkt_sub(middle, position)),
                                                 .credit = {.player = player},
                                             });
    if (!wizard) {
        return; /* the match tries again on the next tick */
    }
    wizard->credit.wizard = wizard->id;
    wizard->wizard.shielded_until = game_now(game) + SHIELD_TICKS;
    wizard->look.statuses = STATUS_SHIELDED;

    struct player_record *record = &game->scene.match.players[player];
    record->wizard = wizard->id;
    record->weapon_icon = arsenal_held(&game->arsenal)->shot.icon;
    record->reload = record->dash = (struct recharge){0};
}

static void fire(struct game *game, struct thing *wizard, struct player_record *record) {
    const rkt_weapon *weapon = arsenal_held(&game->arsenal);
    const uint32_t now = game_now(game);
    record->reload = (struct recharge){now, now + weapon->cooldown_ticks};
    wizard->wizard.shielded_until = 0;
    shots_fire(game, weapon, wizard);
}

void wizards_obey(struct game *game) {
    struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        struct player_record *record = &match->players[i];
        const struct command *command = &game->players[i].command;
        if (!rkt_alive(game->scene.world, record->wizard)) {
            continue;
        }
        rkt_set_facing(game->scene.world, record->wizard, command->aim);
        if (command->fire && match->phase == MATCH_PLAYING &&
            game_now(game) >= record->reload.until) {
            fire(game, thing_of(game->scene.world, record->wizard), record);
        }
    }
}

static void announce_dash(struct game *game, const struct thing *wizard, rkt_vec from) {
    const uint32_t now = game_now(game);
    game->scene.match.players[wizard->credit.player].dash =
        (struct recharge){now, now + DASH_RECHARGE_TICKS};
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_DASH,
                                               .id = wizard->id,
                                               .position = from,
                                               .direction = wizard->wizard.motion.dash_direction,
                                               .player = wizard->credit.player});
}

static void move_wizard(struct game *game, struct thing *wizard, const struct command *command) {
    rkt_world *world = game->scene.world;
    struct motion *motion = &wizard->wizard.motion;
    const struct obstacles obstacles = {game_terrain(game), &game->solids};
    const rkt_vec from = rkt_position(world, wizard->id);
    const rkt_vec to = movement_step(motion, from, command, &obstacles);
    rkt_move(world, wizard->id, to);
    rkt_set_velocity(world, wizard->id, rkt_scale(rkt_sub(to, from), TICKS_PER_SECOND));
    if (motion->recharge_ticks == DASH_RECHARGE_TICKS) {
        announce_dash(game, wizard, from);
    }

    const uint32_t now = game_now(game);
    wizard->look.statuses = (movement_is_dashing(motion) ? STATUS_DASHING : 0U) |
                            (now < wizard->wizard.shielded_until ? STATUS_SHIELDED : 0U) |
                            (hazards_is_burning(wizard, now) ? STATUS_BURNING : 0U);
}

void wizards_move(struct game *game) {
    static const struct command STAND_STILL = {0};
    const struct match_record *match = &game->scene.match;
    for (int i = 0; i < match->player_count; i++) {
        if (rkt_alive(game->scene.world, match->players[i].wizard)) {
            move_wizard(game, thing_of(game->scene.world, match->players[i].wizard),
                        match->phase == MATCH_PLAYING ? &game->players[i].command : &STAND_STILL);
        }
    }
}
