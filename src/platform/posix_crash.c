/* crash.h for POSIX systems. */
#include "crash.h"

#include <signal.h>
#include <unistd.h>

#include "array.h"

static const struct {
    int number;
    const char *cause;
} SIGNALS[] = {{SIGSEGV, "a bad pointer, or a stack overflow"},
               {SIGBUS, "a bad pointer"},
               {SIGFPE, "a division by zero"},
               {SIGILL, "an illegal instruction"},
               {SIGABRT, "an abort, or a failed assertion"}};

/* A signal handler takes no pointer of ours, so this has to be global. */
static struct sigaction earlier_actions[COUNT_OF(SIGNALS)];

static void on_crash(int number, siginfo_t *about, void *context) {
    (void)context;
    const char *cause = "";
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i].number, &earlier_actions[i], NULL); /* a witness may crash too */
        cause = SIGNALS[i].number == number ? SIGNALS[i].cause : cause;
    }
    crash_ask_witnesses(cause);
    /* On our return a faulty instruction runs again, and faults again. A signal that was sent has
     * to be sent again. */
    if (about->si_code <= 0 || number == SIGABRT) {
        raise(number);
    }
}

void crash_install_handler(void) {
    /* After a stack overflow there is no room to run a handler, unless it has a stack of its own.
     */
    static char spare_stack[1 << 16];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i].number, &action, &earlier_actions[i]);
    }
}

void crash_write_line(const char *line, size_t length) {
    const ssize_t written = write(STDERR_FILENO, line, length);
    (void)written; /* there is nobody left to tell */
}
