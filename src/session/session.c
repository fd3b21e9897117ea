#include "session.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "arena_files.h"
#include "catalogue.h"
#include "content.h"
#include "mod_folder.h"
#include "mod_rooms.h"
#include "output_files.h"
#include "protocol.h"
#include "trace.h"

enum {
    USUAL_BOTS = 5,
    USUAL_PARTY = 2, /* of bots, in a mode whose rooms are small */
    SECONDS_PER_DAY = 24 * 60 * 60,
    /* Loading an arena takes many ticks' worth of time, and every guest has to be sent it. So after
     * a few changes in quick succession, each has to wait its turn. */
    ARENA_CHANGE_TICKS = TICKS_PER_SECOND,
    QUICK_ARENA_CHANGES = 4
};

struct options options_default(void) {
    return (struct options){.subcommand = SUBCOMMAND_PLAY,
                            .mode = DEFAULT_MODE,
                            .people = 1,
                            .port = DEFAULT_PORT,
                            .names = {{"You"}},
                            .bots = BOTS_TO_SUIT,
                            .skills = {&SKILLS[USUAL_SKILL]},
                            .skill_count = 1,
                            .seed = 1};
}

/* A mod chooses these names, so they are only ever looked up, and never taken as paths. */
static bool find_listed_arena(const char *assets, const char *name, struct listed_arena *found,
                              struct problem *problem) {
    const listed_arenas all = arena_files_list(assets);
    struct suggestion suggestion = suggest_for(name);
    bool is_listed = false;
    for (size_t i = 0; !is_listed && i < all.count; i++) {
        *found = all.items[i];
        is_listed = text_is(name, found->name.text);
        suggest_offer(&suggestion, all.items[i].name.text);
    }
    if (!is_listed) {
        problem_set(problem, "there is no %s/arenas/%s.tmx, and no such arena in \"list arenas\"",
                    assets, name);
        suggest_append(&suggestion, problem);
    }
    free(all.items);
    return is_listed;
}

/* A room can't hide one of the game's arenas, and a player's map can't stand in for a room. */
static bool find_wanted_arena(const struct session *session, const char *name,
                              struct listed_arena *found, struct problem *problem) {
    const bool is_listed = find_listed_arena(session->assets, name, found, problem);
    return (is_listed && !found->is_players) || mod_rooms_find(&session->mods, name, found) ||
           is_listed;
}

/* Whoever types a name means their own map, if they have one of that name. */
static bool find_typed_arena(const struct session *session, const char *typed,
                             struct listed_arena *found, struct problem *problem) {
    const bool is_found = arena_files_find(session->assets, typed, found, problem);
    return (is_found && platform_exists(found->path)) ||
           mod_rooms_find(&session->mods, typed, found) || is_found;
}

static void warn_of_notes(const struct arena *arena) {
    for (size_t i = 0; i < arena->notes.count; i++) {
        const struct arena_note *note = &arena->notes.items[i];
        if (note->is_warning) {
            struct problem warning;
            problem_set(&warning, "%s: %s", note->place, note->text);
            console_warn(warning.text);
        }
    }
}

/* Its name goes to guests and into replays, so that of a private file is left out. */
bool session_load_arena(const struct session *session, const struct listed_arena *file,
                        struct arena *arena, struct problem *problem) {
    if (file->is_room) {
        const bool loaded = mod_rooms_load(&session->mods, file->name.text, arena, problem);
        SDL_utf8strlcpy(arena->name, file->name.text, sizeof arena->name);
        return loaded;
    }
    if (!arena_load_file_for(file->path, game_object_classes(session->game), arena, problem)) {
        return false;
    }
    struct listed_arena listed;
    struct problem unlisted;
    if (find_listed_arena(session->assets, file->name.text, &listed, &unlisted) &&
        strcmp(listed.path, file->path) == 0) {
        SDL_utf8strlcpy(arena->name, file->name.text, sizeof arena->name);
    }
    return true;
}

const char *session_usual_arena(const rkt_mode_def *mode) {
    return mode->arena && *mode->arena ? mode->arena : DEFAULT_ARENA;
}

static bool load_first_arena(struct session *session, const char *typed, struct problem *problem) {
    const rkt_mode_def *mode = game_mode(session->game);
    struct listed_arena *file = &session->arena_file;
    struct problem cause;
    if (typed && !find_typed_arena(session, typed, file, problem)) {
        return false;
    }
    if (!typed && !find_wanted_arena(session, session_usual_arena(mode), file, &cause)) {
        return problem_set(problem, "mode %s: %s", mode->name, cause.text);
    }
    if (!session_load_arena(session, file, &session->arena, problem)) {
        return false;
    }
    warn_of_notes(&session->arena);
    return true;
}

