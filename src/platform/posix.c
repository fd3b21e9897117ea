/* platform.h for POSIX systems. No other file in the game includes an operating system's headers,
 * so a port starts by writing this one again. */
#include "platform.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __ELF__
#include <link.h>
#endif

#include "random.h"

static bool join(char path[PATH_BYTES], const char *start, const char *end,
                 struct problem *problem) {
    return snprintf(path, PATH_BYTES, "%s%s", start, end) < PATH_BYTES ||
           problem_set(problem, "%.200s...: the path is longer than %d bytes", start, PATH_BYTES);
}

bool platform_exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

bool platform_is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool platform_is_missing(const char *path) {
    struct stat about;
    return stat(path, &about) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool platform_file_size(const char *path, uint64_t *size, struct problem *problem) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    *size = (uint64_t)about.st_size;
    return S_ISREG(about.st_mode) || problem_set(problem, "%s: not an ordinary file", path);
}

uint64_t platform_file_stamp(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return 0;
    }
    /* Unlike the time of the last write, the time of the last change can't be set back by a tool
     * that restores an old version. */
    uint64_t stamp = random_mix((uint64_t)about.st_ino);
    stamp = random_mix(stamp + (uint64_t)about.st_size);
    stamp = random_mix(stamp + (uint64_t)about.st_ctim.tv_sec);
    return random_mix(stamp + (uint64_t)about.st_ctim.tv_nsec);
}

bool platform_real_path(const char *path, char real[PATH_BYTES], struct problem *problem) {
    char *found = realpath(path, NULL);
    if (!found) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    const bool fits = join(real, found, "", problem);
    free(found);
    return fits;
}

bool platform_read_link(const char *path, char target[PATH_BYTES + 1]) {
    const ssize_t length = readlink(path, target, PATH_BYTES);
    target[length < 0 ? 0 : length] = '\0';
    return length >= 0;
}

bool platform_make_folder(const char *path, struct problem *problem) {
    return platform_is_folder(path) || mkdir(path, 0777) == 0 ||
           problem_set(problem, "%s: can't make the folder: %s", path, strerror(errno));
}

void platform_each_name(const char *folder, void (*fn)(const char *name, void *user), void *user) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        fn(entry->d_name, user);
    }
    closedir(listing);
}

/* SDL_GetPrefPath gives the same answer, but makes folders in the home of anyone who merely asks.
 */
static bool user_folder(const char *variable, const char *in_home, char folder[PATH_BYTES],
                        struct problem *problem) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/') {
        return join(folder, chosen, "", problem);
    }
    if (home && *home) {
        return join(folder, home, in_home, problem);
    }
    return problem_set(problem, "there is no home folder: set HOME or %s", variable);
}

bool platform_data_folder(char folder[PATH_BYTES], struct problem *problem) {
    return user_folder("XDG_DATA_HOME", "/.local/share", folder, problem);
}

bool platform_config_folder(char folder[PATH_BYTES], struct problem *problem) {
    return user_folder("XDG_CONFIG_HOME", "/.config", folder, problem);
}

const char *platform_temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

static bool write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        const ssize_t written = write(file, data, size);
        if (written < 0) {
            return false;
        }
        data += written;
        size -= (size_t)written;
    }
    return true;
}

bool platform_write_unique(const char *folder, const void *data, size_t size, char path[PATH_BYTES],
                           struct problem *problem) {
    if (!join(path, folder, "/.rocketmancer-XXXXXX", problem)) {
        return false;
    }
    const int file = mkstemp(path);
    if (file < 0) {
        return problem_set(problem, "can't write in %s: %s", folder, strerror(errno));
    }
    const bool written = write_all(file, data, size);
    if (close(file) != 0 || !written) {
        remove(path);
        return problem_set(problem, "can't write in %s: the disk may be full", folder);
    }
    return true;
}

int platform_write_draft(const char *draft, const char *original, const void *data, size_t size) {
    struct stat old;
    const bool replaces = stat(original, &old) == 0;
    if (replaces && access(original, W_OK) != 0) {
        return errno;
    }
    unlink(draft); /* in case a game that was killed left one of the same name */
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    const bool written = (!replaces || fchmod(file, old.st_mode & 0777) == 0) &&
                         write_all(file, data, size) && fsync(file) == 0;
    const int error = written ? 0 : errno;
    return close(file) != 0 && written ? errno : error;
}

void platform_flush_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int platform_lock_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        flock(folder, LOCK_EX);
    }
    return folder;
}

void platform_unlock_folder(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

long platform_process_number(void) {
    return (long)getpid();
}

#ifdef __ELF__
/* Linkers put the table of sections at the very end, so if its last entry is there and filled in,
 * the file is whole. */
bool platform_is_whole_library(const unsigned char *data, size_t size) {
    ElfW(Ehdr) header;
    ElfW(Shdr) last;
    if (size < sizeof header || memcmp(data, ELFMAG, SELFMAG) != 0) {
        return false;
    }
    memcpy(&header, data, sizeof header);
    const size_t table_bytes = header.e_shnum * sizeof last;
    if (table_bytes == 0 || header.e_shoff > size || table_bytes > size - header.e_shoff) {
        return false;
    }
    memcpy(&last, data + header.e_shoff + table_bytes - sizeof last, sizeof last);
    return last.sh_type != SHT_NULL && last.sh_size != 0;
}
#else
bool platform_is_whole_library(const unsigned char *data, size_t size) {
    return data && size > 0;
}
#endif

void *platform_open_library(const char *path, enum binding binding, struct problem *problem) {
    void *library = dlopen(path, RTLD_LOCAL | (binding == BIND_NOW ? RTLD_NOW : RTLD_LAZY));
    if (!library) {
        const char *why = dlerror();
        const size_t length = strlen(path);
        const bool names_file = strncmp(why, path, length) == 0;
        problem_set(problem, "%s", names_file ? why + length + strspn(why + length, ": ") : why);
    }
    return library;
}

void *platform_find_symbol(void *library, const char *name) {
    return dlsym(library, name);
}

void platform_close_library(void *library) {
    if (library) {
        dlclose(library);
    }
}

int platform_hush(void) {
    const int saved = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
    return saved;
}

void platform_unhush(int hushed) {
    if (hushed >= 0) {
        dup2(hushed, STDERR_FILENO);
        close(hushed);
    }
}
