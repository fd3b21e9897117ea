/* platform.h for POSIX systems. Only this file and the other posix_*.c include an operating
 * system's headers, so a port starts by writing them again. */
#include "platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "random.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#define posix_fallocate(file, start, size) EOPNOTSUPP /* it has none */
#endif

static bool join(char path[PATH_BYTES], const char *start, const char *end,
                 struct problem *problem) {
    return snprintf(path, PATH_BYTES, "%s%s", start, end) < PATH_BYTES ||
           problem_set(problem, "%.200s...: the path is longer than %d bytes", start, PATH_BYTES);
}

struct entry_facts platform_facts(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return (struct entry_facts){.type = ENTRY_MISSING};
    }
    struct entry_facts facts = {ENTRY_DEVICE, (uint64_t)about.st_dev, (uint64_t)about.st_ino,
                                (int64_t)about.st_mtime};
    if (S_ISREG(about.st_mode)) {
        facts.type = ENTRY_FILE;
    } else if (S_ISDIR(about.st_mode)) {
        facts.type = ENTRY_FOLDER;
    } else if (S_ISFIFO(about.st_mode)) {
        facts.type = ENTRY_PIPE;
    }
    return facts;
}

void platform_set_written_at(const char *path, int64_t seconds) {
    const struct timespec read_and_written[] = {{.tv_nsec = UTIME_OMIT},
                                                {.tv_sec = (time_t)seconds}};
    utimensat(AT_FDCWD, path, read_and_written, 0);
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

bool platform_make_folder(const char *path, enum folder_access access, struct problem *problem) {
    if (mkdir(path, access == FOLDER_PRIVATE ? 0700 : 0777) == 0) {
        return true;
    }
    const int error = errno;
    return platform_is_folder(path) ||
           problem_set(problem, "%s: can't make the folder: %s", path, strerror(error));
}

void platform_remove_folder(const char *path) {
    rmdir(path);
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
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    const bool written = (!replaces || fchmod(file, old.st_mode & 0777) == 0) &&
                         write_all(file, data, size) && fsync(file) == 0;
    const int error = written ? 0 : errno;
    return close(file) != 0 && written ? errno : error;
}

/* The trial's file loses its name at once, so it vanishes when it is closed. */
static int try_new_file(const char *folder, size_t size) {
    char path[PATH_BYTES];
    struct problem too_long;
    if (!join(path, folder, "/.rocketmancer-XXXXXX", &too_long)) {
        return ENAMETOOLONG;
    }
    const int file = mkstemp(path);
    if (file < 0) {
        return errno;
    }
    unlink(path);
    const int error = posix_fallocate(file, 0, (off_t)size);
    close(file);
    return error == EINVAL || error == EOPNOTSUPP ? 0 : error; /* some disks can't say */
}

int platform_try_writing(const char *path, const char *folder, size_t size) {
    const enum entry_type type = platform_facts(path).type;
    if (type == ENTRY_PIPE) {
        /* If we opened it and closed it, its reader would take that for the end. */
        return access(path, W_OK) == 0 ? 0 : errno;
    }
    const int file = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT ? try_new_file(folder, size) : errno;
    }
    const int error = write(file, "", 0) == 0 ? 0 : errno;
    close(file);
    if (error != 0 || type != ENTRY_FILE) {
        return error;
    }
    /* A file that exists can be written even in a folder that takes no new ones. */
    const int room = try_new_file(folder, size);
    return room == ENOSPC || room == EDQUOT || room == EFBIG ? room : 0;
}

/* The descriptor of standard output or error if the path leads to its file, or else -1. */
static int standard_stream_at(const char *path) {
    const struct entry_facts facts = platform_facts(path);
    for (int stream = STDOUT_FILENO; facts.type == ENTRY_FILE && stream <= STDERR_FILENO;
         stream++) {
        struct stat about;
        if (fstat(stream, &about) == 0 && (uint64_t)about.st_dev == facts.disk &&
            (uint64_t)about.st_ino == facts.number) {
            return stream;
        }
    }
    return -1;
}

FILE *platform_open_output(const char *path) {
    /* Opened afresh it would be emptied, and then be written from two places, each over the other.
     */
    const int stream = standard_stream_at(path);
    if (stream >= 0) {
        return fdopen(dup(stream), "wb");
    }
    FILE *file = fopen(path, "wbe");
    if (file) {
        flock(fileno(file), LOCK_SH | LOCK_NB);
    }
    return file;
}

bool platform_is_being_written(const char *path) {
    const int file =
        platform_facts(path).type == ENTRY_FILE ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        return false;
    }
    const bool is_locked = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return is_locked;
}

void platform_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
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

int platform_mute_stderr(void) {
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

void platform_unmute_stderr(int muted) {
    if (muted >= 0) {
        dup2(muted, STDERR_FILENO);
        close(muted);
    }
}
