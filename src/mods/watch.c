#include "watch.h"

#include <stdlib.h>
#include <string.h>

bool watch_has(const struct watch *watch, const char *path) {
    for (size_t i = 0; i < watch->files.count; i++) {
        if (strcmp(watch->files.items[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

bool watch_add(struct watch *watch, const char *path, struct problem *problem) {
    const uint64_t stamp = platform_file_stamp(path);
    struct watched_file file = {.when_added = stamp, .when_last_seen = stamp};
    return files_path(file.path, problem, "%s", path) &&
           (ARRAY_PUSH(&watch->files, file) || problem_set(problem, "out of memory"));
}

bool watch_look(struct watch *watch) {
    bool changed = false;
    bool settled = true;
    for (size_t i = 0; i < watch->files.count; i++) {
        struct watched_file *file = &watch->files.items[i];
        const uint64_t stamp = platform_file_stamp(file->path);
        changed = changed || stamp != file->when_added;
        settled = settled && stamp == file->when_last_seen;
        file->when_last_seen = stamp;
    }
    return changed && settled;
}

void watch_accept(struct watch *watch) {
    for (size_t i = 0; i < watch->files.count; i++) {
        watch->files.items[i].when_added = watch->files.items[i].when_last_seen;
    }
}

void watch_clear(struct watch *watch) {
    watch->files.count = 0;
}

void watch_free(struct watch *watch) {
    free(watch->files.items);
}
