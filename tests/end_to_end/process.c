#include "process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "scratch.h"

enum {
    PATIENCE_SECONDS = 60,
    MOMENT_MILLISECONDS = 5,
    MAX_WORDS = 32,
    NOT_STARTED = 127
};

void sleep_milliseconds(int milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

void wait_a_moment(time_t began, const char *condition) {
    if (time(NULL) - began > PATIENCE_SECONDS) {
        fail_msg("gave up waiting until %s", condition);
    }
    sleep_milliseconds(MOMENT_MILLISECONDS);
}

static _Noreturn void become(const char *const *words, const char *output, const char *errors) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* so that even a test that crashes leaves nothing running */
#endif
    char *arguments[MAX_WORDS + 1] = {strdup(words[0])};
    for (int i = 1; i < MAX_WORDS && words[i]; i++) {
        arguments[i] = strdup(words[i]);
    }
    if (freopen(output, "w", stdout) && freopen(errors, "w", stderr)) {
        execvp(arguments[0], arguments);
    }
    perror(words[0]);
    fflush(stderr);
    _exit(NOT_STARTED);
}

pid_t process_start(const char *const *words, const char *output, const char *errors) {
    fflush(NULL);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        become(words, output, errors);
    }
    return process;
}

int process_wait(pid_t process) {
    const time_t began = time(NULL);
    int status = -1;
    while (waitpid(process, &status, WNOHANG) == 0) {
        if (time(NULL) - began > PATIENCE_SECONDS) {
            kill(process, SIGKILL);
        }
        sleep_milliseconds(MOMENT_MILLISECONDS);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void take_file(const char *path, char *text, size_t size) {
    char *contents = read_file(path, NULL);
    snprintf(text, size, "%s", contents);
    free(contents);
}

struct outcome run(const char *const *words) {
    /* By way of the scratch folder's full path, as a test may have left it. */
    char output[256];
    char errors[256];
    snprintf(output, sizeof output, "%s/output.txt", scratch_folder());
    snprintf(errors, sizeof errors, "%s/errors.txt", scratch_folder());
    struct outcome outcome = {.status = process_wait(process_start(words, output, errors))};
    take_file(output, outcome.output, sizeof outcome.output);
    take_file(errors, outcome.errors, sizeof outcome.errors);
    return outcome;
}

void assert_succeeded(struct outcome outcome) {
    assert_string_equal(outcome.errors, "");
    assert_int_equal(outcome.status, 0);
}

void assert_complained(struct outcome outcome, int status, const char *cause) {
    const char *line_end = strchr(outcome.errors, '\n');
    const bool one_line = line_end && line_end[1] == '\0';
    if (outcome.status != status || !one_line || !strstr(outcome.errors, cause)) {
        fail_msg("wanted status %d and one line with \"%s\", but got status %d and: %s", status,
                 cause, outcome.status, outcome.errors);
    }
}
