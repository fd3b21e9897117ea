/* Running the game and other programs, and waiting for things without counting on speed. */
#ifndef PROCESS_H
#define PROCESS_H

#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RUN_GAME(...) run(WORDS(PROGRAM, __VA_ARGS__))

/* Fails the test if the condition stays false for far longer than any machine should need. */
#define WAIT_UNTIL(condition)                            \
    for (const time_t began = time(NULL); !(condition);) \
    wait_a_moment(began, #condition)

struct outcome {
    int status; /* -1 if it was killed */
    char output[8192];
    char errors[8192];
};

/* Its standard output and standard error go to those two files. */
pid_t process_start(const char *const *words, const char *output, const char *errors);

/* Its exit status, or -1 if it crashed, or hung and had to be killed. */
int process_wait(pid_t process);

struct outcome run(const char *const *words);

/* Exit status 0, and nothing on standard error. */
void assert_succeeded(struct outcome outcome);

/* That exit status, and one line on standard error, in which the cause is named. */
void assert_complained(struct outcome outcome, int status, const char *cause);

void sleep_milliseconds(int milliseconds);
void wait_a_moment(time_t began, const char *condition);

#endif
