#include "saving.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "files.h"

static bool fail(const char *path, int error, struct problem *problem) {
    return problem_set(problem, "%s: %s", path, strerror(error));
}

bool saving_begin(const char *path, int *lock, struct problem *problem) {
    char folder[PATH_BYTES];
    files_folder_of(path, folder);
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

/* Whether the name is that file's with a process's number and ".tmp" after it. */
static bool is_draft_of(const char *name, const char *file) {
    const size_t length = strlen(file);
    if (strncmp(name, file, length) != 0 || name[length] != '.') {
        return false;
    }
    const size_t digits = strspn(name + length + 1, "0123456789");
    return digits > 0 && strcmp(name + length + 1 + digits, ".tmp") == 0;
}

/* We have the lock, so any draft is one that a game left when it was killed. */
static void remove_if_draft(const char *name, void *real) {
    const char *file = files_name_of(real);
    char draft[PATH_BYTES];
    struct problem too_long;
    if (is_draft_of(name, file) &&
        files_path(draft, &too_long, "%s%s", (const char *)real, name + strlen(file))) {
        remove(draft);
    }
}

bool saving_replace(const char *path, const void *data, size_t size, struct problem *problem) {
    char real[PATH_BYTES];
    char draft[PATH_BYTES];
    if (!files_follow_links(path, real, problem) ||
        !files_path(draft, problem, "%s.%ld.tmp", real, platform_process_number())) {
        return false;
    }
    char folder[PATH_BYTES];
    files_folder_of(real, folder);
    platform_each_name(folder, remove_if_draft, real);

    int error = platform_write_draft(draft, real, data, size);
    if (error == 0 && rename(draft, real) != 0) {
        error = errno;
    }
    if (error != 0) {
        remove(draft);
        return fail(path, error, problem);
    }
    /* A file's name belongs to its folder, which must reach the disk too. */
    platform_flush_folder(folder);
    return true;
}

bool saving_try(const char *path, size_t size, const char *deed, struct problem *problem) {
    char real[PATH_BYTES];
    char folder[PATH_BYTES];
    if (!files_follow_links(path, real, problem)) {
        return false;
    }
    if (platform_is_being_written(path)) {
        return problem_set(problem, "%s: can't %s: another game is writing to it", path, deed);
    }
    files_folder_of(real, folder);
    const int error = platform_try_writing(path, folder, size);
    return error == 0 || problem_set(problem, "%s: can't %s: %s", path, deed, strerror(error));
}
