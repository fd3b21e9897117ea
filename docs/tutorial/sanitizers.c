/* Settings for the sanitizers that watch the reader's own program. */
#include <signal.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): names that they call */
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);

/* No lesson allocates memory, so every leak reported would be SDL's or a driver's. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:print_legend=0:detect_stack_use_after_return=1";
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* check.py limits the processor's time. Aborting has the sanitizer say where it was being spent. */
static void give_up(int signal_number) {
    (void)signal_number;
    abort();
}

__attribute__((constructor)) static void expect_a_time_limit(void) {
    signal(SIGXCPU, give_up);
}
