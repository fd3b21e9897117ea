/* platform.h for Windows, apart from the libraries, which are in windows_libraries.c.
 *
 * A path that Windows would take for something else, such as "con.png", leads nowhere here. Every
 * reader asks after its file before it opens it, so no name in a map, a mod or a replay can reach
 * a device or a hidden stream. The paths that we give out have slashes, as on other systems. */
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "conventions.h"
#include "random.h"
#include "windows_calls.h"

/* Windows counts time in ten-millionths of a second, since 1601. */
static const int64_t UNITS_A_SECOND = 10000000;
static const int64_t SECONDS_BEFORE_1970 = 11644473600;

static const DWORD SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* It keeps nobody else from doing anything. Without the flag, a folder can't be opened. */
static HANDLE open_entry(const char *path, DWORD access) {
    struct problem unheard;
    if (!windows_check_names(path, &unheard) || windows_is_device(path)) {
        SetLastError(ERROR_INVALID_NAME);
        return INVALID_HANDLE_VALUE;
    }
    return CreateFileW(windows_wide(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

struct details {
    struct entry_facts facts;
    uint64_t size;
    FILE_BASIC_INFO times;
    int error; /* if it is missing */
};

static struct details details_of_handle(HANDLE entry) {
    struct details details = {.facts.type = ENTRY_DEVICE};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(entry) == FILE_TYPE_DISK && GetFileInformationByHandle(entry, &about)) {
        GetFileInformationByHandleEx(entry, FileBasicInfo, &details.times, sizeof details.times);
        details.size = join_halves(about.nFileSizeHigh, about.nFileSizeLow);
        details.facts = (struct entry_facts){
            about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE,
            about.dwVolumeSerialNumber, join_halves(about.nFileIndexHigh, about.nFileIndexLow),
            details.times.LastWriteTime.QuadPart / UNITS_A_SECOND - SECONDS_BEFORE_1970};
    }
    return details;
}

static struct details details_of(const char *path) {
    if (windows_is_device(path)) { /* opening a pipe would use up its one connection */
        return (struct details){.facts.type = ENTRY_DEVICE};
    }
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (entry == INVALID_HANDLE_VALUE) {
        return (struct details){.facts.type = ENTRY_MISSING, .error = windows_error()};
    }
    const struct details details = details_of_handle(entry);
    CloseHandle(entry);
    return details;
}

struct entry_facts platform_facts(const char *path) {
    return details_of(path).facts;
}

void platform_set_written_at(const char *path, int64_t seconds) {
    const uint64_t units = (uint64_t)((seconds + SECONDS_BEFORE_1970) * UNITS_A_SECOND);
    HANDLE file = open_entry(path, FILE_WRITE_ATTRIBUTES);
    if (file != INVALID_HANDLE_VALUE) {
        SetFileTime(file, NULL, NULL, &(FILETIME){(DWORD)units, (DWORD)(units >> 32)});
        CloseHandle(file);
    }
}

bool platform_exists(const char *path) {
    struct problem unheard;
    return windows_check_names(path, &unheard) && !windows_is_device(path) &&
           GetFileAttributesW(windows_wide(path).text) != INVALID_FILE_ATTRIBUTES;
}

bool platform_is_folder(const char *path) {
    return platform_facts(path).type == ENTRY_FOLDER;
}

/* A name that isn't allowed is a mistake to be told of, and not merely a file yet to be made. */
bool platform_is_missing(const char *path) {
    struct problem unheard;
    return windows_check_names(path, &unheard) && details_of(path).error == ENOENT;
}

bool platform_file_size(const char *path, uint64_t *size, struct problem *problem) {
    const struct details details = details_of(path);
    *size = details.size;
    if (details.facts.type == ENTRY_MISSING) {
        return windows_check_names(path, problem) &&
               problem_set(problem, "%s: %s", path, strerror(details.error));
    }
    return details.facts.type == ENTRY_FILE ||
           problem_set(problem, "%s: not an ordinary file", path);
}

uint64_t platform_file_stamp(const char *path) {
    const struct details details = details_of(path);
    if (details.facts.type == ENTRY_MISSING) {
        return 0;
    }
    /* Copying a file keeps the time of its last write, and a FAT disk has no time of change. */
    uint64_t stamp = random_mix(details.facts.number);
    stamp = random_mix(stamp + details.size);
    stamp = random_mix(stamp + (uint64_t)details.times.LastWriteTime.QuadPart);
    return random_mix(stamp + (uint64_t)details.times.ChangeTime.QuadPart);
}

static bool give_path(const wchar_t *wide, char path[PATH_BYTES]) {
    if (!windows_narrow(wide, path)) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

/* Windows answers \\?\C:\folder or \\?\UNC\server\share, which many programs can't take. */
static bool find_final_path(HANDLE entry, char real[PATH_BYTES]) {
    static const wchar_t SERVER[] = L"\\\\?\\UNC\\";
    struct wide found;
    const DWORD length = GetFinalPathNameByHandleW(entry, found.text, PATH_BYTES, 0);
    if (length == 0 || length >= PATH_BYTES) {
        return false;
    }
    if (wcsncmp(found.text, SERVER, wcslen(SERVER)) == 0) {
        wchar_t *start = found.text + wcslen(SERVER) - 2;
        *start = L'\\';
        return give_path(start, real);
    }
    return give_path(found.text + wcslen(L"\\\\?\\"), real);
}

/* Some drives in memory or in the cloud have no final paths, and no links either. */
static bool find_full_path(const char *path, char real[PATH_BYTES]) {
    struct wide full;
    const DWORD length = GetFullPathNameW(windows_wide(path).text, PATH_BYTES, full.text, NULL);
    return length > 0 && length < PATH_BYTES && give_path(full.text, real);
}

bool platform_real_path(const char *path, char real[PATH_BYTES], struct problem *problem) {
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (entry == INVALID_HANDLE_VALUE) {
        const int error = windows_error();
        return windows_check_names(path, problem) &&
               problem_set(problem, "%s: %s", path, strerror(error));
    }
    const bool found = find_final_path(entry, real) || find_full_path(path, real);
    CloseHandle(entry);
    return found ||
           problem_set(problem, "%.200s...: the path is longer than %d bytes", path, PATH_BYTES);
}

/* A file in OneDrive is a "reparse point" too, so we look at which kind it is. */
bool platform_read_link(const char *path, char target[PATH_BYTES + 1]) {
    WIN32_FIND_DATAW about;
    HANDLE search = platform_exists(path) ? FindFirstFileW(windows_wide(path).text, &about)
                                          : INVALID_HANDLE_VALUE;
    target[0] = '\0';
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    struct problem leads_nowhere;
    return (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           about.dwReserved0 == IO_REPARSE_TAG_SYMLINK &&
           platform_real_path(path, target, &leads_nowhere);
}

/* A folder takes the permissions of the one that it is in, and the user's own are private. */
bool platform_make_folder(const char *path, enum folder_access access, struct problem *problem) {
    (void)access;
    if (!windows_check_names(path, problem)) {
        return false;
    }
    if (CreateDirectoryW(windows_wide(path).text, NULL)) {
        return true;
    }
    const int error = windows_error();
    return platform_is_folder(path) ||
           problem_set(problem, "%s: can't make the folder: %s", path, strerror(error));
}

void platform_remove_folder(const char *path) {
    RemoveDirectoryW(windows_wide(path).text);
}

void platform_each_name(const char *folder, void (*fn)(const char *name, void *user), void *user) {
    char pattern[PATH_BYTES];
    WIN32_FIND_DATAW entry;
    if (!platform_is_folder(folder) ||
        snprintf(pattern, sizeof pattern, "%s/*", folder) >= PATH_BYTES) {
        return;
    }
    /* After a root such as "/", one more slash would begin the name of a server. */
    if (folder[platform_root_length(folder)] == '\0' &&
        strchr("/\\:", folder[strlen(folder) - 1])) {
        snprintf(pattern, sizeof pattern, "%s*", folder);
    }
    HANDLE search = FindFirstFileW(windows_wide(pattern).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char name[PATH_BYTES];
        if (windows_narrow(entry.cFileName, name)) {
            fn(name, user);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

bool platform_data_folder(char folder[PATH_BYTES], struct problem *problem) {
    const wchar_t *chosen = _wgetenv(L"APPDATA");
    if (!chosen || !*chosen) {
        return problem_set(problem, "there is no home folder: set APPDATA");
    }
    return give_path(chosen, folder) ||
           problem_set(problem, "APPDATA is longer than %d bytes", PATH_BYTES);
}

bool platform_config_folder(char folder[PATH_BYTES], struct problem *problem) {
    return platform_data_folder(folder, problem);
}

const char *platform_temporary_folder(void) {
    const char *chosen = getenv("TEMP");
    return chosen && *chosen ? chosen : ".";
}

/* Closes the file. Zero, or the number of the error. */
static int write_and_close(HANDLE file, const void *data, size_t size) {
    DWORD written = 0;
    const bool is_whole = WriteFile(file, data, (DWORD)size, &written, NULL) && written == size &&
                          FlushFileBuffers(file);
    const int error = is_whole ? 0 : windows_error();
    CloseHandle(file);
    return error;
}

/* The ending is for LoadLibrary, which would otherwise add one. */
static HANDLE create_unique(const char *folder, DWORD flags, char path[PATH_BYTES]) {
    HANDLE file = INVALID_HANDLE_VALUE;
    int number = 0;
    do {
        if (snprintf(path, PATH_BYTES, "%s/" WINDOWS_COPY_PREFIX "%ld-%d.dll", folder,
                     platform_process_number(), number++) >= PATH_BYTES) {
            SetLastError(ERROR_FILENAME_EXCED_RANGE);
            break;
        }
        file =
            CreateFileW(windows_wide(path).text, GENERIC_WRITE, 0, NULL, CREATE_NEW, flags, NULL);
    } while (file == INVALID_HANDLE_VALUE && windows_error() == EEXIST);
    return file;
}

bool platform_write_unique(const char *folder, const void *data, size_t size, char path[PATH_BYTES],
                           struct problem *problem) {
    windows_remove_stale_copies(folder);
    HANDLE file = create_unique(folder, FILE_ATTRIBUTE_TEMPORARY, path);
    if (file == INVALID_HANDLE_VALUE) {
        return problem_set(problem, "can't write in %s: %s", folder, strerror(windows_error()));
    }
    if (write_and_close(file, data, size) != 0) {
        remove(path);
        return problem_set(problem, "can't write in %s: the disk may be full", folder);
    }
    return true;
}

/* Who may use the file, or NULL if the disk doesn't say. The caller frees it. */
static void *permissions_of(const wchar_t *path) {
    DWORD size = 0;
    GetFileSecurityW(path, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = size > 0 ? malloc(size) : NULL;
    if (permissions &&
        !GetFileSecurityW(path, DACL_SECURITY_INFORMATION, permissions, size, &size)) {
        free(permissions);
        return NULL;
    }
    return permissions;
}

int platform_write_draft(const char *draft, const char *original, const void *data, size_t size) {
    const struct wide old = windows_wide(original);
    const DWORD attributes = GetFileAttributesW(old.text);
    const bool replaces = attributes != INVALID_FILE_ATTRIBUTES;
    if (windows_is_device(original) || (replaces && (attributes & FILE_ATTRIBUTE_READONLY))) {
        return EACCES;
    }
    SECURITY_ATTRIBUTES security = {sizeof security, replaces ? permissions_of(old.text) : NULL,
                                    FALSE};
    HANDLE file = CreateFileW(windows_wide(draft).text, GENERIC_WRITE, 0, &security, CREATE_NEW,
                              replaces ? attributes & FILE_ATTRIBUTE_HIDDEN : 0, NULL);
    const int error =
        file == INVALID_HANDLE_VALUE ? windows_error() : write_and_close(file, data, size);
    free(security.lpSecurityDescriptor);
    return error;
}

static int try_new_file(const char *folder, size_t size) {
    char path[PATH_BYTES];
    HANDLE file = create_unique(folder, FILE_FLAG_DELETE_ON_CLOSE, path);
    if (file == INVALID_HANDLE_VALUE) {
        return windows_error();
    }
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)size};
    const bool fits = SetFilePointerEx(file, end, NULL, FILE_BEGIN) && SetEndOfFile(file);
    const int error = fits ? 0 : windows_error();
    CloseHandle(file);
    return error;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Standard output or error if the path leads to it, or else NULL. */
static FILE *standard_stream_at(const char *path) {
    const struct entry_facts facts = platform_facts(path);
    FILE *const streams[] = {stdout, stderr};
    const char *const names[] = {"/dev/stdout", "/dev/stderr"};
    for (int i = 0; i < 2; i++) {
        const struct entry_facts its = details_of_handle(handle_of(streams[i])).facts;
        if (text_is(path, names[i]) || (facts.type == ENTRY_FILE && its.type == ENTRY_FILE &&
                                        its.disk == facts.disk && its.number == facts.number)) {
            return streams[i];
        }
    }
    return NULL;
}

int platform_try_writing(const char *path, const char *folder, size_t size) {
    const enum entry_type type = platform_facts(path).type;
    if (type == ENTRY_DEVICE || standard_stream_at(path)) {
        return 0;
    }
    if (type == ENTRY_FOLDER) {
        return EISDIR;
    }
    HANDLE file = open_entry(path, GENERIC_WRITE);
    if (file == INVALID_HANDLE_VALUE) {
        const int error = windows_error();
        return error == ENOENT ? try_new_file(folder, size) : error;
    }
    CloseHandle(file);
    /* A file that exists can be written even in a folder that takes no new ones. */
    return try_new_file(folder, size) == ENOSPC ? ENOSPC : 0;
}

FILE *platform_open_output(const char *path) {
    FILE *stream = standard_stream_at(path);
    if (stream) {
        return _fdopen(_dup(_fileno(stream)), "wb");
    }
    struct problem unheard;
    if (!platform_check_path(path, &unheard)) {
        errno = EINVAL;
        return NULL;
    }
    return _wfopen(windows_wide(text_is(path, "/dev/null") ? "NUL" : path).text, L"wb");
}

/* Windows keeps track of this itself: a reader that won't share with writers is turned away. */
bool platform_is_being_written(const char *path) {
    if (platform_facts(path).type != ENTRY_FILE || standard_stream_at(path)) {
        return false;
    }
    HANDLE file = CreateFileW(windows_wide(path).text, GENERIC_READ,
                              SHARE_ALL & ~(DWORD)FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

/* Windows has no such limit. */
void platform_survive_size_limit(void) {
}

/* platform_rename has waited already. */
void platform_flush_folder(const char *path) {
    (void)path;
}

/* A folder can't be locked, so the lock is a mutex that is named for it. Like a lock on a file, it
 * is let go if the game is killed. A handle's value fits in 32 bits, even on 64-bit Windows. */
int platform_lock_folder(const char *path) {
    const struct entry_facts folder = platform_facts(path);
    const struct line name =
        line_of("Global\\rocketmancer-%llx-%llx", (unsigned long long)folder.disk,
                (unsigned long long)folder.number);
    HANDLE mutex = CreateMutexW(NULL, FALSE, windows_wide(name.text).text);
    if (!mutex) {
        return -1;
    }
    WaitForSingleObject(mutex, INFINITE);
    return (int)HandleToLong(mutex);
}

void platform_unlock_folder(int lock) {
    if (lock >= 0) {
        HANDLE mutex = LongToHandle(lock); /* NOLINT(performance-no-int-to-ptr) */
        ReleaseMutex(mutex);
        CloseHandle(mutex);
    }
}

long platform_process_number(void) {
    return (long)GetCurrentProcessId();
}

int platform_mute_stderr(void) {
    const int saved = _dup(_fileno(stderr));
    const int nowhere = _open("NUL", _O_WRONLY | _O_BINARY);
    if (saved >= 0 && nowhere >= 0) {
        _dup2(nowhere, _fileno(stderr));
    }
    if (nowhere >= 0) {
        _close(nowhere);
    }
    return saved;
}

void platform_unmute_stderr(int muted) {
    if (muted >= 0) {
        _dup2(muted, _fileno(stderr));
        _close(muted);
    }
}
