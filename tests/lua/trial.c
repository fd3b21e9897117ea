#include "trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOM_TILES = 20,
    SHIELD_TICKS = 300
};

static void note_notice(const struct cue *cue, void *user) {
    struct trial *trial = user;
    if (cue->type == CUE_NOTICE && cue->is_error) {
        problem_append(&trial->mistakes, "%s\n", cue->text);
    } else if (cue->type == CUE_NOTICE) {
        problem_append(&trial->printed, "%s;", cue->text + strlen("trial: "));
    }
}

static struct trial *open_room(void) {
    struct trial *trial = calloc(1, sizeof *trial);
    trial->arena.terrain =
        (struct terrain){ROOM_TILES, ROOM_TILES, {16, 16}, calloc(ROOM_TILES, ROOM_TILES)};
    for (int i = 1; i <= 2; i++) {
        const struct placement spawn = {.type = PLACE_SPAWN, .position = {100 * (float)i, 100}};
        assert_true(ARRAY_PUSH(&trial->arena.placements, spawn));
    }
    trial->game = game_create(&trial->arena, &(struct game_rules){.seed = 1});
    struct scene *scene = game_scene(trial->game);
    trial->world = scene->world;
    scene_on_cue(scene, note_notice, trial);
    rkt_add_weapon(game_mod(trial->game), &(rkt_weapon_def){.name = "rocket"});
    game_add_player(trial->game, "left", false);
    game_add_player(trial->game, "right", false);
    game_start(trial->game);
    trial_play(trial, (int)scene->match.phase_ends + SHIELD_TICKS);
    trial->left = scene->match.players[0].wizard;
    trial->right = scene->match.players[1].wizard;
    rkt_teleport(trial->world, trial->left, rkt_xy(100, 100));
    rkt_teleport(trial->world, trial->right, rkt_xy(200, 100));
    return trial;
}

static void locate(void *data, char *place, size_t size) {
    lua_mod_locate(((struct trial *)data)->script, place, size);
}

static void run_script(rkt_mod *mod) {
    lua_mod_run(((struct trial *)game_running_host(rkt_mod_world(mod)))->script, mod);
}

static struct trial *load(struct trial *trial, const char *source, size_t size) {
    const struct bytes copy = {memcpy(malloc(size + 1), source, size), size};
    trial->script = lua_mod_create("mod.lua", copy);
    free(copy.data);
    const struct mod_host host = {.data = trial, .locate = locate};
    trial->mod = game_open_mod(trial->game, "trial", &host, NULL);
    struct problem fault;
    if (game_run_mod(trial->mod, run_script, &fault)) {
        game_commit_mod(trial->mod);
    } else {
        problem_append(&trial->mistakes, "%s", fault.text);
        game_close_mod(trial->mod);
        trial->mod = NULL;
    }
    return trial;
}

struct trial *trial_open_bytes(const char *source, size_t size) {
    return load(open_room(), source, size);
}

struct trial *trial_open(const char *source) {
    struct trial *trial = open_room();
    char whole[8192];
    snprintf(whole, sizeof whole, "local left, right = %" PRIu64 ", %" PRIu64 "; %s", trial->left,
             trial->right, source);
    return load(trial, whole, strlen(whole));
}

void trial_close(struct trial *trial) {
    assert_string_equal(trial->mistakes.text, "");
    if (trial->mod) {
        game_close_mod(trial->mod);
    }
    lua_mod_destroy(trial->script);
    game_step(trial->game); /* which must not call the script */
    game_destroy(trial->game);
    arena_free(&trial->arena);
    free(trial);
}

void trial_play(struct trial *trial, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_step(trial->game);
        if (trial->script) {
            lua_mod_tidy(trial->script);
        }
    }
}

void trial_expect_mistake(struct trial *trial, const char *part) {
    if (!strstr(trial->mistakes.text, part)) {
        fail_msg("expected <%s> in <%s>", part, trial->mistakes.text);
    }
    trial->mistakes.text[0] = '\0';
}

void assert_prints(const char *source, const char *printed) {
    struct trial *trial = trial_open(source);
    trial_play(trial, 60);
    assert_string_equal(trial->mistakes.text, "");
    assert_string_equal(trial->printed.text, printed);
    trial_close(trial);
}

void assert_mistake(const char *source, const char *part) {
    struct trial *trial = trial_open(source);
    trial_play(trial, 60);
    trial_expect_mistake(trial, part);
    trial_close(trial);
}
