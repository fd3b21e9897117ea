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

/* A signal handler takes no pointer of ours, so these have to be global. */
static struct crash_witness *volatile witnesses;
static struct sigaction earlier_actions[COUNT_OF(SIGNALS)];

static void on_crash(int number, siginfo_t *about, void *context) {
    (void)context;
    const char *cause = "";
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i].number, &earlier_actions[i], NULL); /* a witness may crash too */
        cause = SIGNALS[i].number == number ? SIGNALS[i].cause : cause;
    }
    for (const struct crash_witness *each = witnesses; each; each = each->next) {
        each->testify(cause, each->user);
    }
    /* On our return a faulty instruction runs again, and faults again. A signal that was sent has
     * to be sent again. */
    if (about->si_code <= 0 || number == SIGABRT) {
        raise(number);
    }
}

static void install_handler(void) {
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

void crash_add_witness(struct crash_witness *witness) {
    static bool is_installed;
    if (!is_installed) {
        is_installed = true;
        install_handler();
    }
    witness->next = witnesses;
    witnesses = witness;
}

void crash_remove_witness(const struct crash_witness *witness) {
    struct crash_witness *volatile *link = &witnesses;
    while (*link && *link != witness) {
        link = &(*link)->next;
    }
    if (*link) {
        *link = witness->next;
    }
}

void crash_say(const char *const *texts) {
    char line[1024];
    size_t length = 0;
    for (; *texts; texts++) {
        for (const char *at = *texts; *at && length < sizeof line - 1; at++) {
            const bool is_control_code = (unsigned char)*at < ' ';
            line[length++] = (char)(is_control_code ? '?' : *at);
        }
    }
    line[length++] = '\n';
    const ssize_t written = write(STDERR_FILENO, line, length);
    (void)written; /* there is nobody left to tell */
}
