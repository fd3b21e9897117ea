/* Puts the engine together. Each part registers its own callbacks when it is installed; all that is
 * spelled out here is the order in which things move. */
#include <stdlib.h>

#include "game_state.h"
#include "hooks.h"
#include "lobby.h"
#include "match.h"
#include "monsters.h"
#include "random.h"
#include "shots.h"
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
    lists_sound_alarm(game);
    actors_expire(game);
    hooks_tick(game);

    monsters_move(game);
    wizards_move(game);
    shots_move(game);
    melee_follow(game);
    collisions_narrow(game);
}

static void install(struct game *game) {
    rkt_world *world = game->scene.world;
    game->causes.impact = rkt_intern(world, "impact");
    game->causes.expired = rkt_intern(world, "expired");
    game->causes.blast = rkt_intern(world, "blast");
    rkt_watch_ticks(world, tick, game);
    LABEL_CALLBACK(&game->scene, tick);
    faults_install(game);
    collisions_install(game);
    actors_install(game);
    wizards_install(game);
    shots_install(game);
    blasts_install(game);
    monsters_install(game);
    match_install(game);
}

struct game *game_create(const struct arena *arena, const struct game_rules *rules) {
    struct game *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->rules = *rules;
    game->own_mod = game_open_mod(game, "game", NULL, NULL);
    game->scene.arena = arena;
    game->navigation.ways = &game->ways;
    game->scene.world = rkt_world_create(&(rkt_world_def){.seed = rules->seed, .data = game});
    if (!game->scene.world || !game->own_mod || !timers_create(&game->timers)) {
        game_destroy(game);
        return NULL;
    }
    game->own_mod->in_play = game->own_mod->is_builtin = true;
    install(game);
    if (!game->kinds.wizard || !game->kinds.blast || !game->kinds.melee) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

void game_destroy(struct game *game) {
    if (!game) {
        return;
    }
    mods_free(game);
    mod_data_free(game);
    scene_free(&game->scene);
    actors_free(&game->actors);
    lists_free(&game->lists);
    collisions_free(game);
    free(game->neighbours);
    kinds_free(&game->catalogue);
    monsters_forget_paths(game);
    walkways_free(&game->ways);
    navigation_free(&game->navigation);
    for (size_t i = 0; i < game->kept.count; i++) {
        free(game->kept.items[i].data);
    }
    free(game->kept.items);
    free(game->objects.items);
    free((void *)game->classes.items);
    free(game->timers.all.items);
    free(game->solids);
    free(game);
}

rkt_mod *game_mod(struct game *game) {
    return game->own_mod;
}

struct scene *game_scene(struct game *game) {
    return &game->scene;
}

static bool survey_arena(struct game *game) {
    monsters_forget_paths(game);
    walkways_free(&game->ways);
    world_set_cell_size(game->scene.world, game_terrain(game)->tile_size);
    return walkways_create(&game->ways, game->scene.arena, game) && objects_survey(game);
}

bool game_start(struct game *game) {
    /* An arena that is crammed with props must still leave room for wizards and their shots. */
    const int crammed = min_int(2 * (int)game->scene.arena->objects.count, RKT_MAX_ENTITIES);
    if (!game->rules.max_entities) {
        game->rules.max_entities = (uint32_t)max_int(DEFAULT_MAX_ENTITIES, crammed);
    }
    game->rules.friendly_fire = game->rules.friendly_fire && game->mode.sides == RKT_TEAMS;
    world_limit_entities(game->scene.world, game->rules.max_entities);
    game->neighbours = calloc(game->rules.max_entities, sizeof *game->neighbours);
    game->solids = calloc(game->rules.max_entities, sizeof *game->solids);
    if (!game->neighbours || !game->solids ||
        !actors_create(&game->actors, game->rules.max_entities) ||
        !lists_create(&game->lists, game->rules.max_entities) || !survey_arena(game)) {
        return false;
    }
    if (game->rules.opens_in_lobby) {
        game_open_lobby(game);
    } else {
        match_begin(game);
    }
    return true;
}

static void find_new_footing(struct game *game, int player, bool may_stay) {
    rkt_world *world = game->scene.world;
    struct actor *wizard = actor_of(world, game->scene.match.players[player].wizard);
    const rkt_vec was = rkt_position(world, wizard->id);
    rkt_vec footing = rkt_find_space(world, was);
    if (!may_stay || rkt_ground_at(world, was) != RKT_FLOOR || is_left_out(footing)) {
        footing = wizard_safe_spawn_point(game, player);
    }
    rkt_teleport(world, wizard->id, footing);
    wizard->walker = (struct walker){.last_footing = footing, .teleported_at = game_now(game)};
}

bool game_reload_arena(struct game *game, bool is_edit) {
    if (!survey_arena(game)) {
        return false;
    }
    game->scene.match.arena_number += !is_edit;
    if (!game_has_started(game)) {
        return true;
    }
    game->scene.match.has_safe_area = false;
    for (int i = 0; i < game->scene.match.player_count; i++) {
        if (rkt_alive(game->scene.world, game->scene.match.players[i].wizard)) {
            find_new_footing(game, i, is_edit);
        }
    }
    match_lay_out(game, true);
    return true;
}

static float finite_or_zero(float value) {
    return fabsf(value) <= (float)RKT_MAX_DISTANCE ? value : 0;
}

void game_command(struct game *game, int player, struct command command) {
    command.move = rkt_xy(finite_or_zero(command.move.x), finite_or_zero(command.move.y));
    command.aim = finite_or_zero(command.aim);
    game->players[player].command = command;
}

void game_step(struct game *game) {
    if (game->scene.match.phase == MATCH_LOBBY && !game->rematch_wanted) {
        lobby_pass_tick(game);
    } else {
        rkt_step(game->scene.world);
    }
    actors_recycle(game);
    lists_put_to_sleep(game);
    match_forget_removed(game);
    spellbook_publish_if_due(game);
    walkways_prune_shortcuts(&game->ways, game->scene.world);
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
