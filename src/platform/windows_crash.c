/* crash.h for Windows, where a fault is an exception and only an abort is a signal. */
#include "crash.h"

#include <io.h>
#include <signal.h>

#include "conventions.h"
#include "windows_calls.h"

enum {
    SPARE_STACK_BYTES = 1 << 16
};

/* A handler takes no pointer of ours, so this has to be global. */
static LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter;

static const char *cause_of(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
        return "a bad pointer";
    case EXCEPTION_STACK_OVERFLOW:
        return "a stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "a division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
        return "an illegal instruction";
    default:
        return "an exception that nothing caught";
    }
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *about) {
    crash_ask_witnesses(cause_of(about->ExceptionRecord->ExceptionCode));
    return earlier_filter ? earlier_filter(about) : EXCEPTION_CONTINUE_SEARCH;
}

/* On our return, abort goes on to end the program. */
static void on_abort(int number) {
    (void)number;
    crash_ask_witnesses("an abort, or a failed assertion"); /* NOLINT(bugprone-signal-handler) */
}

/* After a stack overflow there is no room to run a handler, unless some is kept back. Wine does
 * that only if the page that raises the alarm is moved as well. */
static void keep_spare_stack(void) {
    MEMORY_BASIC_INFORMATION stack;
    DWORD earlier = 0;
    SetThreadStackGuarantee(&(ULONG){SPARE_STACK_BYTES});
    if (VirtualQuery(&earlier, &stack, sizeof stack)) {
        VirtualProtect((char *)stack.AllocationBase + SPARE_STACK_BYTES, 1,
                       PAGE_READWRITE | PAGE_GUARD, &earlier);
    }
}

void crash_install_handler(void) {
    keep_spare_stack();
    earlier_filter = SetUnhandledExceptionFilter(on_exception);
    signal(SIGABRT, on_abort);
}

void crash_write_line(const char *line, size_t length) {
    _write(_fileno(stderr), line, (unsigned)length);
    platform_show_if_unseen(line);
}
