#include "saving.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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

bool saving_begin(const char *path, int *lock, struct problem *problem) {
    char folder[PATH_BYTES];
    folder_of(path, folder);
    *lock = -1;
    if (!files_make_folders(folder, problem)) {
        return false;
    }
    /* The lock is on the folder, since the file is about to be swapped for another. Some network
     * drives have no locks, and it is better to save there without one than not at all. */
    *lock = platform_lock_folder(folder);
    return true;
}

void saving_end(int lock) {
    platform_unlock_folder(lock);
}

/* Unlike realpath, this can follow a link to a file that doesn't exist yet. */
static bool follow_links(const char *path, char real[PATH_BYTES], struct problem *problem) {
    bool fits = files_path(real, problem, "%s", path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        char target[PATH_BYTES + 1];
        if (!platform_read_link(real, target)) {
            return true;
        }
        char folder[PATH_BYTES];
        folder_of(real, folder);
        fits = target[0] == '/' ? files_path(real, problem, "%s", target)
                                : files_path(real, problem, "%s/%s", folder, target);
    }
    return fits && fail(path, ELOOP, problem);
}

bool saving_replace(const char *path, const void *data, size_t size, struct problem *problem) {
    char real[PATH_BYTES];
    char draft[PATH_BYTES];
    if (!follow_links(path, real, problem) ||
        !files_path(draft, problem, "%s.%ld.tmp", real, platform_process_number())) {
        return false;
    }
    int error = platform_write_draft(draft, real, data, size);
    if (error == 0 && rename(draft, real) != 0) {
        error = errno;
    }
    if (error != 0) {
        remove(draft);
        return fail(path, error, problem);
    }
    /* A file's name belongs to its folder, which must reach the disk too. */
    char folder[PATH_BYTES];
    folder_of(real, folder);
    platform_flush_folder(folder);
    return true;
}
