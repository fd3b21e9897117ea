/* Reads the command line, runs the command, and turns its outcome into an exit status. */
#include <errno.h>
#include <string.h>
#include <time.h>

#include "commands.h"
#include "conventions.h"
#include "output_files.h"
#include "program.h"

/* A match that people play should differ each time, unless they have asked for a seed. */
static void seed_from_the_clock(struct options *options) {
    options->seed = options->has_seed ? options->seed : (uint64_t)time(NULL);
}

/* A mistyped mode should be told at once, even where no window can open. Only running the mods can
 * tell which modes there are, and one that fails is left for the match itself to report. */
static bool has_known_mode(const struct options *options, struct problem *problem) {
    if (strcmp(options->mode, DEFAULT_MODE) == 0) {
        return true;
    }
    struct options quietly = *options;
    quietly.is_quiet = true;
    struct session session;
    const bool known = !session_open_catalogue(&session, &quietly, problem) ||
                       session_choose_mode(&session, options->mode, problem);
    session_close(&session);
    return known;
}

static enum exit_status run(int argc, char **argv, struct problem *problem) {
    struct options options;
    if (!options_parse(argc, argv, &options, problem) || !output_files_check(&options, problem)) {
        return EXIT_BAD_COMMAND;
    }
    switch (options.subcommand) {
    case SUBCOMMAND_HELP:
        options_print_help(stdout);
        return EXIT_DONE;
    case SUBCOMMAND_VERSION:
        puts("Rocketmancer " ROCKETMANCER_VERSION);
        return EXIT_DONE;
    case SUBCOMMAND_LIST:
        return list_run(&options, problem);
    case SUBCOMMAND_MOD_NEW:
        return mod_new_run(&options, problem);
    case SUBCOMMAND_MOD_CHECK:
        return mod_check_run(&options, problem);
    case SUBCOMMAND_MOD_PACK:
        return mod_pack_run(&options, problem);
    case SUBCOMMAND_MOD_ENABLE:
        return mod_enable_run(&options, problem);
    case SUBCOMMAND_MOD_DISABLE:
        return mod_disable_run(&options, problem);
    case SUBCOMMAND_ARENA_CHECK:
        return arena_check_run(&options, problem);
    case SUBCOMMAND_ARENA_RENDER:
        return arena_render_run(&options, problem);
    case SUBCOMMAND_SERVE:
        seed_from_the_clock(&options);
        return serve_run(&options, problem);
    case SUBCOMMAND_SIM:
        return sim_run(&options, problem);
    default:
        seed_from_the_clock(&options);
        /* Before there is a window, or a call to a server. */
        if (!has_known_mode(&options, problem)) {
            return EXIT_BAD_COMMAND;
        }
        return output_files_try(&options, 1, problem) ? program_run(&options, problem)
                                                      : EXIT_BAD_FILE;
    }
}

int main(int argc, char **argv) {
    struct problem problem;
    platform_open_streams();
    platform_survive_size_limit();
    enum exit_status status = run(argc, argv, &problem);
    if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        problem_set(&problem, "can't write the output: %s", strerror(errno));
        status = EXIT_BAD_FILE;
    }
    if (status != EXIT_DONE) {
        console_print(true, problem.text);
        platform_show_if_unseen(problem.text);
    }
    return (int)status;
}
