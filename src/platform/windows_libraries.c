/* platform.h's libraries for Windows, where they are DLLs.
 *
 * The game opens a copy of a mod's library, and then deletes the copy. Windows refuses that while
 * the library is open, so here a copy is deleted as it is closed. */
#include "platform.h"

#include <string.h>
#include <time.h>

#include "files.h"
#include "windows_calls.h"

enum {
    STALE_SECONDS = 60 /* a younger copy may be one that another game is about to open */
};

static bool is_copy(const char *name) {
    return strncmp(name, WINDOWS_COPY_PREFIX, strlen(WINDOWS_COPY_PREFIX)) == 0 &&
           text_is(strrchr(name, '.'), ".dll");
}

struct sweep {
    const char *folder;
};

static void remove_if_stale(const char *name, void *user) {
    const struct sweep *sweep = user;
    char path[PATH_BYTES];
    struct problem too_long;
    if (is_copy(name) && files_path(path, &too_long, "%s/%s", sweep->folder, name) &&
        platform_facts(path).written_at < time(NULL) - STALE_SECONDS) {
        remove(path); /* which fails if a game has it open */
    }
}

void windows_remove_stale_copies(const char *folder) {
    platform_each_name(folder, remove_if_stale, &(struct sweep){folder});
}

static bool read_at(const unsigned char *data, size_t size, size_t at, void *part, size_t bytes) {
    const bool is_there = at <= size && bytes <= size - at;
    if (is_there) {
        memcpy(part, data + at, bytes);
    }
    return is_there;
}

/* A DLL begins with a table of its sections, and it is whole if they are all there. */
bool platform_is_whole_library(const unsigned char *data, size_t size) {
    IMAGE_DOS_HEADER stub;
    IMAGE_NT_HEADERS64 header;
    if (!read_at(data, size, 0, &stub, sizeof stub) || stub.e_magic != IMAGE_DOS_SIGNATURE ||
        !read_at(data, size, (size_t)stub.e_lfanew, &header, sizeof header) ||
        header.Signature != IMAGE_NT_SIGNATURE ||
        header.OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR_MAGIC) {
        return false;
    }
    const size_t table = (size_t)stub.e_lfanew + offsetof(IMAGE_NT_HEADERS64, OptionalHeader) +
                         header.FileHeader.SizeOfOptionalHeader;
    for (size_t i = 0; i < header.FileHeader.NumberOfSections; i++) {
        IMAGE_SECTION_HEADER section;
        if (!read_at(data, size, table + i * sizeof section, &section, sizeof section) ||
            (size_t)section.PointerToRawData + section.SizeOfRawData > size) {
            return false;
        }
    }
    return header.FileHeader.NumberOfSections > 0;
}

static void explain(DWORD error, struct problem *problem) {
    if (error == ERROR_PROC_NOT_FOUND) {
        problem_set(problem, "it calls a function that this game doesn't have");
    } else if (error == ERROR_MOD_NOT_FOUND) {
        problem_set(problem, "it needs a DLL that isn't there, or the game is no longer named "
                             "rocketmancer.exe");
    } else {
        problem_set(problem, "Windows can't load it (error %lu)", error);
    }
}

/* What it needs is looked for beside the game and in Windows, and never in the working folder. */
void *platform_open_library(const char *path, enum binding binding, struct problem *problem) {
    char full[PATH_BYTES];
    if (!platform_real_path(path, full, problem)) {
        return NULL;
    }
    for (char *slash = strchr(full, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\'; /* this is the one call that insists */
    }
    DWORD earlier_mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &earlier_mode); /* or Windows would show a box */
    HMODULE library = LoadLibraryExW(windows_wide(full).text, NULL,
                                     binding == BIND_NOW ? LOAD_LIBRARY_SEARCH_DEFAULT_DIRS
                                                         : DONT_RESOLVE_DLL_REFERENCES);
    if (!library) {
        explain(GetLastError(), problem);
    }
    SetThreadErrorMode(earlier_mode, NULL);
    return library;
}

/* C has no cast from a pointer to a function to a pointer to data. */
void *platform_find_symbol(void *library, const char *name) {
    const FARPROC found = GetProcAddress(library, name);
    void *symbol = NULL;
    memcpy(&symbol, &found, sizeof symbol);
    return symbol;
}

void platform_close_library(void *library) {
    struct wide wide;
    char path[PATH_BYTES];
    if (!library) {
        return;
    }
    const bool is_named =
        GetModuleFileNameW(library, wide.text, PATH_BYTES) > 0 && windows_narrow(wide.text, path);
    FreeLibrary(library);
    if (is_named && is_copy(files_name_of(path))) {
        remove(path);
    }
}
