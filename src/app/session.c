#include "session.h"

#include <string.h>

#include "builtin_weapons.h"
#include "hosting.h"
#include "summary.h"
#include "text.h"
#include "tmx.h"

static bool load_arena(struct session *session, const char *choice, struct problem *problem) {
    if (strpbrk(choice, "./\\")) {
        return tmx_load(choice, files_read, &session->arena, problem);
    }
    char path[2 * PATH_BYTES];
    const int folder = snprintf(path, sizeof path, "%s/arenas/", session->assets);
    snprintf(path + folder, sizeof path - (size_t)folder, "%s.tmx", choice);
    text_lower(path + folder);
    return tmx_load(path, files_read, &session->arena, problem);
}

static bool make_game(struct session *session, const struct options *options) {
    const struct game_rules rules = {.seed = options->seed,
                                     .rematch_unasked = options->spectate || options->has_ticks};
    session->game = game_create(&session->arena, &rules);
    session->bots = session->game ? bots_create(session->game, options->seed) : NULL;
    if (!session->bots) {
        return false;
    }
    session->scene = game_scene(session->game);
    struct problem problem;
    for (const struct builtin *each = BUILTINS; each->name; each++) {
        if (!game_add_builtin(session->game, each->name, each->init, &problem)) {
            return false;
        }
    }
    game_set_loadout(session->game, "wand", "rocket");
    session->human = options->spectate ? NO_PLAYER : game_add_player(session->game, "You", false);
    for (int i = 0; i < options->bots; i++) {
        bots_add(session->bots, options->skills[i % options->skill_count]);
    }
    return true;
}

enum exit_status session_open(struct session *session, const struct options *options,
                              struct problem *problem) {
    *session = (struct session){0};
    if (!files_find_assets(session->assets, problem) ||
        !load_arena(session, options->arena, problem)) {
        return EXIT_BAD_FILE;
    }
    if (!make_game(session, options)) {
        problem_set(problem, "out of memory");
        return EXIT_BAD_FILE;
    }
    if (options->weapon && !game_choose_weapon(session->game, options->weapon, problem)) {
        return EXIT_BAD_COMMAND;
    }
    if (options->trace && !trace_open(&session->trace, session->scene, options->trace, problem)) {
        return EXIT_BAD_FILE;
    }
    return EXIT_DONE;
}

void session_close(struct session *session) {
    struct problem unheard; /* session_report has said, unless something worse went wrong first */
    trace_close(&session->trace, &unheard);
    bots_destroy(session->bots);
    game_destroy(session->game);
    arena_free(&session->arena);
}

void session_step(struct session *session) {
    bots_think(session->bots);
    game_step(session->game);
}

enum exit_status session_report(struct session *session, struct problem *problem) {
    const uint64_t refusals = rkt_world_stats(session->scene->world).refusals;
    if (refusals > 0) {
        fprintf(stderr, "rocketmancer: warning: %llu things were refused, the last because: %s\n",
                (unsigned long long)refusals, rkt_error(session->scene->world));
    }
    summary_print(stdout, session->game, session->bots);
    return trace_close(&session->trace, problem) ? EXIT_DONE : EXIT_BAD_FILE;
}
