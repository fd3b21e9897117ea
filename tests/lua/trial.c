#include "trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena_files.h"
#include "content.h"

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

static struct trial *new_trial(void) {
    struct trial *trial = calloc(1, sizeof *trial);
    trial->game = game_create(&trial->arena, &(struct game_rules){.seed = 1});
    trial->world = game_scene(trial->game)->world;
    trial->match = &game_scene(trial->game)->match;
    scene_on_cue(game_scene(trial->game), note_notice, trial);
    return trial;
}

static void build_room(struct arena *arena) {
    static const rkt_vec CORNERS[] = {{40, 200}, {80, 200}, {60, 240}};
    static const struct arena_property PROPERTIES[] = {{"Wares", "hats"}, {"wares", "boots"}};
    const struct arena_object objects[] = {
        {.type = SPAWN_CLASS, .position = {100, 100}},
        {.type = SPAWN_CLASS, .position = {200, 100}},
        {.type = "Market Stall",
         .name = "north",
         .place = "room.tmx:7",
         .position = CORNERS[0],
         .bounds = {{40, 200}, {80, 240}},
         .outline = CORNERS,
         .corners = COUNT_OF(CORNERS),
         .properties = PROPERTIES,
         .property_count = COUNT_OF(PROPERTIES)},
    };
    arena->terrain = (struct terrain){.width = ROOM_TILES,
                                      .height = ROOM_TILES,
                                      .tile_size = {16, 16},
                                      .tiles = calloc(ROOM_TILES, ROOM_TILES)};
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        assert_true(arena_add_object(arena, objects[i]));
    }
}

static void choose_mode(struct trial *trial, const char *mode) {
    struct problem problem;
    assert_string_equal(trial->mistakes.text, "");
    assert_true(game_choose_mode(trial->game, mode, &problem));
}

static void start_in_room(struct trial *trial, const char *mode) {
    build_room(&trial->arena);
    choose_mode(trial, mode);
    game_add_player(trial->game, "left", false);
    game_add_player(trial->game, "right", false);
    assert_true(game_start(trial->game));
}

static struct trial *open_room(void) {
    struct trial *trial = new_trial();
    const struct scene *scene = game_scene(trial->game);
    rkt_add_weapon(game_mod(trial->game), &(rkt_weapon_def){.name = "rocket"});
    rkt_add_mode(game_mod(trial->game), &(rkt_mode_def){.name = "plain"});
    start_in_room(trial, "plain");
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

static void trace(void *data, struct problem *fault) {
    lua_mod_trace(((struct trial *)data)->script, fault);
}

static void run_script(rkt_mod *mod) {
    lua_mod_run(((struct trial *)game_running_host(rkt_mod_world(mod)))->script, mod);
}

static bool find_art(void *data, const char *name, struct art_entry *entry,
                     struct problem *problem) {
    const char *folder = ((struct trial *)data)->folder;
    struct problem file;
    static const char *const FOLDERS[] = {"sprites", "sounds", "music"};
    static const char *const ENDINGS[] = {"png", "wav", "ogg"};
    problem_set(&file, "%s/%s.%s", FOLDERS[entry->type], name, ENDINGS[entry->type]);
    struct problem path;
    problem_set(&path, "%s/%s", folder ? folder : "", file.text);
    if (folder && access(path.text, R_OK) == 0) {
        entry->bytes.data = (unsigned char *)trial_read(path.text, &entry->bytes.size);
        return true;
    }
    problem_set(&path, ASSETS "/%s", file.text);
    return access(path.text, R_OK) == 0 || problem_set(problem, "there is no %s", file.text);
}

static struct trial *load(struct trial *trial, const char *source, size_t size) {
    const struct bytes copy = {memcpy(malloc(size + 1), source, size), size};
    trial->script = lua_mod_create("mod.lua", copy);
    free(copy.data);
    const struct mod_host host = {
        .data = trial, .find_art = find_art, .locate = locate, .trace = trace};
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
    char *whole = NULL;
    assert_true(asprintf(&whole, "local left, right = %" PRIu64 ", %" PRIu64 "; %s", trial->left,
                         trial->right, source) > 0);
    load(trial, whole, strlen(whole));
    free(whole);
    return trial;
}

struct trial *trial_open_mode(const char *source) {
    struct trial *trial = new_trial();
    rkt_add_weapon(game_mod(trial->game), &(rkt_weapon_def){.name = "rocket"});
    load(trial, source, strlen(source));
    start_in_room(trial, "test");
    return trial;
}

struct trial *trial_open_match(const char *source, struct trial_match match) {
    struct trial *trial = new_trial();
    struct problem problem;
    for (const struct builtin *each = BUILTINS; each->name; each++) {
        assert_true(game_add_builtin(trial->game, each->name, each->init, &problem));
    }
    trial->folder = match.folder;
    load(trial, source, strlen(source));
    choose_mode(trial, match.mode ? match.mode : "deathmatch");
    game_set_loadout(trial->game, "wand", "rocket");
    assert_true(!match.weapon || game_choose_weapon(trial->game, match.weapon, &problem));
    assert_true(arena_load_file(ASSETS "/arenas/crypt.tmx", &trial->arena, &problem));
    assert_true(!match.object || arena_add_object(&trial->arena, *match.object));
    trial->bots = bots_create(trial->game, 1);
    for (int i = 0; i < match.people; i++) {
        game_add_player(trial->game, "person", false);
    }
    for (int i = 0; i < match.bots; i++) {
        bots_add(trial->bots, &SKILLS[i % SKILL_COUNT]);
    }
    assert_true(game_start(trial->game));
    return trial;
}

char *trial_read(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    *size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(*size + 1, 1);
    assert_int_equal(fread(text, 1, *size, file), *size);
    fclose(file);
    return text;
}

void trial_close(struct trial *trial) {
    assert_string_equal(trial->mistakes.text, "");
    if (trial->mod) {
        game_close_mod(trial->mod);
    }
    lua_mod_destroy(trial->script);
    game_step(trial->game); /* which must not call the script */
    bots_destroy(trial->bots);
    game_destroy(trial->game);
    arena_free(&trial->arena);
    free(trial);
}

void trial_play(struct trial *trial, int ticks) {
    for (int i = 0; i < ticks; i++) {
        if (trial->bots) {
            bots_think(trial->bots);
        }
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
