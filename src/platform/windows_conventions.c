/* conventions.h for Windows, and windows_calls.h. */
#include "conventions.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "files.h"
#include "windows_calls.h"

#define SEPARATORS "/\\"

enum {
    RENAME_TRIES = 50,
    MILLISECONDS_BETWEEN_TRIES = 20
};

const struct conventions CONVENTIONS = {
    .separators = SEPARATORS,
    .mod_library = "mod.dll",
    .c_tools = "mingw-w64's gcc and make, run from the shell of MSYS2 or w64devkit",
    .quote = '"'};

/* These belong to the process, of which there is one. */
static bool is_unseen;
static bool lacks_assets;
static UINT earlier_code_page;

struct wide windows_wide(const char *text) {
    struct wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_BYTES)) {
        wide.text[0] = L'\0';
    }
    return wide;
}

bool windows_narrow(const wchar_t *text, char narrow[PATH_BYTES]) {
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, PATH_BYTES, NULL, NULL) > 0;
}

int windows_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NET_NAME:
    case ERROR_DIRECTORY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

static bool is_separator(char character) {
    return character == '/' || character == '\\';
}

size_t platform_root_length(const char *path) {
    size_t length = 0;
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        length = 2;
    } else if (is_separator(path[0]) && is_separator(path[1])) {
        length = 2 + strcspn(path + 2, SEPARATORS); /* the server */
        length += is_separator(path[length]);
        length += strcspn(path + length, SEPARATORS); /* the share */
    }
    return length + is_separator(path[length]);
}

bool platform_names_match(const char *a, const char *b) {
    return CompareStringOrdinal(windows_wide(a).text, -1, windows_wide(b).text, -1, TRUE) ==
           CSTR_EQUAL;
}

bool windows_is_device(const char *path) {
    static const char *const DEVICES[] = {"NUL",         "CON",         "/dev/null",
                                          "/dev/stdout", "/dev/stderr", NULL};
    static const char PIPES[] = "\\\\.\\pipe\\";
    return text_is_among(path, DEVICES) || _strnicmp(path, PIPES, strlen(PIPES)) == 0;
}

/* Since DOS, these have meant a device in every folder and with any ending. */
static bool is_reserved(const char *name) {
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", NULL};
    static const char *const PORTS[] = {"COM", "LPT", NULL};
    static const char *const NUMBERS[] = {"1", "2", "3", "4", "5", "6", "7",
                                          "8", "9", "¹", "²", "³", NULL};
    const struct line stem = line_of("%.*s", (int)strcspn(name, "." SEPARATORS), name);
    return text_is_among(stem.text, DEVICES) ||
           (strlen(stem.text) > 3 && text_is_among(line_of("%.3s", stem.text).text, PORTS) &&
            text_is_among(stem.text + 3, NUMBERS));
}

/* NULL if there is nothing wrong with it. */
static const char *fault_in_name(const char *name, size_t length) {
    if (length <= 2 && strspn(name, ".") == length) {
        return NULL;
    }
    if (strcspn(name, "<>:\"|?*") < length) {
        return "has one of < > : \" | ? * in it";
    }
    if (name[length - 1] == '.' || name[length - 1] == ' ') {
        return "ends in a dot or a space";
    }
    return is_reserved(name) ? "is that of a device" : NULL;
}

bool windows_check_names(const char *path, struct problem *problem) {
    for (const char *name = path + platform_root_length(path); *name;) {
        const size_t length = strcspn(name, SEPARATORS);
        const char *fault = fault_in_name(name, length);
        if (fault) {
            return problem_set(problem, "%s: Windows doesn't allow the name \"%.*s\", which %s",
                               path, (int)length, name, fault);
        }
        name += length + is_separator(name[length]);
    }
    return true;
}

bool platform_check_path(const char *path, struct problem *problem) {
    return windows_is_device(path) || windows_check_names(path, problem);
}

/* Microsoft's older C library has no "x" in fopen. */
FILE *platform_create_file(const char *path) {
    const int file = _wopen(windows_wide(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                            _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

/* A file can't be replaced while anybody has it open, as a virus scanner often has for a moment. */
int platform_rename(const char *from, const char *to) {
    for (int tries = 1;; tries++) {
        if (MoveFileExW(windows_wide(from).text, windows_wide(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        const int error = windows_error();
        if ((error != EACCES && error != EBUSY) || tries == RENAME_TRIES) {
            return error;
        }
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
}

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

/* False if it leads nowhere. In text mode, Windows would put a carriage return before each "\n". */
static bool open_stream(FILE *stream, DWORD which, bool has_console) {
    if (_fileno(stream) >= 0 && GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN &&
        _setmode(_fileno(stream), _O_BINARY) != -1) {
        return true;
    }
    return freopen(has_console ? "CONOUT$" : "NUL", "wb", stream) && has_console;
}

/* The game is a windowed program, so that a double click opens no console. Such a program is given
 * pipes and files like any other, but has to ask for the terminal that it was started from. */
void platform_open_streams(void) {
    AttachConsole(ATTACH_PARENT_PROCESS);
    earlier_code_page = GetConsoleOutputCP();
    const bool has_console = earlier_code_page != 0;
    if (has_console) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    open_stream(stdout, STD_OUTPUT_HANDLE, has_console);
    is_unseen = !open_stream(stderr, STD_ERROR_HANDLE, has_console);
    setvbuf(stderr, NULL, _IONBF, 0);

    /* A double click inside a zip takes out only the program. We look now, since the box may be for
     * a crash, when nothing is safe. */
    char assets[PATH_BYTES];
    struct problem too_long;
    lacks_assets = is_unseen && files_find_assets(assets, &too_long) && !platform_is_folder(assets);
}

void platform_show_if_unseen(const char *text) {
    static const char EXTRACT[] = "The game's other files aren't beside it. Extract the whole zip "
                                  "into a folder, and start rocketmancer.exe from there.";
    if (is_unseen) {
        MessageBoxW(NULL, windows_wide(lacks_assets ? EXTRACT : text).text,
                    L"Rocketmancer has stopped", MB_ICONERROR | MB_SETFOREGROUND);
    }
}
