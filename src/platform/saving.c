#include "saving.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

enum {
    MAX_LINKS = 40 /* as many as Linux follows */
};

static bool fail(const char *path, int error, struct problem *problem) {
    return problem_set(problem, "%s: %s", path, strerror(error));
}

static void folder_of(const char *path, char folder[PATH_BYTES]) {
    const char *slash = strrchr(path, '/');
    if (slash) {
        snprintf(folder, PATH_BYTES, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    } else {
        snprintf(folder, PATH_BYTES, ".");
    }
}

static int open_folder_of(const char *path) {
    char folder[PATH_BYTES];
    folder_of(path, folder);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool saving_begin(const char *path, int *lock, struct problem *problem) {
    char folder[PATH_BYTES];
    folder_of(path, folder);
    *lock = -1;
    if (!files_make_folders(folder, problem)) {
        return false;
    }
    /* The lock is on the folder, since the file is about to be swapped for another. Some network
     * drives have no locks, and it is better to save there without one than not at all. */
    *lock = open_folder_of(path);
    if (*lock >= 0) {
        flock(*lock, LOCK_EX);
    }
    return true;
}

void saving_end(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

/* Unlike realpath, this can follow a link to a file that doesn't exist yet. */
static bool follow_links(const char *path, char real[PATH_BYTES], struct problem *problem) {
    bool fits = files_path(real, problem, "%s", path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        char target[PATH_BYTES + 1] = "";
        if (readlink(real, target, PATH_BYTES) < 0) {
            return true;
        }
        char folder[PATH_BYTES];
        folder_of(real, folder);
        fits = target[0] == '/' ? files_path(real, problem, "%s", target)
                                : files_path(real, problem, "%s/%s", folder, target);
    }
    return fits && fail(path, ELOOP, problem);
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

/* Zero, or the number of the error. `old` describes the file to be replaced, if there is one. */
static int write_draft(const char *draft, const struct stat *old, const void *data, size_t size) {
    unlink(draft); /* in case a game that was killed had our process number */
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    const bool written = (!old || fchmod(file, old->st_mode & 0777) == 0) &&
                         write_all(file, data, size) && fsync(file) == 0;
    const int error = written ? 0 : errno;
    return close(file) != 0 && written ? errno : error;
}

bool saving_replace(const char *path, const void *data, size_t size, struct problem *problem) {
    char real[PATH_BYTES];
    char draft[PATH_BYTES];
    if (!follow_links(path, real, problem) ||
        !files_path(draft, problem, "%s.%ld.tmp", real, (long)getpid())) {
        return false;
    }
    struct stat old;
    const bool exists = stat(real, &old) == 0;
    if (exists && access(real, W_OK) != 0) {
        return fail(path, errno, problem);
    }
    int error = write_draft(draft, exists ? &old : NULL, data, size);
    if (error == 0 && rename(draft, real) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft);
        return fail(path, error, problem);
    }
    /* A file's name belongs to its folder, which must reach the disk too. */
    const int folder = open_folder_of(real);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}
