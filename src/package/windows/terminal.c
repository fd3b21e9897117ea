/* rocketmancer.com, which runs the rocketmancer.exe that is beside it and waits for it to end.
 *
 * A terminal doesn't wait for a windowed program, so its prompt would come back before the game's
 * output and with no exit status. This is a console program, and when somebody types `rocketmancer`
 * Windows tries the ending .com before .exe. */
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768
};

/* Ctrl-C goes to the game too, and what to do about it is up to the game. */
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int main(void) {
    static wchar_t game[LONGEST_PATH + sizeof ".exe"];
    GetModuleFileNameW(NULL, game, LONGEST_PATH);
    wchar_t *ending = wcsrchr(game, L'.');
    if (ending && _wcsicmp(ending, L".com") == 0) {
        wcscpy(ending, L".exe");
    } else {
        game[0] = L'\0'; /* or a copy named .exe would start itself without end */
    }

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &process)) {
        fputs("rocketmancer: can't start rocketmancer.exe, which must be in the same folder\n",
              stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    SetConsoleOutputCP(code_page); /* the game changes it, and may have been cut short */
    return (int)status;
}
