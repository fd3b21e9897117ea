/* Puts the rules together. Each part registers its own callbacks when it is installed; all that is
 * spelled out here is the order in which actors move. */
#include <stdlib.h>

#include "blasts.h"
#include "collisions.h"
#include "game_state.h"
#include "graves.h"
#include "hazards.h"
#include "hooks.h"
#include "match.h"
#include "melee.h"
#include "pads.h"
#include "pickups.h"
#include "props.h"
#include "random.h"
#include "shots.h"
#include "throng.h"
#include "wizards.h"

enum {
    DEFAULT_MAX_ENTITIES = 16384
};

/* The first part of a tick. After it, the world finds the contacts and settles the deaths. */
static void tick(rkt_world *world, void *user) {
    (void)world;
    struct game *game = user;
    match_update(game);
    wizards_obey(game);
    timers_run(game);
    actors_expire(game);
    fixtures_restock(game);
    hooks_tick(game);

    props_list_solids(game);
    throng_move(game);
    wizards_move(game);
    flight_move(game);
    melee_follow(game);
}

static void install_rules(struct game *game) {
    rkt_world *world = game->scene.world;
    game->causes.impact = rkt_intern(world, "impact");
    game->causes.expired = rkt_intern(world, "expired");
    game->causes.blast = rkt_intern(world, "blast");
    game->causes.fire = rkt_intern(world, "fire");
    game->causes.fall = rkt_intern(world, "fall");
    game->causes.taken = rkt_intern(world, "taken");
    rkt_watch_ticks(world, tick, game);
    LABEL_CALLBACK(&game->scene, tick);

    faults_install(game);
    collisions_install(game);
    actors_install(game);
    wizards_install(game);
    shots_install(game);
    flight_install(game);
    blasts_install(game);
    melee_install(game);
    props_install(game);
    hazards_install(game);
    teleporters_install(game);
    jump_pads_install(game);
    pickups_install(game);
    horde_install(game);
    throng_install(game);
    graves_install(game);
    storm_install(game);
    match_install(game);
}

/* They are the game's own mod's, so that they come back when one that replaced them goes. */
static bool keep_own_deaths(struct game *game) {
    for (size_t i = 0; i < game->scene.death_styles.count; i++) {
        if (!ARRAY_PUSH(&game->own_mod->deaths, game->scene.death_styles.items[i])) {
            return false;
        }
    }
    return true;
}

static struct game_rules with_defaults(struct game_rules rules, const struct arena *arena) {
    const struct mode *mode = mode_rules(rules.mode);
    if (rules.score_limit <= 0 || mode->info.score_limit == 0) {
        rules.score_limit = mode->info.score_limit;
    }
    if (!(rules.time_limit >= SECONDS_PER_TICK) || mode->info.time_limit == 0) {
        rules.time_limit = mode->info.time_limit;
    }
    rules.friendly_fire = rules.friendly_fire && mode->has_teams;
    rules.first_wave = max_int(1, rules.first_wave);
    /* An arena that is crammed with props must still leave room for wizards and their shots. */
    const int crammed = min_int(2 * (int)arena->placements.count, RKT_MAX_ENTITIES);
    if (!rules.max_entities) {
        rules.max_entities = (uint32_t)max_int(DEFAULT_MAX_ENTITIES, crammed);
    }
    return rules;
}

struct game *game_create(const struct arena *arena, const struct game_rules *rules) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->mode = mode_rules(rules->mode);
    game->rules = with_defaults(*rules, arena);
    game->own_mod = game_open_mod(game, "game", NULL, NULL);
    game->scene.arena = arena;
    game->scene.match.mode = rules->mode;
    game->scene.world = rkt_world_create(&(rkt_world_def){
        .seed = rules->seed,
        .max_entities = game->rules.max_entities,
        .cell_size = arena->terrain.tile_size,
        .data = game,
    });
    if (!game->scene.world || !actors_create(&game->actors, game->rules.max_entities) ||
        !fixtures_create(game) || !game->own_mod || !timers_create(&game->timers) ||
        !states_create(&game->states) || !flow_field_create(&game->horde.field, arena)) {
        game_destroy(game);
        return NULL;
    }
    game->own_mod->in_play = game->own_mod->is_builtin = true;
    install_rules(game);
    if (!keep_own_deaths(game)) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

void game_destroy(struct game *game) {
    if (!game) {
        return;
    }
    scene_free(&game->scene);
    actors_free(&game->actors);
    free(game->fixtures.all.items);
    mods_free(game);
    free(game->timers.all.items);
    free(game->states.storage);
    free(game->solids.items);
    flow_field_free(&game->horde.field);
    free(game);
}

rkt_mod *game_mod(struct game *game) {
    return game->own_mod;
}

struct scene *game_scene(struct game *game) {
    return &game->scene;
}

void game_start(struct game *game) {
    hazards_place(game);
    match_begin(game);
}

static float finite_or_zero(float value) {
    return fabsf(value) <= (float)RKT_MAX_DISTANCE ? value : 0;
}

void game_command(struct game *game, int player, struct command command) {
    command.move = rkt_xy(finite_or_zero(command.move.x), finite_or_zero(command.move.y));
    command.aim = finite_or_zero(command.aim);
    game->commands[player] = command;
}

void game_step(struct game *game) {
    rkt_step(game->scene.world);
    actors_recycle(game);
    match_forget_removed(game);
}

void game_rematch(struct game *game) {
    game->rematch_wanted = true;
}

struct career game_career(const struct game *game, int player) {
    return game->scene.match.players[player].career;
}

int game_matches_finished(const struct game *game) {
    return game->matches_finished;
}

uint64_t game_hash(const struct game *game) {
    uint64_t hash = rkt_world_hash(game->scene.world);
    for (size_t i = 0; i < game->actors.live_count; i++) {
        hash = random_mix(hash + (uint64_t)game->actors.live[i]->look.health);
    }
    for (int i = 0; i < game->scene.match.player_count; i++) {
        hash = random_mix(hash + (uint64_t)game->scene.match.players[i].score);
    }
    return hash;
}