/* Zero where somebody is there to ask. A server leaves people time to read the results. */
static float rematch_seconds(const struct options *options) {
    if (options->serves) {
        return 10;
    }
    return options->spectate || options->has_ticks ? 4 : 0;
}

static bool make_game(struct session *session, const struct options *options,
                      struct problem *problem) {
    const struct game_rules rules = {.seed = options->seed,
                                     .score_limit = options->score_limit,
                                     .time_limit = (float)options->minutes * 60,
                                     .friendly_fire = options->friendly_fire,
                                     .first_round = options->first_round,
                                     .has_no_owner = options->subcommand == SUBCOMMAND_SERVE ||
                                                     options->spectate,
                                     .day = (int)(time(NULL) / SECONDS_PER_DAY),
                                     .rematch_after = rematch_seconds(options)};
    session->game = game_create(&session->arena, &rules);
    if (!session->game) {
        return problem_set(problem, "out of memory");
    }
    session->scene = game_scene(session->game);
    if (!options->is_quiet) {
        console_start(&session->console, session->scene);
    }
    for (const struct builtin *each = BUILTINS; each->name; each++) {
        if (!game_add_builtin(session->game, each->name, each->init, problem)) {
            return false;
        }
    }
    game_set_loadout(session->game, DEFAULT_SIDEARM, DEFAULT_STARTER);
    return true;
}

/* Those that were asked for come first, so in a clash of names it is an enabled mod that yields. */
static bool load_mods(struct session *session, const struct options *options,
                      struct problem *problem) {
    session->mods = (struct mod_set){.game = session->game, .assets = session->assets};
    if (options->keeps_mod_data) {
        mod_saves_open(&session->mod_saves, session->game);
    }
    for (int i = 0; i < options->mods.count; i++) {
        struct mod_folder folder;
        if (!mod_paths_find(session->assets, options->mods.values[i], &folder, problem) ||
            !mod_set_add(&session->mods, &folder, problem)) {
            return false;
        }
    }
    const int asked_for = session->mods.count;
    if (options->loads_enabled_mods) {
        mod_set_add_enabled(&session->mods);
    }
    return mod_set_load_waiting(&session->mods, asked_for, problem);
}

bool session_open_catalogue(struct session *session, const struct options *options,
                            struct problem *problem) {
    *session = (struct session){0};
    return files_find_assets(session->assets, problem) && make_game(session, options, problem) &&
           load_mods(session, options, problem);
}

bool session_choose_mode(struct session *session, const char *name, struct problem *problem) {
    struct problem cause;
    return game_choose_mode(session->game, name, &cause) ||
           problem_set(problem, "--mode: %s", cause.text);
}

static bool arm_everyone(struct game *game, const struct options *options,
                         struct problem *problem) {
    bool known = (!options->weapon || game_choose_weapon(game, options->weapon, problem)) &&
                 (!options->wizard || game_choose_wizard(game, options->wizard, problem));
    for (int i = 0; known && i < options->runes.count; i++) {
        known = game_give_rune(game, options->runes.values[i], problem);
    }
    return known;
}

int session_add_person(struct session *session, const struct options *options, int seat,
                       const char *name) {
    const int player = game_add_player(session->game, name, false);
    game_set_team(session->game, player, options->opposed ? seat % TEAM_COUNT : 0);
    return player;
}

bool session_suits_one(const rkt_mode_def *mode) {
    return mode->sides == RKT_COOPERATIVE || mode->is_practice;
}

static bool add_players(struct session *session, const struct options *options,
                        struct problem *problem) {
    session->bots = bots_create(session->game, options->seed);
    if (!session->bots) {
        return problem_set(problem, "out of memory");
    }
    const int people = options->spectate ? 0 : options->people;
    for (int seat = 0; seat < people; seat++) {
        session_add_person(session, options, seat, options->names[seat].text);
    }
    const rkt_mode_def *mode = game_mode(session->game);
    const int usual = catalogue_is_run(session->game, mode) ? USUAL_PARTY : USUAL_BOTS;
    const int to_suit = people > 0 && session_suits_one(mode) ? 0 : usual;
    const int bots = options->bots == BOTS_TO_SUIT ? to_suit : options->bots;
    for (int i = 0; i < bots; i++) {
        bots_add(session->bots, options->skills[i % options->skill_count]);
    }
    return true;
}

