#include "child_server.h"

#include <SDL.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files.h"
#include "measure.h"
#include "text.h"

/* The game is built into the same folder as the benchmarks. */
static bool find_game(char path[PATH_BYTES], struct problem *problem) {
    char *folder = SDL_GetBasePath();
    const bool found = files_path(path, problem, "%srocketmancer", folder ? folder : "./");
    SDL_free(folder);
    return found;
}

/* Its first line ends with the port that it was given. */
static int read_port(FILE *output) {
    char line[256];
    const char *last_word = output && fgets(line, sizeof line, output) ? strrchr(line, ' ') : NULL;
    return last_word ? (int)strtol(last_word, NULL, 10) : 0;
}

bool child_server_start(struct child_server *server, const char *mode, uint64_t ticks,
                        struct problem *problem) {
    char game[PATH_BYTES];
    int ends[2];
    if (!find_game(game, problem) || pipe(ends) != 0) {
        return problem_set(problem, "can't start a server");
    }
    server->started_at = measure_milliseconds();
    server->pid = fork();
    if (server->pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO); /* its log of who came and went */
        execl(game, game, "serve", "--bind", "127.0.0.1", "--port", "0", "--bots", "16", "--seed",
              "1", "--mode", mode, "--score-limit", "999", "--ticks",
              line_of("%" PRIu64, ticks).text, (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    server->output = fdopen(ends[0], "r");
    server->port = read_port(server->output);
    return server->port > 0 || problem_set(problem, "%s didn't start serving", game);
}

static double milliseconds_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* The processor time of all the children that have been waited for. */
static double children_milliseconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
}

double child_server_stop(struct child_server *server) {
    const double others = children_milliseconds(); /* a shell can hand its own down to us */
    if (server->pid > 0) {
        kill(server->pid, SIGTERM);
    }
    if (server->output) {
        while (fgetc(server->output) != EOF) {
            /* It mustn't be kept waiting to print its summary. */
        }
        fclose(server->output);
    }
    if (server->pid > 0) {
        waitpid(server->pid, NULL, 0);
    }
    return (children_milliseconds() - others) / (measure_milliseconds() - server->started_at);
}
