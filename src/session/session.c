#include "session.h"

#include "arena_files.h"
#include "content.h"
#include "mod_folder.h"
#include "output_files.h"
#include "protocol.h"
#include "trace.h"

enum {
    USUAL_BOTS = 5
};

struct options options_default(void) {
    return (struct options){.subcommand = SUBCOMMAND_PLAY,
                            .arena = "crypt",
                            .people = 1,
                            .port = DEFAULT_PORT,
                            .names = {{"You"}},
                            .bots = USUAL_BOTS,
                            .skills = {&SKILLS[USUAL_SKILL]},
                            .skill_count = 1,
                            .seed = 1};
}

static bool load_arena(struct session *session, const char *choice, struct problem *problem) {
    const bool loaded = arena_files_find(session->assets, choice, &session->arena_file, problem) &&
                        arena_load_file(session->arena_file.path, &session->arena, problem);
    for (size_t i = 0; loaded && i < session->arena.notes.count; i++) {
        const struct arena_note *note = &session->arena.notes.items[i];
        if (note->is_warning) {
            struct problem warning;
            problem_set(&warning, "%s: %s", note->place, note->text);
            console_warn(warning.text);
        }
    }
    return loaded;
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
    const struct game_rules rules = {.mode = options->mode,
                                     .seed = options->seed,
                                     .score_limit = options->score_limit,
                                     .time_limit = (float)options->minutes * 60,
                                     .friendly_fire = options->friendly_fire,
                                     .first_wave_size = options->first_wave_size,
                                     .rematch_after = rematch_seconds(options)};
    session->game = game_create(&session->arena, &rules);
    session->bots = session->game ? bots_create(session->game, options->seed) : NULL;
    if (!session->bots) {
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
    game_set_loadout(session->game, "wand", "rocket");
    return true;
}

/* Those that were asked for come first, so in a clash of names it is an enabled mod that yields. */
static bool load_mods(struct session *session, const struct options *options,
                      struct problem *problem) {
    session->mods = (struct mod_set){.game = session->game, .assets = session->assets};
    for (int i = 0; i < options->mods.count; i++) {
        struct mod_folder folder;
        if (!mod_paths_find(session->assets, options->mods.values[i], &folder, problem) ||
            !mod_set_load(&session->mods, &folder, problem)) {
            return false;
        }
    }
    if (options->loads_enabled_mods) {
        mod_set_load_enabled(&session->mods);
    }
    return true;
}

static bool arm_everyone(struct game *game, const struct options *options,
                         struct problem *problem) {
    bool known = !options->weapon || game_choose_weapon(game, options->weapon, problem);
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

static void add_players(struct session *session, const struct options *options) {
    for (int seat = 0; seat < options->people && !options->spectate; seat++) {
        session_add_person(session, options, seat, options->names[seat].text);
    }
    for (int i = 0; i < options->bots; i++) {
        bots_add(session->bots, options->skills[i % options->skill_count]);
    }
}

enum exit_status session_open(struct session *session, const struct options *options,
                              struct problem *problem) {
    *session = (struct session){0};
    if (!files_find_assets(session->assets, problem) ||
        !load_arena(session, options->arena, problem) || !make_game(session, options, problem) ||
        !load_mods(session, options, problem)) {
        return EXIT_BAD_FILE;
    }
    if (!arm_everyone(session->game, options, problem)) {
        return EXIT_BAD_COMMAND;
    }
    if (!output_files_spare_arena(options, session->arena_file.path, &session->arena, problem) ||
        !output_files_spare_mods(options, &session->mods, problem)) {
        return EXIT_BAD_COMMAND;
    }
    add_players(session, options);
    trace_listen(&session->trace, session->scene, options->trace);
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
    game_start(session->game);
    return outputs_open(outputs, session->game, session->bots, options, problem) &&
           session_start_writing(session, options, writer_bytes(&outputs->bundle),
                                 &outputs->encoder.sent, problem);
}

void session_close(struct session *session) {
    struct problem unheard; /* session_report has said, unless something worse went wrong first */
    trace_close(&session->trace, &unheard);
    outputs_close(&session->outputs);
    mod_set_close(&session->mods);
    bots_destroy(session->bots);
    game_destroy(session->game);
    arena_free(&session->arena);
}

void session_step(struct session *session) {
    bots_think(session->bots);
    outputs_before_tick(&session->outputs);
    game_step(session->game);
    outputs_after_tick(&session->outputs);
    mod_set_tidy(&session->mods);
}

enum exit_status session_report(struct session *session, struct problem *problem) {
    /* Either may be going to standard output, where the summary must come last. */
    const bool traced = trace_close(&session->trace, problem);
    const bool recorded = recordings_close(&session->outputs.recordings, problem);
    summary_print(stdout, session->scene, session->game);
    return traced && recorded ? EXIT_DONE : EXIT_BAD_FILE;
}