/* The order matters: a mod may bring the mode, and the mode may say which arena. */
enum exit_status session_open(struct session *session, const struct options *options,
                              struct problem *problem) {
    if (!session_open_catalogue(session, options, problem)) {
        return EXIT_BAD_FILE;
    }
    if (!session_choose_mode(session, options->mode, problem)) {
        return EXIT_BAD_COMMAND;
    }
    if (!load_first_arena(session, options->arena, problem)) {
        return EXIT_BAD_FILE;
    }
    if (!arm_everyone(session->game, options, problem) ||
        !output_files_spare_arena(options, session->arena_file.path, &session->arena, problem) ||
        !output_files_spare_mods(options, &session->mods, problem)) {
        return EXIT_BAD_COMMAND;
    }
    if (!add_players(session, options, problem)) {
        return EXIT_BAD_FILE;
    }
    trace_listen(&session->trace, session->scene, options->trace);
    session->trace.arena = session->arena_file.name.text;
    return EXIT_DONE;
}

bool session_open_mirrored(struct session *session, struct scene *scene,
                           const struct options *options, struct problem *problem) {
    *session = (struct session){.scene = scene};
    console_start(&session->console, scene);
    trace_listen(&session->trace, scene, options->trace);
    return files_find_assets(session->assets, problem);
}

bool session_start_writing(struct session *session, const struct options *options,
                           struct reader bundle, const struct snapshot *snapshot,
                           struct problem *problem) {
    const bool can_record = reader_left(&bundle) > 0;
    return output_files_try(options, recorder_opening_size(bundle), problem) &&
           (!can_record ||
            recordings_open(&session->outputs.recordings, options->record, options->keeps_replays,
                            bundle, session->scene, snapshot, problem)) &&
           trace_open(&session->trace, problem);
}

/* Everything points at the session's arena, so the new one takes the old one's place in memory. No
 * output can be one of its files, since output_files_check has looked at every listed arena, and
 * at the game's and the mods' folders. */
static bool change_arena(struct session *session, const char *name, struct problem *problem) {
    struct listed_arena file;
    struct arena fresh;
    if (!find_wanted_arena(session, name, &file, problem) ||
        !session_load_arena(session, &file, &fresh, problem)) {
        return false;
    }
    warn_of_notes(&fresh);
    struct arena old = session->arena;
    session->arena = fresh;
    session->arena_file = file;
    session->is_lost =
        !game_reload_arena(session->game, false) || !bots_reload_arena(session->bots);
    arena_free(&old);
    return true;
}

static void grant_wanted_arena(struct session *session) {
    const uint32_t now = rkt_tick(session->scene->world);
    if (session->arena_changes_until > now + (QUICK_ARENA_CHANGES - 1) * ARENA_CHANGE_TICKS) {
        return;
    }
    const char *name = game_take_wanted_arena(session->game);
    if (!name) {
        return;
    }
    session->arena_changes_until =
        (now > session->arena_changes_until ? now : session->arena_changes_until) +
        ARENA_CHANGE_TICKS;
    struct problem cause;
    if (!change_arena(session, name, &cause)) {
        session->arenas_refused++;
        struct problem warning;
        problem_set(&warning, "warning: the match stays in %s: %s", session->arena_file.name.text,
                    cause.text);
        scene_notify(session->scene, true, warning.text);
    }
}

bool session_start(struct session *session, const struct options *options,
                   struct problem *problem) {
    struct outputs *outputs = &session->outputs;
    outputs_listen(outputs, session->scene, options);
    if (!game_start(session->game)) {
        return problem_set(problem, "out of memory");
    }
    grant_wanted_arena(session);
    if (session->is_lost) {
        return problem_set(problem, "out of memory");
    }
    return outputs_open(outputs, session->game, session->bots, options, problem) &&
           session_start_writing(session, options, writer_bytes(&outputs->bundle),
                                 &outputs->encoder.sent, problem);
}

void session_close(struct session *session) {
    struct problem unheard; /* session_report has said, unless something worse went wrong first */
    mod_saves_write(&session->mod_saves);
    trace_close(&session->trace, &unheard);
    outputs_close(&session->outputs);
    mod_set_close(&session->mods);
    bots_destroy(session->bots);
    game_destroy(session->game);
    arena_free(&session->arena);
}

void session_step(struct session *session) {
    if (session->is_lost) {
        return;
    }
    bots_think(session->bots);
    outputs_before_tick(&session->outputs);
    game_step(session->game);
    outputs_after_tick(&session->outputs);
    grant_wanted_arena(session);
    trace_check_match(&session->trace);
    mod_set_tidy(&session->mods);
    mod_saves_after_tick(&session->mod_saves);
}

enum exit_status session_report(struct session *session, struct problem *problem) {
    /* Either may be going to standard output, where the summary must come last. */
    const bool traced = trace_close(&session->trace, problem);
    const bool recorded = recordings_close(&session->outputs.recordings, problem);
    if (session->is_lost) {
        problem_set(problem, "out of memory");
        return EXIT_BAD_FILE;
    }
    summary_print(stdout, session->scene, session->game);
    return traced && recorded ? EXIT_DONE : EXIT_BAD_FILE;
}
