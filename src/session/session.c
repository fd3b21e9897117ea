#include "session.h"

#include <stdlib.h>
#include <time.h>

#include "arena_files.h"
#include "catalogue.h"
#include "content.h"
#include "mod_paths.h"
#include "output_files.h"
#include "protocol.h"
#include "session_arenas.h"
#include "trace.h"

enum {
    USUAL_BOTS = 5,
    USUAL_PARTY = 2, /* of bots, in a mode whose rooms are small */
    SECONDS_PER_DAY = 24 * 60 * 60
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
                                     .has_one_arena = options->arena && !options->may_move_on,
                                     .opens_in_lobby = evening_opens_in_lobby(options),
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
    struct listed_arena *file = &session->arena_file;
    if (!session_find_arena(session, options->arena, game_mode(session->game), file, problem) ||
        !session_enter_arena(session, file, problem)) {
        return EXIT_BAD_FILE;
    }
    if (!arm_everyone(session->game, options, problem) ||
        !output_files_spare_arena(options, session->arena_file.path, &session->arena, problem) ||
        !output_files_spare_mods(options, &session->mods, problem)) {
        return EXIT_BAD_COMMAND;
    }
    const enum exit_status planned = evening_plan(session, options, problem);
    if (planned != EXIT_DONE) {
        return planned;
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

bool session_start(struct session *session, const struct options *options,
                   struct problem *problem) {
    struct outputs *outputs = &session->outputs;
    outputs_listen(outputs, session->scene, options);
    if (!game_start(session->game)) {
        return problem_set(problem, "out of memory");
    }
    evening_begin(session);
    session_grant_wanted_arena(session);
    if (session->is_lost) {
        return problem_set(problem, "out of memory");
    }
    return outputs_open(outputs, session->game, session->bots, session->assets, options, problem) &&
           session_start_writing(session, options, writer_bytes(&outputs->bundle),
                                 &outputs->encoder.sent, problem);
}

void session_close(struct session *session) {
    struct problem unheard; /* session_report has said, unless something worse went wrong first */
    mod_saves_write(&session->mod_saves);
    trace_close(&session->trace, &unheard);
    outputs_close(&session->outputs);
    evening_close(&session->evening);
    mod_set_close(&session->mods);
    bots_destroy(session->bots);
    game_destroy(session->game);
    arena_free(&session->arena);
}

void session_step(struct session *session) {
    if (session->is_lost || outputs_are_waiting(&session->outputs)) {
        return;
    }
    bots_think(session->bots);
    outputs_before_tick(&session->outputs);
    game_step(session->game);
    outputs_after_tick(&session->outputs);
    session_grant_wanted_arena(session);
    trace_check_match(&session->trace);
    evening_step(session);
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
